import { balanceOf, paidOf } from '../../../../shared/booking/reservations/balance';
import { chargeFor, isStanding } from '../../../../shared/booking/reservations/bill';
import { isOpenRefund } from '../../../../shared/payments/transactions/schemas';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { type Currency, sumOf } from '../../../../shared/money';
import type { Context, Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { CardRow } from '../../../schema/cards';
import type { ReservationRow } from '../../../schema/reservations';
import { letOff } from '../../booking/reservations/goodwill';
import { notify } from '../../messaging/notifications/notify';
import { lockOrganization } from '../../suppliers/organizations/record';
import { queueRefund, withdrawWhatIsNotDue } from './queue-refunds';
import { testPaymentsOf } from '../../accounting/ledger/test-money';
import { asOfNow, findReservation, lockReservation } from '../../booking/reservations/record';
import { findStatement } from '../../accounting/statements/queries';
import { takeTestMoneyOut } from '../../accounting/statements/settle';
import { paidWithTestMoney } from '../../accounting/statements/test-money';
import { lockCardRow } from './record';
import { completeRefund } from './send-refunds';
import { cardRowsOf, leftOf } from '../../booking/reservations/card-money';
import { recordReservationChange } from '../../booking/reservations/domain-events';

/** Takes test payments out of the books. The price stays, no gateway is called, and no guest is told. */

const nothingToReverse = fixedMessage('action_not_available', {
  en: 'Only an open or closed statement that counts test payments can have them reversed.',
  tr: 'Deneme ödemeleri yalnızca bunları içeren açık veya kapanmış bir özette geri alınabilir.',
});

const owedNotice = defineMessage<{ reference: string; amount: number; currency: Currency }>(
  'test_payment_reversed',
  {
    en: ({ reference, amount, currency }) =>
      `A test payment for ${reference} was reversed, so ${formatMoney(amount, currency, 'en')} is left to pay`,
    tr: ({ reference, amount, currency }) =>
      `${reference} için yapılan deneme ödemesi geri alındı; kalan ödeme ${formatMoney(amount, currency, 'tr')}`,
  },
);

/** A cancellation keeps no more than was paid, unless staff billed more. Test money was never paid. */
async function giveUpWhatWasKept(tx: Transaction, before: ReservationRow): Promise<void> {
  const row = await findReservation(tx, before.id);
  const kept = isStanding(row) ? chargeFor(row, row.retained) : row.charged;
  const wasBilled = kept > paidOf(before);
  if (!wasBilled) await letOff(tx, row, kept - paidOf(row), { kind: 'WRITE_OFF', reason: null });
}

/** The caller has locked the organization, and then the reservation. */
async function reverse(tx: Transaction, charge: CardRow): Promise<void> {
  const { reservationId, organizationId, currency } = charge;
  const withTestMoney = await findReservation(tx, reservationId);
  const before = await cardRowsOf(tx, reservationId);
  const left = leftOf(charge, before);
  if (left > 0) await queueRefund(tx, charge, before, left, false);
  const refunds = (await cardRowsOf(tx, reservationId)).filter(
    (each) => each.chargeId === charge.id && isOpenRefund(each),
  );
  for (const { id } of refunds)
    await completeRefund(tx, await lockCardRow(tx, id), {
      reference: null,
      voided: false,
      problem: 'TEST_MONEY',
    });

  const reservation = await findReservation(tx, reservationId);
  await recordReservationChange(tx, reservation, {
    action: 'card_reverse',
    after: { amount: { amount: sumOf(refunds.map(({ amount }) => amount)), currency } },
  });
  await withdrawWhatIsNotDue(tx, asOfNow(reservation, tx.now));
  await giveUpWhatWasKept(tx, withTestMoney);
  const amount = balanceOf(asOfNow(await findReservation(tx, reservationId), tx.now));
  if (amount > 0)
    await notify(tx, owedNotice({ reference: reservation.reference, amount, currency }), {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'Payment',
      link: `/reservations/${reservationId}`,
    });
}

/** The caller has locked the organization, and then the reservation. */
export async function reverseTestPayment(tx: Transaction, charge: CardRow): Promise<void> {
  await reverse(tx, charge);
  if (charge.collector === 'PLATFORM') await takeTestMoneyOut(tx, charge, charge.reservationId);
}

/** A reservation at a time, so that the organization's sales never wait long. */
export async function reverseTestPaymentsIn(context: Context, statementId: string): Promise<void> {
  const { row } = await context.transaction((tx) => findStatement(tx, statementId));
  const ids = await context.transaction((tx) => paidWithTestMoney(tx, statementId));
  if (ids.length === 0 || !['OPEN', 'CLOSED'].includes(row.status))
    throw conflict(nothingToReverse);
  for (const id of ids)
    await context.transaction(async (tx) => {
      await lockOrganization(tx, row.organizationId);
      await lockReservation(tx, id);
      for (const charge of await testPaymentsOf(tx, id))
        if (charge.collector === 'PLATFORM') await reverse(tx, charge);
      await takeTestMoneyOut(tx, row, id);
    });
}
