import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { after } from '../../../../shared/dates';
import { terminalTaking } from '../../../../shared/payments/terminals/route-card';
import type { PaymentOption } from '../../../../shared/payments/terminals/schemas';
import { PAYMENT_MINUTES } from '../../../../shared/payments/transactions/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import type { Handover, Purchase } from '../../../providers/gateway/gateway';
import { cardTransactions } from '../../../schema/cards';
import type { ReservationRow } from '../../../schema/reservations';
import { cardRowsOf } from '../../booking/reservations/card-money';
import { extendHold } from '../../booking/reservations/hold-time';
import {
  asOfNow,
  findReservation,
  hasLapsed,
  lockReservation,
  timeIsUp,
} from '../../booking/reservations/record';
import { candidatesFor, routeAmong, type Routing } from '../terminals/choose';
import { gatewayOf } from '../terminals/connect';
import { changeCardRow, lockCardRow, type Locked, orderOf, terminalBehind } from './record';
import { ASK_EVERY, checkCharge, isHoldTooLate } from './settle-charge';

export const noTerminal = fixedMessage('no_terminal', {
  en: 'No virtual POS can take a payment for this reservation.',
  tr: 'Bu rezervasyon için ödeme alabilecek bir sanal POS yok.',
});
export const nothingToPay = fixedMessage('nothing_to_pay', {
  en: 'Nothing is left to pay.',
  tr: 'Kalan ödeme yok.',
});
const stillUnknown = fixedMessage('payment_unknown', {
  en: 'The bank has not yet said what became of an earlier payment.',
  tr: 'Banka önceki ödemenin sonucunu henüz bildirmedi.',
});
const offerChanged = fixedMessage('charge_changed', {
  en: 'The amount has changed.',
  tr: 'Tutar değişti.',
});
const gatewayDown = fixedMessage('gateway_unreachable', {
  en: 'The gateway could not start the payment.',
  tr: 'Ödeme altyapısı işlemi başlatamadı.',
});

/** What the guest chose, with the total that they saw. */
export interface CardChoice extends Pick<PaymentOption, 'instalments' | 'currency' | 'total'> {
  digits?: string;
}

export type CardOffer = Routing & {
  amount: number;
  /** A card's first digits could change the terminal or bring instalments. */
  dependsOnCard: boolean;
};

export function offerFor(
  context: Context,
  row: ReservationRow,
  digits?: string,
): Promise<CardOffer> {
  return context.unrestricted(async (tx) => {
    // No card is charged for a cancelled departure, until the guest has chosen another.
    const amount = row.chooseBy ? 0 : balanceOf(asOfNow(row, tx.now));
    const among = await candidatesFor(tx, row);
    const { ready } = among;
    return {
      amount,
      ...(await routeAmong(tx, among, digits, { amount, currency: row.currency })),
      dependsOnCard: ready.length > 1 || ready.some(({ instalments }) => instalments.length > 0),
    };
  });
}

async function addCharge(
  tx: Transaction,
  id: string,
  { amount, route }: CardOffer,
  choice: CardChoice,
): Promise<Locked> {
  const reservation = await lockReservation(tx, id);
  if (hasLapsed(reservation, tx.now) || isHoldTooLate(reservation, tx.now))
    throw conflict(timeIsUp);
  if (
    (await cardRowsOf(tx, id)).some(
      ({ kind, status }) => kind === 'PAYMENT' && status === 'UNKNOWN',
    )
  )
    throw conflict(stillUnknown);
  if (amount <= 0 || reservation.chooseBy) throw conflict(nothingToPay);
  if (!route) throw conflict(noTerminal);
  const terminal = terminalTaking(route, choice.currency);
  const option = route.options.find(
    ({ instalments, currency }) =>
      instalments === choice.instalments && currency === choice.currency,
  );
  if (option?.total !== choice.total || amount !== balanceOf(reservation))
    throw conflict(offerChanged);

  if (reservation.status === 'CREATED' && !reservation.holdExtended)
    await extendHold(tx, reservation, PAYMENT_MINUTES);
  const card = await tx.db
    .insert(cardTransactions)
    .values({
      ...created(tx),
      organizationId: reservation.organizationId,
      reservationId: id,
      kind: 'PAYMENT',
      status: 'PENDING',
      terminalId: terminal.id,
      terminalName: terminal.name,
      isTest: terminal.mode === 'TEST',
      collector: terminal.organizationId ? 'SUPPLIER' : 'PLATFORM',
      amount,
      currency: reservation.currency,
      cardTotal: option.total,
      cardCurrency: option.currency,
      surcharge: option.surcharge,
      rate: option.rate,
      instalments: option.instalments,
      firstDigits: choice.digits,
      dueAt: after(tx.now, ASK_EVERY),
    })
    .returning();
  return { reservation, card: found(card) };
}

/**
 * Starts a payment of all that is left to pay. The bank is first asked about the earlier ones that
 * are open: one may have been paid, and while it cannot say, no card is charged again.
 */
export async function startCharge(
  context: Context,
  id: string,
  choice: CardChoice,
  checkoutOf: (chargeId: string) => Purchase,
): Promise<Handover & { chargeId: string }> {
  for (const { id: earlier, kind, status } of await context.transaction((tx) => cardRowsOf(tx, id)))
    if (kind === 'PAYMENT' && (status === 'PENDING' || status === 'UNKNOWN'))
      await checkCharge(context, earlier);

  const offer = await offerFor(
    context,
    await context.transaction((tx) => findReservation(tx, id)),
    choice.digits,
  );
  const { card } = await context.transaction((tx) => addCharge(tx, id, offer, choice));
  // Its first transaction fixes a terminal's mode. Until then, it could still be switched to test.
  const terminal = await terminalBehind(context, card);
  if (!offer.route || terminal.version !== terminalTaking(offer.route, choice.currency).version) {
    await context.transaction(async (tx) =>
      changeCardRow(tx, await lockCardRow(tx, card.id), {
        status: 'FAILED',
        isTest: terminal.mode === 'TEST',
        dueAt: null,
      }),
    );
    throw conflict(gatewayDown);
  }
  const started = await gatewayOf(context, terminal).start(orderOf(card), checkoutOf(card.id));
  await context.transaction(async (tx) =>
    changeCardRow(
      tx,
      await lockCardRow(tx, card.id),
      'answer' in started
        ? { status: 'FAILED', problem: 'UNREACHABLE', answer: started.answer, dueAt: null }
        : { token: started.token },
    ),
  );
  if ('answer' in started) throw conflict(gatewayDown);
  return { ...started, chargeId: card.id };
}
