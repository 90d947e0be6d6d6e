import { isDeepStrictEqual } from 'node:util';
import { inArray, sql } from 'drizzle-orm';
import { localTimeAt } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import {
  plannedAt,
  resourceIdsOf,
  resourceIn,
  ridersOf,
  type Run,
} from '../../../../shared/operations/runs/day';
import { MOST_RUNS } from '../../../../shared/operations/runs/schemas';
import { addedFaults } from '../../../../shared/operations/runs/work';
import { remembered, rememberedByValue } from '../../../../shared/remembered';
import type { Transaction } from '../../../platform/context';
import { insertionOf } from '../../../platform/db/json-rows';
import { insertMany } from '../../../platform/db/rows';
import { type Happening, recordHistories, type Snapshot } from '../../../platform/history';
import { created } from '../../../platform/records';
import { conflict } from '../../../platform/refusal';
import { runs, runSeats } from '../../../schema/runs';
import { type RunUse, setUses } from '../../offer/resources/run-uses';
import { publishedRunsChanged, publishedRunsRemoving, type RunsChange } from './domain-events';
import type { OwnDay } from './load-day';

/** Every change to runs is written here, under `lockDay`. */

const tooManyRuns = fixedMessage('too_many_runs', {
  en: `A day has at most ${MOST_RUNS} runs.`,
  tr: `Bir günde en fazla ${MOST_RUNS} sefer olabilir.`,
});

/** A day's many pick-ups have few different times, and working one out is slow. */
const clockIn = remembered((timeZone: string) =>
  rememberedByValue((moment: number) => localTimeAt(new Date(moment), timeZone)),
);

export function dateOf(moment: number | null): Date | null {
  return moment === null ? null : new Date(moment);
}

function snapshot(day: OwnDay, run: Run): Snapshot {
  const clock = (moment: number | null): string | null =>
    moment === null ? null : clockIn(run.timeZone)(moment);
  return {
    name: run.name,
    carrier: resourceIn(day, run.carrierId)?.name,
    driver: run.driverId,
    guide: run.guideId,
    start: clock(run.startsAt),
    end: clock(run.endsAt),
    parties: run.seats.map((seat) =>
      [
        clock(plannedAt(seat)),
        day.parties.get(seat.reservationId)?.reference,
        seat.guestIds && `(${seat.guests})`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  };
}

function happeningOf(day: OwnDay, before: Run | undefined, after: Run | undefined): Happening {
  const isPublished = after?.publishedAt && after.publishedAt !== before?.publishedAt;
  return {
    action: !after ? 'delete' : !before ? 'create' : isPublished ? 'publish' : 'update',
    before: before && snapshot(day, before),
    after: after && snapshot(day, after),
    personal: ['driver', 'guide'],
  };
}

function useOf(day: OwnDay, run: Run): RunUse {
  return {
    runId: run.id,
    name: run.name,
    resourceIds: resourceIdsOf(run),
    startsAt: new Date(run.startsAt),
    endsAt: new Date(run.endsAt),
    reservationIds: ridersOf(day, run).map(({ party }) => party.id),
    departsAt: new Date(run.departsAt),
  };
}

async function write(tx: Transaction, organizationId: string, changed: Run[]): Promise<void> {
  const rows = changed.map(({ seats, ...run }) => ({
    ...run,
    ...created(tx),
    organizationId,
    version: run.version + 1,
    departsAt: new Date(run.departsAt),
    startsAt: new Date(run.startsAt),
    endsAt: new Date(run.endsAt),
    publishedAt: dateOf(run.publishedAt),
  }));
  const edited = ['updated_at', 'version', 'date', 'name', 'carrier_id', 'driver_id', 'guide_id'];
  const timed = ['time_zone', 'departs_at', 'starts_at', 'ends_at', 'published_at'];
  const updates = [...edited, ...timed].map((column) => `${column} = excluded.${column}`).join();
  await tx.db.execute(
    sql`${insertionOf(runs, rows)} on conflict (id) do update set ${sql.raw(updates)}`,
  );

  const ids = changed.map(({ id }) => id);
  await tx.db.delete(runSeats).where(inArray(runSeats.runId, ids));
  const seats = changed.flatMap(({ id: runId, kind, seats: own }) =>
    own.map((seat, ordinal) => ({
      ...{ ...seat, organizationId, runId, kind, ordinal },
      departsAt: new Date(seat.departsAt),
      stopAt: dateOf(seat.stopAt),
      ownAt: dateOf(seat.ownAt),
    })),
  );
  if (seats.length > 0) await insertMany(tx.db, runSeats, seats);
}

export function differences(day: OwnDay, after: Run[]): { changed: Run[]; removed: Run[] } {
  const before = new Map(day.runs.map((run) => [run.id, run]));
  const kept = new Set(after.map(({ id }) => id));
  return {
    changed: after.filter((run) => !isDeepStrictEqual(run, before.get(run.id))),
    removed: day.runs.filter(({ id }) => !kept.has(id)),
  };
}

/** Refuses runs that would be overloaded, or otherwise more wrong than they are. */
export function checkRuns(day: OwnDay, after: Run[]): void {
  if (after.length > Math.max(MOST_RUNS, day.runs.length)) throw conflict(tooManyRuns);
  const faults = differences(day, after).changed.flatMap((run) =>
    addedFaults(
      day,
      day.runs.find(({ id }) => id === run.id),
      run,
    ),
  );
  const findings = faults.map(({ message }) => ({ message }));
  if (findings[0]) throw conflict(findings[0].message, findings);
}

function crewTakenOff(day: OwnDay, after: Run[]): RunsChange['takenOff'] {
  const crewOf = (run?: Run): string[] => [run?.driverId ?? [], run?.guideId ?? []].flat();
  const byId = new Map(after.map((run) => [run.id, run]));
  return day.runs
    .filter(({ publishedAt }) => publishedAt)
    .flatMap((run) =>
      crewOf(run)
        .filter((id) => !crewOf(byId.get(run.id)).includes(id))
        .map((resourceId) => ({ runId: run.id, resourceId })),
    );
}

/** Makes `after` the day's runs. It is refused if a vehicle or a crew member is not free. */
export async function storeRuns(
  tx: Transaction,
  day: OwnDay,
  after: Run[],
  retimedReservationIds: readonly string[] = [],
): Promise<void> {
  const { organizationId } = day;
  const { changed, removed } = differences(day, after);
  const before = new Map(day.runs.map((run) => [run.id, run]));
  const uses = [
    ...changed.flatMap((run) => {
      const [was, use] = [before.get(run.id), useOf(day, run)];
      const isSame =
        was?.seats.length === run.seats.length && isDeepStrictEqual(useOf(day, was), use);
      return isSame ? [] : use;
    }),
    ...removed.map((run) => ({ ...useOf(day, run), resourceIds: [] })),
  ];
  if (uses.length + retimedReservationIds.length > 0)
    await setUses(tx, organizationId, uses, retimedReservationIds);
  const idsOf = (some: Run[]): string[] => some.map(({ id }) => id);
  const published = (some: Run[]): string[] => idsOf(some.filter((run) => run.publishedAt));
  const [runIds, removedRunIds] = [published(changed), published(removed)];
  if (removedRunIds.length > 0) await tx.emit(publishedRunsRemoving, removedRunIds);
  if (removed.length > 0) await tx.db.delete(runs).where(inArray(runs.id, idsOf(removed)));
  if (changed.length > 0) await write(tx, organizationId, changed);

  await recordHistories(
    tx,
    [...changed, ...removed].map((run) => [
      { subject: 'Run', id: run.id, name: `${run.date} ${run.name}`, organizationId },
      happeningOf(day, before.get(run.id), removed.includes(run) ? undefined : run),
    ]),
  );
  const takenOff = crewTakenOff(day, after);
  if (runIds.length + removedRunIds.length > 0)
    await tx.emit(publishedRunsChanged, { organizationId, runIds, removedRunIds, takenOff });
}
