import { eq, gte, lt } from 'drizzle-orm';
import type { MarkOutcome } from '../../../../shared/crew';
import { after, DAY } from '../../../../shared/dates';
import { DELIVERED_WITHIN } from '../../../../shared/operations/crew/limits';
import type {
  CrewParty,
  CrewRun,
  CrewSync,
  SyncInput,
  UnknownScan,
} from '../../../../shared/operations/crew/schemas';
import type { Job } from '../../../platform/context';
import { crewLinks, crewMarks, crewRemovals } from '../../../schema/crew';
import { runs } from '../../../schema/runs';
import type { Holder } from './holder';
import { mergeMark } from './merge-mark';
import { addFromSales, digestOf, ownRuns, partiesOn } from './own-runs';

const MARKS_KEPT_FOR = 90 * DAY;

/** The office may have put the party on the run after the phone lost its signal. */
async function mergeUnknownScan(
  holder: Holder,
  deviceId: string,
  { id, at, code }: UnknownScan,
  parties: CrewParty[],
): Promise<MarkOutcome> {
  const digest = digestOf(code);
  const party = parties.find(({ voucherDigest }) => voucherDigest === digest);
  if (!party) return 'NOT_YOURS';
  if (new Date(at) < party.opensAt || new Date(at) > party.closesAt) return 'WRONG_TIME';
  const guests = party.guests.map((guest) => ({
    id: guest.id,
    attendance: null,
    attendanceAt: null,
  }));
  return holder.supplier.transaction((tx) =>
    mergeMark(tx, holder, deviceId, {
      ...{ id, at, guests },
      seal: party.seal,
      isScan: true,
      attendance: 'CHECKED_IN',
    }),
  );
}

async function runsToKeep(holder: Holder, now: Date): Promise<CrewRun[]> {
  const recent = await ownRuns(holder, gte(runs.endsAt, after(now, -2 * DAY)));
  const kept = recent.filter(({ keptUntil }) => keptUntil > now);
  await holder.supplier.transaction(async (tx) => {
    if (kept.length > 0) await addFromSales(tx, partiesOn(kept));
    if (holder.expiresAt)
      await tx.db.update(crewLinks).set({ syncedAt: now }).where(eq(crewLinks.id, holder.id));
  });
  return kept;
}

/**
 * Merges what a phone has sent, and gives it its runs afresh. Each mark has a transaction of its
 * own, so that no two reservations are locked at once, and a call that is cut off keeps its work.
 */
export async function sync(holder: Holder, input: SyncInput): Promise<CrewSync> {
  const { deviceId, marks, unknownScans } = input;
  const results: CrewSync['results'] = [];
  for (const mark of marks) {
    const outcome = await holder.supplier.transaction((tx) =>
      mergeMark(tx, holder, deviceId, mark),
    );
    results.push({ id: mark.id, outcome });
  }
  const parties = unknownScans.length > 0 ? partiesOn(await ownRuns(holder)) : [];
  for (const scan of unknownScans)
    results.push({ id: scan.id, outcome: await mergeUnknownScan(holder, deviceId, scan, parties) });

  const now = holder.own.clock.now();
  const hasEnded = holder.expiresAt !== undefined && holder.expiresAt <= now;
  const kept = hasEnded ? [] : await runsToKeep(holder, now);
  return { now, holderId: holder.id, hasEnded, results, runs: kept };
}

export const forgetOldCrewDays: Job<null> = {
  name: 'forget-old-crew-days',
  schedule: '37 3 * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(crewLinks).where(lt(crewLinks.expiresAt, after(now, -DELIVERED_WITHIN)));
      await db.delete(crewMarks).where(lt(crewMarks.receivedAt, after(now, -MARKS_KEPT_FOR)));
      await db.delete(crewRemovals).where(lt(crewRemovals.at, after(now, -MARKS_KEPT_FOR)));
    }),
};
