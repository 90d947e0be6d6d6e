import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Position } from '../../../../shared/fields';
import { groupedBy } from '../../../../shared/grouped-by';
import {
  type Party,
  plannedAt,
  resourceIdsOf,
  type Run,
  stopsOf,
} from '../../../../shared/operations/runs/day';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { type ResourceRow, resources } from '../../../schema/resources';
import { type RunRow, runs, runSeats, type SeatRow } from '../../../schema/runs';
import { readParties } from './parties';

function runOf(row: RunRow, seats: SeatRow[]): Run {
  const { id, version, date, kind, name, carrierId, driverId, guideId, timeZone } = row;
  return {
    ...{ id, version, date, kind, name, carrierId, driverId, guideId, timeZone },
    departsAt: row.departsAt.getTime(),
    startsAt: row.startsAt.getTime(),
    endsAt: row.endsAt.getTime(),
    publishedAt: row.publishedAt?.getTime() ?? null,
    seats: seats.map(({ reservationId, guestIds, departsAt, origin, guests, stopAt, ownAt }) => ({
      reservationId,
      guestIds,
      departsAt: departsAt.getTime(),
      origin,
      guests,
      stopAt: stopAt?.getTime() ?? null,
      ownAt: ownAt?.getTime() ?? null,
    })),
  };
}

/** One statement, so that a run and its seats are of the same moment. */
export async function storedRuns(
  tx: Transaction,
  where: SQL | undefined,
): Promise<{ row: RunRow; run: Run }[]> {
  const rows = await tx.db
    .select({ row: runs, seat: runSeats })
    .from(runs)
    .leftJoin(runSeats, eq(runSeats.runId, runs.id))
    .where(and(owned(tx, runs.organizationId), where))
    .orderBy(runs.startsAt, runs.id, runSeats.ordinal);
  return [...groupedBy(rows, ({ row }) => row.id).values()].map((own) => {
    const { row } = found(own);
    const seats = own.flatMap(({ seat }) => seat ?? []);
    return { row, run: runOf(row, seats) };
  });
}

export async function findRun(tx: Transaction, id: string): Promise<RunRow> {
  return found(
    await tx.db
      .select()
      .from(runs)
      .where(and(eq(runs.id, id), owned(tx, runs.organizationId))),
  );
}

export interface RunDetail {
  row: RunRow;
  carrier: ResourceRow | null;
  driver: ResourceRow | null;
  guide: ResourceRow | null;
  /** In order. They hold only the confirmed parties that are still on the run, with its guests. */
  stops: {
    key: string;
    /** Null for the parties that have named no place. */
    name: string | null;
    address: string | null;
    position: Position | null;
    /** As on the board, which may be ahead of what its parties were told. Null on a load. */
    at: Date | null;
    parties: (Party & { plannedAt: number | null })[];
  }[];
}

/** Runs with their crews, stops and parties, in the order of their starts. */
export async function readRuns(tx: Transaction, where: SQL | undefined): Promise<RunDetail[]> {
  const stored = await storedRuns(tx, where);
  if (stored.length === 0) return [];
  const seated = stored.flatMap(({ run }) => run.seats.map(({ reservationId }) => reservationId));
  const parties = await readParties(tx, [...new Set(seated)]);
  const used = await tx.db
    .select()
    .from(resources)
    .where(inArray(resources.id, [...new Set(stored.flatMap(({ run }) => resourceIdsOf(run)))]));
  const resource = (id: string | null): ResourceRow | null =>
    used.find((each) => each.id === id) ?? null;
  return stored.map(({ row, run }) => ({
    row,
    carrier: resource(row.carrierId),
    driver: resource(row.driverId),
    guide: resource(row.guideId),
    stops: stopsOf({ parties }, run).map(({ key, stop, at, riders }) => ({
      key,
      name: stop?.name ?? null,
      address: stop?.address ?? null,
      position: stop?.position ?? null,
      at: at === null ? null : new Date(at),
      parties: riders.map(({ party, seat }) => ({ ...party, plannedAt: plannedAt(seat) })),
    })),
  }));
}
