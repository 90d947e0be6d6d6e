import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt } from '../../../platform/refusal';
import { findOrganization } from '../../suppliers/organizations/record';
import { cardRowsOf, refundableIn } from '../../booking/reservations/card-money';
import { recordReservationChange } from '../../booking/reservations/domain-events';
import { moreThanPaid } from '../../booking/reservations/payments';
import { letOff } from '../../booking/reservations/goodwill';
import { asOfNow, lockReservation } from '../../booking/reservations/record';
import { refundToCards } from './queue-refunds';

const platformDecides = fixedMessage('platform_decides', {
  en: 'While the organization is banned, only the platform can refund money that it collected.',
  tr: 'Kuruluş yasaklıyken, platformun tahsil ettiği parayı yalnızca platform iade edebilir.',
});

/**
 * A refund that staff ask for. Any part of it that was not already due lowers the price. A person
 * decided on it, so no later change withdraws it.
 */
export async function refundToCard(
  tx: Transaction,
  id: string,
  { amount, reason }: { amount: number; reason: string },
): Promise<string> {
  const before = await lockReservation(tx, id);
  const { currency } = before;
  const rows = await cardRowsOf(tx, id);
  const isPlatforms =
    organizationIdOf(tx) && rows.some(({ collector }) => collector === 'PLATFORM');
  if (isPlatforms && (await findOrganization(tx, before.organizationId)).status === 'BANNED')
    throw conflict(platformDecides);
  const most = refundableIn(rows);
  if (amount > most) throw conflictAt('amount', moreThanPaid({ most, currency }));
  const beyondDue = amount + Math.min(0, balanceOf(asOfNow(before, tx.now)));
  await letOff(tx, before, beyondDue, { kind: 'GOODWILL', reason });
  await refundToCards(tx, rows, amount, { tellsGuest: true, isWithdrawable: false });
  await recordReservationChange(tx, before, {
    action: 'card_refund',
    reason,
    after: { amount: { amount, currency } },
  });
  return id;
}
