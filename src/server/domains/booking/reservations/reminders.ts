import { addDays, after, HOUR, instantAt } from '../../../../shared/dates';
import type { Job, Transaction } from '../../../platform/context';
import { reservations, type ReservationRow } from '../../../schema/reservations';
import { tellGuest, tellSupplier } from './announce';
import { forEachDue } from './due';
import { hasLapsed, lockReservation, updateReservation } from './record';

const REMINDER_TIME = '12:00';
const LAST_CALL = { request: 4 * HOUR, option: 24 * HOUR };

/**
 * Noon of the day before, unless the guest is hearing of the trip about then anyway. For a request
 * or an option, some hours before it lapses, or halfway there if that is later.
 */
export function nextReminder(
  {
    expiresAt,
    date,
    timeZone,
    status,
    isOption,
    importKey,
  }: Pick<ReservationRow, 'expiresAt' | 'date' | 'timeZone' | 'status' | 'isOption'> &
    Partial<Pick<ReservationRow, 'importKey'>>,
  now: Date,
): Date | null {
  if (expiresAt) {
    if (status === 'CREATED' && !isOption) return null;
    const notice = status === 'CREATED' ? LAST_CALL.option : LAST_CALL.request;
    return after(expiresAt, -Math.min(notice, (expiresAt.getTime() - now.getTime()) / 2));
  }
  // The guest of an imported sale has never heard from Kervan.
  if (importKey) return null;
  const noon = instantAt(addDays(date, -1), REMINDER_TIME, timeZone);
  return status === 'CONFIRMED' && noon > after(now, 3 * HOUR) ? noon : null;
}

async function remind(tx: Transaction, id: string): Promise<void> {
  const row = await lockReservation(tx, id);
  // Another process may have got here first.
  if (!row.remindAt || row.remindAt > tx.now) return;
  await updateReservation(tx, id, { remindAt: null });
  if (row.lastEntryAt <= tx.now || hasLapsed(row, tx.now)) return;
  await (row.status === 'CONFIRMED'
    ? tellGuest(tx, row, 'reservation_reminder')
    : tellSupplier(
        tx,
        row,
        row.status === 'CREATED' ? 'supplier_option_lapsing' : 'supplier_request_lapsing',
      ));
}

export const sendReminders: Job<null> = {
  name: 'remind-of-reservations',
  schedule: '* * * * *',
  run: (context) => forEachDue(context, reservations.remindAt, remind),
};
