import { and, eq } from 'drizzle-orm';
import type { ReservationItem } from '../../../shared/features/reservations/schemas';
import { owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import type { HistorySubject } from '../../platform/history';
import { found } from '../../platform/refusal';
import { reservations, type ReservationRow } from '../../schema/reservations';
import { lockPoolsOf } from '../quota/seats';

type Lapsing = Pick<ReservationItem, 'status' | 'expiresAt' | 'cancellation'>;

/** A reservation is named by its reference: a guest's name never enters history. */
export function aboutReservation({
  id,
  reference,
  organizationId,
}: ReservationRow): HistorySubject {
  return { subject: 'Reservation', id, name: reference, organizationId };
}

export function hasLapsed({ expiresAt }: Lapsing, now: Date): boolean {
  return expiresAt !== null && expiresAt <= now;
}

/** What a hold or a request becomes when its time is up. */
export function lapse({ status }: Lapsing): Lapsing {
  const cancellation = status === 'CREATED' ? 'HOLD_LAPSED' : 'REQUEST_LAPSED';
  return { status: 'CANCELLED', expiresAt: null, cancellation };
}

export async function lockReservation(tx: Transaction, id: string): Promise<ReservationRow> {
  await lockPoolsOf(tx, id);
  return found(
    await tx.db
      .select()
      .from(reservations)
      .where(and(eq(reservations.id, id), owned(tx, reservations.organizationId)))
      .for('no key update'),
  );
}
