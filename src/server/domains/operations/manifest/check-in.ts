import { eq } from 'drizzle-orm';
import type {
  AttendanceInput,
  ManifestEntry,
  ScanInput,
  ScanResult,
} from '../../../../shared/operations/manifest/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict, found, invalidAt } from '../../../platform/refusal';
import { reservations, type ReservationRow } from '../../../schema/reservations';
import { storeAttendance } from '../../booking/reservations/attendance';
import { notItsGuest } from '../../booking/reservations/plan-change';
import { guestsOf, lockReservation } from '../../booking/reservations/record';
import { findByVoucherCode } from '../../booking/vouchers/voucher';
import { dayOf, entriesOf } from './queries';

const notYet = fixedMessage('day_not_come', {
  en: 'Guests are checked in, or marked as no-shows, from the day of travel on.',
  tr: 'Misafirler ancak seyahat gününden itibaren geldi veya gelmedi olarak işaretlenebilir.',
});
const notConfirmed = fixedMessage('not_confirmed', {
  en: 'This reservation is not confirmed.',
  tr: 'Bu rezervasyon onaylı değil.',
});

async function entryOf(tx: Transaction, id: string): Promise<ManifestEntry> {
  return found(await entriesOf(tx, eq(reservations.id, id)));
}

export async function markAttendance(
  tx: Transaction,
  id: string,
  { attendance, guestIds }: AttendanceInput,
): Promise<ManifestEntry> {
  const row = await lockReservation(tx, id);
  if (row.status !== 'CONFIRMED') throw conflict(notConfirmed);
  if (dayOf(row, tx.now) === 'coming') throw conflict(notYet);
  const party = (await guestsOf(tx, id)).filter((guest) => guestIds?.includes(guest.id) ?? true);
  if (party.length < (guestIds?.length ?? 0)) throw invalidAt('guestIds', notItsGuest);
  await storeAttendance(tx, row, party, attendance);
  return entryOf(tx, id);
}

async function outcomeOf(
  tx: Transaction,
  row: ReservationRow,
  productId: string | undefined,
): Promise<ScanResult['outcome']> {
  if (row.status !== 'CONFIRMED') return 'CANCELLED';
  if (dayOf(row, tx.now) !== 'today') return 'OTHER_DAY';
  if (productId && productId !== row.productId) return 'OTHER_PRODUCT';
  const party = await guestsOf(tx, row.id);
  if (party.every(({ attendance }) => attendance === 'CHECKED_IN')) return 'ALREADY_CHECKED_IN';
  await storeAttendance(tx, row, party, 'CHECKED_IN');
  return 'CHECKED_IN';
}

/** Checks in the whole party. A forged code and another organization's read alike. */
export async function scanVoucher(
  tx: Transaction,
  { code, productId }: ScanInput,
): Promise<ScanResult> {
  const known = await findByVoucherCode(tx, code);
  if (!known) return { outcome: 'UNKNOWN', entry: null };
  const outcome = await outcomeOf(tx, await lockReservation(tx, known.id), productId);
  return { outcome, entry: await entryOf(tx, known.id) };
}
