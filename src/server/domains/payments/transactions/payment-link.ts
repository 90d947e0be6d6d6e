import { isNull } from 'drizzle-orm';
import type { WhyNoRoute } from '../../../../shared/payments/terminals/schemas';
import { formatMoney } from '../../../../shared/format';
import { fixedMessage, type Message } from '../../../../shared/message';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import type { Context } from '../../../platform/context';
import { type Attempt, once } from '../../../platform/idempotency';
import { conflict, found } from '../../../platform/refusal';
import { websites } from '../../../schema/websites';
import { mayTellGuest, tellGuest } from '../../booking/reservations/announce';
import { findReservation, lockReservation } from '../../booking/reservations/record';
import { guestIsChoosing } from '../../booking/vouchers/voucher';
import { privateUrl } from '../../messaging/links/links';
import { canReach } from '../../messaging/outbox/queries';
import { noTerminal, nothingToPay, offerFor } from './start-charge';

const REFUSALS: Partial<Record<WhyNoRoute, Message>> = {
  ONLY_TEST: fixedMessage('no_terminal', {
    en: 'A test terminal takes no guest’s payment. This reservation needs a live virtual POS.',
    tr: 'Deneme POS’u misafirden ödeme almaz. Bu rezervasyon için canlı bir sanal POS gerekir.',
  }),
  NO_RATE: fixedMessage('no_terminal', {
    en: 'No virtual POS takes this currency, and there is no recent exchange rate to convert it by.',
    tr: 'Bu para birimini kabul eden bir sanal POS da, çevirmek için güncel bir kur da yok.',
  }),
};

/** A reservation from no website borrows the marketplace's address, and none of its looks. */
export async function makePaymentLink(
  context: Context,
  id: string,
  send: boolean,
  attempt: Attempt,
): Promise<{ url: string; sent: boolean; sending: Sending }> {
  const row = await context.transaction((tx) => findReservation(tx, id));
  if (row.chooseBy) throw conflict(guestIsChoosing);
  const { amount, whyNoRoute } = await offerFor(context, row);
  if (amount <= 0) throw conflict(nothingToPay);
  if (whyNoRoute) {
    const message = REFUSALS[whyNoRoute] ?? noTerminal;
    throw conflict(message, [{ message, fix: '/payments/vposConfig' }]);
  }
  const websiteId =
    row.websiteId ??
    found(
      await context.unrestricted(({ db }) =>
        db.select({ id: websites.id }).from(websites).where(isNull(websites.organizationId)),
      ),
    ).id;
  const url = privateUrl(context, websiteId, row.locale, 'pay', id);
  const values = { link: url, amount: formatMoney(amount, row.currency, row.locale) };
  if (!send) return { url, sent: false, sending: 'LEFT_OUT' };

  const sending = await context.transaction(async (tx): Promise<Sending> => {
    const locked = await lockReservation(tx, id);
    if (!(await mayTellGuest(tx, locked))) return 'LEFT_OUT';
    // A repeat of the request writes no message, and reports on the first request's.
    let outcome: Sending = canReach(tx, locked.contactEmail, locked.contactPhone)
      ? 'QUEUED'
      : 'NO_PROVIDER';
    await once(tx, attempt, async () => {
      outcome = await tellGuest(tx, locked, 'reservation_payment_link', null, values);
      return id;
    });
    return outcome;
  });
  return { url, sent: sending === 'QUEUED', sending };
}
