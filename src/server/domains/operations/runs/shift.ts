import { and, eq, inArray } from 'drizzle-orm';
import { ridersOf, type Run } from '../../../../shared/operations/runs/day';
import { shifted } from '../../../../shared/operations/runs/edits';
import type { Transaction } from '../../../platform/context';
import { runs, runSeats } from '../../../schema/runs';
import { lockResources } from '../../offer/resources/fleet';
import { setUses } from '../../offer/resources/run-uses';
import { loadDay } from './load-day';
import { storeRuns } from './store';

interface Start {
  date: string;
  startsAt: Date;
}

export interface Retimed {
  organizationId: string;
  reservationIds: readonly string[];
  /** Those of them who keep their pick-up time. */
  fetched: ReadonlySet<string>;
  from: Start;
  to: Start;
}

/**
 * Moves runs, their stops and the reservations' claims on resources along with a departure. Call it
 * once the reservations have their new start. It is refused if a resource is not free at the new time.
 */
export async function shiftRuns(
  tx: Transaction,
  { organizationId, reservationIds, fetched, from, to }: Retimed,
): Promise<{ shiftedRunIds: string[]; unseatedReservationIds: string[] }> {
  await lockResources(tx, organizationId);
  const isOfTheDay = and(eq(runs.organizationId, organizationId), eq(runs.date, from.date));
  if ((await tx.db.$count(runs, isOfTheDay)) === 0) {
    await setUses(tx, organizationId, [], reservationIds);
    return { shiftedRunIds: [], unseatedReservationIds: [] };
  }
  // A seat that a party had there before it was moved away would come back to life.
  if (to.date !== from.date)
    await tx.db
      .delete(runSeats)
      .where(
        and(
          inArray(runSeats.reservationId, [...reservationIds]),
          eq(runSeats.departsAt, to.startsAt),
        ),
      );

  const day = await loadDay(tx, organizationId, from.date);
  const moving = new Set(reservationIds);
  const start = from.startsAt.getTime();
  const after = shifted(day, {
    reservationIds: moving,
    fetched,
    from: start,
    to: to.startsAt.getTime(),
    date: to.date,
  });
  await storeRuns(tx, day, after, reservationIds);

  const aboard = (run: Run): string[] => ridersOf(day, run).map(({ party }) => party.id);
  const unseated = day.runs.flatMap((run, index) => {
    const moved = run.seats
      .filter((seat) => moving.has(seat.reservationId) && seat.departsAt === start)
      .map(({ reservationId }) => reservationId);
    const kept = after[index]?.seats.map(({ reservationId }) => reservationId) ?? [];
    return [...aboard(run).filter((id) => !moving.has(id)), ...moved].filter(
      (id) => !kept.includes(id),
    );
  });
  return {
    shiftedRunIds: after
      .filter((run, index) => run.endsAt !== day.runs[index]?.endsAt)
      .map(({ id }) => id),
    unseatedReservationIds: [...new Set(unseated)],
  };
}
