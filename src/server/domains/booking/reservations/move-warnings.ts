import { poolKey } from '../../../../shared/offer/quota/rules';
import { refundRate } from '../../../../shared/booking/reservations/bill';
import { fixedMessage, type Finding } from '../../../../shared/message';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';

const clearsCheckIn = fixedMessage('clears_check_in', {
  en: 'These guests have checked in. Moving them clears that, and their voucher is good again.',
  tr: 'Bu misafirler geldi olarak işaretli. Taşınırlarsa işaret kalkar ve biletleri yeniden geçerli olur.',
});
const liftsCharge = fixedMessage('lifts_charge', {
  en: 'Cancelling is charged by now. After this move, the guest could cancel for less.',
  tr: 'İptal şu anda ücrete tabi. Taşımadan sonra misafir daha az ödeyerek iptal edebilir.',
});

/** What staff should know before they move a reservation. None of it stops the move. */
export function moveWarnings(
  before: ReservationRow,
  after: ReservationRow,
  party: GuestRow[],
  now: Date,
): Finding[] {
  if (poolKey(before) === poolKey(after)) return [];
  const isHere = party.some(({ attendance }) => attendance === 'CHECKED_IN');
  const isCheaper = refundRate(after, 'POLICY', now) > refundRate(before, 'POLICY', now);
  return [...(isHere ? [clearsCheckIn] : []), ...(isCheaper ? [liftsCharge] : [])].map(
    (message) => ({ message }),
  );
}
