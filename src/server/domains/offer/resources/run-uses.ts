import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { formatInstant } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import {
  type Block,
  type Fleet,
  enclosingSpan,
  overlaps,
  type Span,
} from '../../../../shared/offer/resources/fleet';
import type { Transaction } from '../../../platform/context';
import { recordset } from '../../../platform/db/json-rows';
import { insertMany } from '../../../platform/db/rows';
import { conflict, notFound } from '../../../platform/refusal';
import { reservations } from '../../../schema/reservations';
import { type ResourceRow, resources, resourceUses } from '../../../schema/resources';
import { refitAround, rewriteClaims } from './claims';
import { loadFleet, lockResources } from './fleet';

/** How runs take, move and free resources. */

export interface RunUse {
  runId: string;
  name: string;
  /** Its vehicle and its crew. With none, the run frees what it had. */
  resourceIds: readonly string[];
  startsAt: Date;
  endsAt: Date;
  /** The parties on it. A resource that they were sold is not in their run's way. */
  reservationIds: readonly string[];
  /** For a basket or a boat with no party on it yet: the start of its departure. */
  departsAt?: Date;
}

type Clash = { name: string; from: string; until: string; timeZone: string };

const when = ({ from, until, timeZone }: Clash, language: 'en' | 'tr'): string =>
  `${formatInstant(from, language, timeZone)} – ${formatInstant(until, language, timeZone)}`;

const switchedOff = defineMessage<{ name: string }>('resource_inactive', {
  en: ({ name }) => `${name} is switched off.`,
  tr: ({ name }) => `${name} kullanıma kapalı.`,
});
const isAway = defineMessage<Clash>('resource_away', {
  en: (clash) => `${clash.name} is off or out of service (${when(clash, 'en')}).`,
  tr: (clash) => `${clash.name} izinli veya hizmet dışı (${when(clash, 'tr')}).`,
});
const onAnotherRun = defineMessage<Clash & { run: string }>('resource_in_use', {
  en: (clash) => `${clash.name} is on the run “${clash.run}” (${when(clash, 'en')}).`,
  tr: (clash) => `${clash.name}, “${clash.run}” seferinde (${when(clash, 'tr')}).`,
});
const withOtherGuests = defineMessage<Clash>('resource_in_use', {
  en: (clash) => `${clash.name} is with other guests, or turning round (${when(clash, 'en')}).`,
  tr: (clash) => `${clash.name} başka misafirlerle veya hazırlıkta (${when(clash, 'tr')}).`,
});

function clashOf({ name, timeZone }: ResourceRow, { start, end }: Span): Clash {
  return {
    name,
    timeZone,
    from: new Date(start).toISOString(),
    until: new Date(end).toISOString(),
  };
}

/**
 * The departure whose shared load the run carries on this resource. It is none where the resource is
 * sold with other packages, and not with those of the run's parties.
 */
function departureCarried(
  { needs }: Fleet,
  run: RunUse,
  resourceId: string,
  parties: { packageId: string; startsAt: Date }[],
): number | null {
  if (run.reservationIds.length === 0) return run.departsAt?.getTime() ?? null;
  const listing = needs.filter(({ resourceIds }) => resourceIds.includes(resourceId));
  const sold = parties.find(
    ({ packageId }) => listing.length === 0 || listing.some((need) => need.packageId === packageId),
  );
  return sold?.startsAt.getTime() ?? null;
}

/** A run must not take a resource from a load that another run carries on it. */
function checkLoadsKeepTheirRuns(fleet: Fleet, added: Block[], rows: ResourceRow[]): void {
  for (const row of rows) {
    if (!added.some(({ resourceId }) => resourceId === row.id)) continue;
    const runs = fleet.blocks.filter(({ resourceId, runId }) => runId && resourceId === row.id);
    for (const load of fleet.loads) {
      if (!load.resourceIds.includes(row.id) || load.planned.includes(row.id)) continue;
      const during = runs.filter((run) => overlaps(run, load));
      const isCarried = during.some(({ carries }) => carries.some((id) => id in load.parties));
      const isNew = during.some((run) => added.some(({ runId }) => runId === run.runId));
      if (isCarried && isNew) throw conflict(withOtherGuests(clashOf(row, load)));
    }
  }
}

async function blocksOf(
  tx: Transaction,
  fleet: Fleet,
  runs: readonly RunUse[],
  rows: ResourceRow[],
): Promise<Block[]> {
  const parties = await tx.db
    .select({
      id: reservations.id,
      packageId: reservations.packageId,
      startsAt: reservations.startsAt,
    })
    .from(reservations)
    .where(
      inArray(
        reservations.id,
        runs.flatMap(({ reservationIds }) => reservationIds),
      ),
    )
    .orderBy(reservations.startsAt);
  const added: Block[] = [];
  for (const run of runs)
    for (const resourceId of new Set(run.resourceIds)) {
      const row = rows.find(({ id }) => id === resourceId);
      if (!row) throw notFound();
      const own = parties.filter(({ id }) => run.reservationIds.includes(id));
      const block: Block = {
        ...spanOf(run),
        resourceId,
        cause: 'RUN',
        title: run.name,
        runId: run.runId,
        carries: [...run.reservationIds],
        departsAt: departureCarried(fleet, run, resourceId, own),
      };
      const isOver = run.endsAt <= tx.now;
      if (!row.active && !isOver) throw conflict(switchedOff({ name: row.name }));
      const other = [...fleet.blocks, ...added].find(
        (each) =>
          each.resourceId === resourceId && overlaps(each, block) && (each.runId || !isOver),
      );
      if (other) {
        const clash = clashOf(row, other);
        throw conflict(
          other.runId ? onAnotherRun({ ...clash, run: other.title ?? '' }) : isAway(clash),
        );
      }
      added.push(block);
    }
  return added;
}

/** The loads that were in the runs' way lose those resources. `refit` then finds them others. */
async function storeRuns(
  { db }: Transaction,
  organizationId: string,
  added: Block[],
): Promise<void> {
  const rows = added.map(({ resourceId, start, end, runId, title, carries, departsAt }) => ({
    organizationId,
    resourceId,
    startsAt: new Date(start),
    endsAt: new Date(end),
    runId,
    runName: title,
    carries,
    departsAt: departsAt === null ? null : new Date(departsAt),
  }));
  const isInTheWay = sql`(${resourceUses.loadKey}, ${resourceUses.resourceId}) in (
    select used.load_key, used.resource_id
    from jsonb_populate_recordset(null::resource_uses, ${recordset(rows)}) run
    join resource_uses used on used.resource_id = run.resource_id
      and used.ends_at > run.starts_at and used.starts_at < run.ends_at)`;
  await db.delete(resourceUses).where(and(isNotNull(resourceUses.loadKey), isInTheWay));
  await insertMany(db, resourceUses, rows);
}

function spanOf({ startsAt, endsAt }: Pick<RunUse, 'startsAt' | 'endsAt'>): Span {
  return { start: startsAt.getTime(), end: endsAt.getTime() };
}

/**
 * Gives these runs these resources in place of those they had, and makes the claims of the `retimed`
 * reservations anew from their rows: all of it, or none. Sold guests who are on no run are moved to
 * other resources where that makes room.
 */
export async function setUses(
  tx: Transaction,
  organizationId: string,
  runs: readonly RunUse[],
  retimed: readonly string[] = [],
): Promise<void> {
  await lockResources(tx, organizationId);
  const isOwn = eq(resourceUses.organizationId, organizationId);
  const freed = await tx.db
    .delete(resourceUses)
    .where(
      and(
        isOwn,
        inArray(
          resourceUses.runId,
          runs.map(({ runId }) => runId),
        ),
      ),
    )
    .returning();
  const claims =
    retimed.length > 0
      ? await rewriteClaims(tx, organizationId, inArray(reservations.id, [...retimed]))
      : { touched: [], reservationIds: [] };

  const taking = runs.filter(({ resourceIds }) => resourceIds.length > 0);
  let rows: ResourceRow[] = [];
  let added: Block[] = [];
  if (taking.length > 0) {
    const ids = taking.flatMap(({ resourceIds }) => resourceIds);
    rows = await tx.db
      .select()
      .from(resources)
      .where(and(eq(resources.organizationId, organizationId), inArray(resources.id, ids)));
    const fleet = await loadFleet(tx, organizationId, enclosingSpan(taking.map(spanOf)));
    added = await blocksOf(tx, fleet, taking, rows);
    await storeRuns(tx, organizationId, added);
  }

  const touched = [...freed.map((use) => ({ ...use, ...spanOf(use) })), ...added].map(
    ({ start, end, resourceId }) => ({ start, end, resourceIds: [resourceId] }),
  );
  const fleets = await refitAround(tx, organizationId, [...touched, ...claims.touched], {
    reservationIds: claims.reservationIds,
    movesRuns: true,
  });
  for (const fleet of fleets) checkLoadsKeepTheirRuns(fleet, added, rows);
}
