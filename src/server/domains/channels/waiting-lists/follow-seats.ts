import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { waitingEntries } from '../../../schema/waiting-lists';
import type { ReservationChange } from '../../booking/reservations/domain-events';
import type { ProductChange } from '../../offer/products/domain-events';
import { offerSeats } from './offer-seats';
import { isWaitingAt } from './record';

/** Products can share resources, so seats that come free anywhere may serve any of the organization's lists. */
export async function offerFreedSeats(
  tx: Transaction,
  { organizationId }: { organizationId: string },
): Promise<void> {
  const waiting = await tx.db
    .select({ id: waitingEntries.id })
    .from(waitingEntries)
    .where(and(eq(waitingEntries.organizationId, organizationId), isWaitingAt(tx.now)))
    .limit(1);
  if (waiting.length > 0) await tx.enqueue(offerSeats, { organizationId });
}

/** A sale frees nothing, and so costs no query here. */
export async function offerReturnedSeats(
  tx: Transaction,
  { reservation, seatDates, isNew }: ReservationChange,
): Promise<void> {
  if (!isNew && seatDates.length > 0) await offerFreedSeats(tx, reservation);
}

export async function offerAddedSeats(tx: Transaction, change: ProductChange): Promise<void> {
  if (change.affectsAvailability) await offerFreedSeats(tx, change);
}
