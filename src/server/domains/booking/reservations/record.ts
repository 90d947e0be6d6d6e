import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { isLetOff } from '../../../../shared/booking/reservations/adjustments';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { extrasIn } from '../../../../shared/booking/reservations/extras';
import { fixedMessage } from '../../../../shared/message';
import { agentOf, organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import type { HistorySubject } from '../../../platform/history';
import { conflict, found } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import {
  guests,
  reservationExtras,
  reservations,
  type GuestRow,
  type ReservationRow,
} from '../../../schema/reservations';
import { lockOffer } from '../../offer/availability/offer';

type Lapsing = Pick<ReservationRow, 'status' | 'expiresAt' | 'cancellation' | 'charged'>;
type MayLapse = Lapsing & Pick<ReservationRow, 'adjustments'>;

export const timeIsUp = fixedMessage('lapsed', {
  en: 'This reservation was not confirmed in time and has lapsed. Its seats are free again.',
  tr: 'Bu rezervasyon zamanında onaylanmadığı için düştü. Koltukları yeniden satışa açıldı.',
});

export const balanceChanged = fixedMessage('balance_changed', {
  en: 'A payment or a refund has been made meanwhile. Nothing was done: please look again.',
  tr: 'Bu arada bir ödeme veya iade yapıldı. İşlem yapılmadı; lütfen yeniden bakın.',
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
}: MayLapse): Lapsing & Pick<ReservationRow, 'waived' | 'adjustments' | 'agentCommission'> {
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
export function asOfNow<Row extends MayLapse>(row: Row, now: Date): Row {
  return hasLapsed(row, now) ? { ...row, ...lapse(row) } : row;
}

export function checkStanding(row: ReservationRow, now: Date): void {
  if (hasLapsed(row, now)) throw conflict(timeIsUp);
  if (!isStanding(row)) throw conflict(noLongerStands);
}

/** A null owner or agent leaves the reservation open to any. */
interface OwnReservation {
  id: string;
  ownerId: string | null;
  agentId: string | null;
}

function ownReservation(tx: Transaction, id: string): OwnReservation {
  const agentId = tx.actor.scope.kind === 'agent' ? agentOf(tx).id : null;
  return { id, ownerId: organizationIdOf(tx), agentId };
}

/** `owned`, for a query that is built once. */
function isOwn({ id, ownerId, agentId }: OwnReservation): SQL | undefined {
  return and(
    eq(reservations.id, id),
    sql`(${ownerId}::uuid is null or ${reservations.organizationId} = ${ownerId})`,
    sql`(${agentId}::uuid is null or ${reservations.agentId} = ${agentId})`,
  );
}

const readOwn = builtOnce((db, own: OwnReservation) =>
  db.select().from(reservations).where(isOwn(own)),
);

const lockOwn = builtOnce((db, own: OwnReservation) =>
  db.select().from(reservations).where(isOwn(own)).for('no key update'),
);

const lockOfferOfOwn = builtOnce((db, own: OwnReservation) =>
  db
    .select({ id: products.id })
    .from(organizations)
    .innerJoin(products, eq(products.organizationId, organizations.id))
    .where(
      eq(
        products.id,
        db.select({ id: reservations.productId }).from(reservations).where(isOwn(own)),
      ),
    )
    .for('key share'),
);

export async function findReservation(tx: Transaction, id: string): Promise<ReservationRow> {
  return found(await readOwn(tx, ownReservation(tx, id)));
}

/**
 * First takes shared locks on its organization and product, in the same round trip. A reservation
 * never changes its product. A caller that changes seats locks the pools next.
 */
export async function lockReservation(tx: Transaction, id: string): Promise<ReservationRow> {
  const own = ownReservation(tx, id);
  const [offers, rows] = await Promise.all([lockOfferOfOwn(tx, own), lockOwn(tx, own)]);
  const row = found(rows);
  // It may have been committed between the two statements.
  if (offers.length === 0) await lockOffer(tx, row);
  return row;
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

const standingGuests = builtOnce((db, { reservationId }: { reservationId: string }) =>
  db
    .select()
    .from(guests)
    .where(and(eq(guests.reservationId, reservationId), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal),
);

/** Those who are still coming. */
export function guestsOf(tx: Transaction, reservationId: string): Promise<GuestRow[]> {
  return standingGuests(tx, { reservationId });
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
