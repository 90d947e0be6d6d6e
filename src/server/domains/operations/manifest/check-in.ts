import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { checkInHours, dayOf } from '../../../../shared/operations/manifest/check-in-hours';
import { resellerReferencesIn } from '../../../../shared/operations/manifest/reseller-codes';
import type {
  AttendanceInput,
  ManifestEntry,
  ScanInput,
  ScanResult,
} from '../../../../shared/operations/manifest/schemas';
import { fixedMessage } from '../../../../shared/message';
import { willTravel } from '../../../../shared/booking/reservations/will-travel';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, found, invalidAt } from '../../../platform/refusal';
import { connections } from '../../../schema/partners';
import { reservations, type GuestRow, type ReservationRow } from '../../../schema/reservations';
import { storeAttendance } from '../../booking/reservations/attendance';
import { notItsGuest } from '../../booking/reservations/plan-change';
import { guestsOf, lockReservation } from '../../booking/reservations/record';
import { guestIsChoosing, findByVoucherCode } from '../../booking/vouchers/voucher';
import { startPointsOf } from '../../offer/availability/offer';
import { entriesOf } from './queries';

const MOST_WITH_ONE_REFERENCE = 20;

const notYet = fixedMessage('day_not_come', {
  en: 'Guests are checked in, or marked as no-shows, from the day of travel on.',
  tr: 'Misafirler ancak seyahat gününden itibaren geldi veya gelmedi olarak işaretlenebilir.',
});
const markedMeanwhile = fixedMessage('marked_meanwhile', {
  en: 'A guest of this party has been marked since the list was loaded. Nothing was changed: please look again.',
  tr: 'Liste yüklendikten sonra bu gruptan bir misafir işaretlendi. Değişiklik yapılmadı; lütfen yeniden bakın.',
});
const notConfirmed = fixedMessage('not_confirmed', {
  en: 'This reservation is not confirmed.',
  tr: 'Bu rezervasyon onaylı değil.',
});

export async function entryOf(tx: Transaction, id: string): Promise<ManifestEntry> {
  return found(await entriesOf(tx, eq(reservations.id, id)));
}

export async function markAttendance(
  tx: Transaction,
  id: string,
  { attendance, guestIds, seen }: AttendanceInput,
): Promise<ManifestEntry> {
  const row = await lockReservation(tx, id);
  if (row.status !== 'CONFIRMED') throw conflict(notConfirmed);
  if (row.chooseBy) throw conflict(guestIsChoosing);
  if (dayOf(await withPickUp(tx, row), tx.now) === 'coming') throw conflict(notYet);
  const party = (await guestsOf(tx, id)).filter((guest) => guestIds?.includes(guest.id) ?? true);
  if (party.length < (guestIds?.length ?? 0)) throw invalidAt('guestIds', notItsGuest);
  const hasUnseenMark = (guest: GuestRow): boolean =>
    guest.attendance !== null &&
    guest.attendance !== attendance &&
    guest.attendance !== seen?.find((each) => each.id === guest.id)?.attendance;
  if (seen && party.some(hasUnseenMark)) throw conflict(markedMeanwhile);
  await storeAttendance(tx, row, party, attendance);
  return entryOf(tx, id);
}

/** A party that is fetched from a hotel with no listed time may be the first on the route. */
async function withPickUp(tx: Transaction, row: ReservationRow): Promise<ReservationRow> {
  if (row.pickUp || !row.hotel) return row;
  const stops = (await startPointsOf(tx, row)).filter(({ kind }) => kind === 'PICK_UP');
  const minutesBefore = Math.max(0, ...stops.map((stop) => stop.minutesBefore));
  return { ...row, pickUp: { kind: 'PICK_UP', minutesBefore } };
}

async function outcomeOf(
  tx: Transaction,
  row: ReservationRow,
  party: GuestRow[],
  { productId, anyTime }: ScanInput,
): Promise<ScanResult['outcome']> {
  if (!willTravel(row)) return 'CANCELLED';
  const trip = await withPickUp(tx, row);
  if (dayOf(trip, tx.now) !== 'today') return 'OTHER_DAY';
  if (productId && productId !== row.productId) return 'OTHER_PRODUCT';

  const marks = party.map(({ attendance }) => attendance);
  if (!marks.includes(null)) return marks.includes('CHECKED_IN') ? 'ALREADY_CHECKED_IN' : 'NO_SHOW';
  const { opensAt, closesAt } = checkInHours(trip);
  if (!anyTime && tx.now < opensAt) return 'TOO_EARLY';
  if (!anyTime && tx.now > closesAt) return 'TOO_LATE';
  return marks.some(Boolean) ? 'REST_CHECKED_IN' : 'CHECKED_IN';
}

function admits(outcome: ScanResult['outcome']): boolean {
  return outcome === 'CHECKED_IN' || outcome === 'REST_CHECKED_IN';
}

/**
 * Several reservations may have one reference of a reseller's: the parts of a basket, or a booking and
 * the one that replaced it. The scan means one that it lets in, or else the nearest that stands.
 */
async function findByResellersCode(
  tx: Transaction,
  input: ScanInput,
): Promise<ReservationRow | undefined> {
  const resellers = tx.db
    .select({ id: connections.partnerId })
    .from(connections)
    .where(owned(tx, connections.organizationId));
  const rows = await tx.db
    .select()
    .from(reservations)
    .where(
      and(
        owned(tx, reservations.organizationId),
        inArray(reservations.partnerId, resellers),
        inArray(reservations.partnerReference, resellerReferencesIn(input.code)),
      ),
    )
    .orderBy(
      desc(eq(reservations.status, 'CONFIRMED')),
      sql`abs(extract(epoch from ${reservations.startsAt} - ${tx.now.toISOString()}::timestamptz))`,
      desc(reservations.id),
    )
    .limit(MOST_WITH_ONE_REFERENCE);
  if (rows.length > 1)
    for (const row of rows)
      if (admits(await outcomeOf(tx, row, await guestsOf(tx, row.id), input))) return row;
  return rows[0];
}

/**
 * Checks in the guests who have no mark yet, and never changes a mark. A forged code and another
 * organization's read alike.
 */
export async function scanVoucher(tx: Transaction, input: ScanInput): Promise<ScanResult> {
  const known = (await findByVoucherCode(tx, input.code)) ?? (await findByResellersCode(tx, input));
  if (!known) return { outcome: 'UNKNOWN', entry: null, admittedIds: [] };
  const row = await lockReservation(tx, known.id);
  const party = await guestsOf(tx, row.id);
  const outcome = await outcomeOf(tx, row, party, input);
  const admitted = admits(outcome) ? party.filter(({ attendance }) => attendance === null) : [];
  await storeAttendance(tx, row, admitted, 'CHECKED_IN');
  return { outcome, entry: await entryOf(tx, row.id), admittedIds: admitted.map(({ id }) => id) };
}
