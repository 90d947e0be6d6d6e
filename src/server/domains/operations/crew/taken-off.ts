import { and, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { PartyMark } from '../../../../shared/operations/crew/schemas';
import type { Transaction } from '../../../platform/context';
import { crewRemovals } from '../../../schema/crew';
import { runs, runSeats } from '../../../schema/runs';
import type { RunsChange } from '../runs/domain-events';
import type { Holder } from './holder';
import type { Sealed } from './seal';

/** A phone keeps its seals after its holder is taken off a run, so a seal alone is not enough. */

export async function noteRemovals(
  { db, now }: Transaction,
  { organizationId, takenOff }: RunsChange,
): Promise<void> {
  if (takenOff.length === 0) return;
  await db
    .insert(crewRemovals)
    .values(takenOff.map((each) => ({ ...each, organizationId, at: now })))
    .onConflictDoUpdate({
      target: [crewRemovals.resourceId, crewRemovals.runId],
      set: { at: now },
    });
}

/** On the run that the phone knew, or on another of that day that the party has been put on. */
async function isStillCrew(
  { db }: Transaction,
  { resourceIds }: Holder,
  { runId, reservationId, date }: Sealed,
): Promise<boolean> {
  const hasParty = sql`exists (select from ${runSeats} seat
    where seat.run_id = ${runs}.id and seat.reservation_id = ${reservationId})`;
  const own = and(
    or(inArray(runs.driverId, resourceIds), inArray(runs.guideId, resourceIds)),
    eq(runs.date, date),
    isNotNull(runs.publishedAt),
    or(eq(runs.id, runId), hasParty),
  );
  return (await db.$count(runs, own)) > 0;
}

/**
 * Someone who has left the run can still deliver the check-ins that they made before. The time of a
 * mark is only the phone's word, which is not enough to make a guest a no-show or to undo a mark.
 */
export async function mayStillMark(
  tx: Transaction,
  holder: Holder,
  sealed: Sealed,
  { attendance, at }: { attendance: PartyMark['attendance']; at: Date },
): Promise<boolean> {
  if (await isStillCrew(tx, holder, sealed)) return true;
  if (attendance !== 'CHECKED_IN') return false;
  const removals = await tx.db
    .select({ at: crewRemovals.at })
    .from(crewRemovals)
    .where(
      and(
        eq(crewRemovals.runId, sealed.runId),
        inArray(crewRemovals.resourceId, holder.resourceIds),
      ),
    );
  return removals.some((removal) => at < removal.at);
}
