import { and, eq, isNull } from 'drizzle-orm';
import { isLetOff } from '../../../../shared/booking/reservations/adjustments';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { extrasIn } from '../../../../shared/booking/reservations/extras';
import { fixedMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { HistorySubject } from '../../../platform/history';
import { conflict, found } from '../../../platform/refusal';
import {
  guests,
  reservationExtras,
  reservations,
  type GuestRow,
  type ReservationRow,
} from '../../../schema/reservations';
import { lockOffer } from '../../offer/availability/offer';

type Lapsing = Pick<ReservationRow, 'status' | 'expiresAt' | 'cancellation' | 'charged'>;

export const timeIsUp = fixedMessage('lapsed', {
  en: 'This reservation was not confirmed in time and has lapsed. Its seats are free again.',
  tr: 'Bu rezervasyon zamanında onaylanmadığı için düştü. Koltukları yeniden satışa açıldı.',
});

const noLongerStands = fixedMessage('reservation_ended', {
  en: 'This reservation is cancelled or rejected, so it cannot be changed.',
  tr: 'Bu rezervasyon iptal edildiği veya reddedildiği için değiştirilemez.',
});

/** A reservation is named by its reference: a guest's name never enters history. */
export function aboutReservation({
  id,
  reference,
  organizationId,
}: Pick<ReservationRow, 'id' | 'reference' | 'organizationId'>): HistorySubject {
  return { subject: 'Reservation', id, name: reference, organizationId };
}

export function hasLapsed({ expiresAt }: Lapsing, now: Date): boolean {
  return expiresAt !== null && expiresAt <= now;
}

/** What a hold or a request becomes when its time is up. */
export function lapse({
  status,
  adjustments,
}: ReservationRow): Lapsing & Pick<ReservationRow, 'waived' | 'adjustments' | 'agentCommission'> {
  const cancellation = status === 'CREATED' ? 'HOLD_LAPSED' : 'REQUEST_LAPSED';
  return {
    status: 'CANCELLED',
    expiresAt: null,
    cancellation,
    charged: 0,
    waived: 0,
    agentCommission: 0,
    adjustments: adjustments.filter((each) => !isLetOff(each)),
  };
}

/** The row as it will be once the sweep has seen it. */
export function asOfNow(row: ReservationRow, now: Date): ReservationRow {
  return hasLapsed(row, now) ? { ...row, ...lapse(row) } : row;
}

export function checkStanding(row: ReservationRow, now: Date): void {
  if (hasLapsed(row, now)) throw conflict(timeIsUp);
  if (!isStanding(row)) throw conflict(noLongerStands);
}

export async function findReservation(tx: Transaction, id: string): Promise<ReservationRow> {
  return found(
    await tx.db
      .select()
      .from(reservations)
      .where(and(eq(reservations.id, id), owned(tx, reservations.organizationId))),
  );
}

/** Also takes shared locks on its organization and product. A caller that changes seats locks the pools next. */
export async function lockReservation(tx: Transaction, id: string): Promise<ReservationRow> {
  await lockOffer(tx, await findReservation(tx, id));
  return found(
    await tx.db.select().from(reservations).where(eq(reservations.id, id)).for('no key update'),
  );
}

export async function updateReservation(
  tx: Transaction,
  id: string,
  changes: Partial<Omit<ReservationRow, 'searchText'>>,
): Promise<ReservationRow> {
  return found(
    await tx.db
      .update(reservations)
      .set({ ...changes, updatedAt: tx.now })
      .where(eq(reservations.id, id))
      .returning(),
  );
}

/** Those who are still coming. */
export function guestsOf(tx: Transaction, reservationId: string): Promise<GuestRow[]> {
  return tx.db
    .select()
    .from(guests)
    .where(and(eq(guests.reservationId, reservationId), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal);
}

/** Its quote has what they cost. These rows keep a package that was sold from being deleted. */
export function extraRowsOf({
  id: reservationId,
  organizationId,
  quote,
}: Pick<
  ReservationRow,
  'id' | 'organizationId' | 'quote'
>): (typeof reservationExtras.$inferInsert)[] {
  return extrasIn(quote).map(({ id: packageId, quantity }) => ({
    organizationId,
    reservationId,
    packageId,
    quantity,
  }));
}

export async function storeExtras(tx: Transaction, row: ReservationRow): Promise<void> {
  const values = extraRowsOf(row);
  if (values.length > 0) await tx.db.insert(reservationExtras).values(values);
}

export function namesOf(party: readonly { name?: string | null }[]): string {
  return party.flatMap(({ name }) => name ?? []).join(' ');
}
