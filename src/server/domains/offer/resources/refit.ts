import { and, eq, inArray, isNotNull, max, sql } from 'drizzle-orm';
import { groupedBy } from '../../../../shared/grouped-by';
import { defineMessage, type Finding } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import {
  departureParams,
  type DepartureParams,
  departureText,
} from '../../../../shared/offer/quota/departure-text';
import { type Excess, settle } from '../../../../shared/offer/resources/arrange';
import {
  type Fleet,
  enclosingSpan,
  type Load,
  overlaps,
  type Span,
} from '../../../../shared/offer/resources/fleet';
import type { Transaction } from '../../../platform/context';
import { insertMany } from '../../../platform/db/rows';
import { conflict } from '../../../platform/refusal';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { resourceClaims, resourceUses } from '../../../schema/resources';
import { announceRoom } from './announce';
import { loadFleet, momentOf } from './fleet';

/** Every change to resources, claims or runs ends here, under `lockResources`. */

const MOST_NAMED = 10;

const tooManyGuests = defineMessage<DepartureParams & { product: string; guests: number }>(
  'too_few_resources',
  {
    en: ({ product, guests, ...departure }) =>
      `“${product}” on ${departureText(departure, 'en')} would have ${guests} ${guests === 1 ? 'guest' : 'guests'} too many for its resources. Move or cancel reservations first.`,
    tr: ({ product, guests, ...departure }) =>
      `${departureText(departure, 'tr')} tarihli “${product}” kalkışında ${guests} misafir kaynaklara sığmazdı. Önce rezervasyonları taşıyın veya iptal edin.`,
  },
);

/** One finding for each departure. Guests who lack both a boat and a guide are counted once. */
async function findingsOf(tx: Transaction, excesses: Excess[]): Promise<Finding[]> {
  const firstOf = ({ load }: Excess): string => Object.keys(load.parties)[0] ?? '';
  const rows = await tx.db
    .select({
      id: reservations.id,
      productId: products.id,
      product: products.name,
      date: reservations.date,
      time: reservations.time,
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(inArray(reservations.id, excesses.map(firstOf)))
    .orderBy(reservations.startsAt, products.name);
  const departures = groupedBy(rows, (row) => `${row.productId} ${row.date} ${row.time}`);
  return [...departures.values()].slice(0, MOST_NAMED).flatMap((alike) => {
    const [row] = alike;
    if (!row) return [];
    const own = excesses.filter((excess) => alike.some(({ id }) => id === firstOf(excess)));
    const byNeed = groupedBy(own, ({ load }) => load.resourceIds.join());
    const guests = Math.max(
      ...[...byNeed.values()].map((each) => sumOf(each.map((one) => one.guests))),
    );
    return {
      message: tooManyGuests({ product: row.product, guests, ...departureParams(row) }),
      fix: `/resources/day?date=${row.date}`,
    };
  });
}

/**
 * Writes what the loads hold. Their rows are made anew, around the runs that carry them. The rows of
 * loads that have lapsed or gone are deleted.
 */
async function storeUses(
  { db }: Transaction,
  organizationId: string,
  fleet: Fleet,
  loads: Load[],
  span: Span,
): Promise<void> {
  const rewritten = new Set(loads.map(({ key }) => key));
  const kept = fleet.loads.filter(({ key }) => !rewritten.has(key)).map(({ key }) => key);
  const { start, end } = enclosingSpan([span, ...loads]);
  await db.delete(resourceUses).where(
    and(
      eq(resourceUses.organizationId, organizationId),
      isNotNull(resourceUses.loadKey),
      sql`${resourceUses.endsAt} > ${momentOf(start)} and ${resourceUses.startsAt} < ${momentOf(end)}
        and ${resourceUses.endsAt} < ${momentOf(end)} + interval '32 days'
        and ${resourceUses.loadKey} not in (select unnest(${`{${kept.join()}}`}::text[]))`,
    ),
  );
  const rows = loads.flatMap((load) =>
    load.held.flatMap((resourceId) => {
      const runs = fleet.blocks.filter(
        (block) => block.runId && block.resourceId === resourceId && overlaps(block, load),
      );
      return gapsIn(load, runs).map((gap) => ({
        organizationId,
        resourceId,
        loadKey: load.key,
        startsAt: new Date(gap.start),
        endsAt: new Date(gap.end),
      }));
    }),
  );
  if (rows.length > 0) await insertMany(db, resourceUses, rows);
}

/** `taken` do not overlap each other. */
function gapsIn({ start, end }: Span, taken: Span[]): Span[] {
  const sorted = taken.toSorted((a, b) => a.start - b.start);
  return [start, ...sorted.map((each) => each.end)]
    .map((from, index) => ({ start: from, end: sorted[index]?.start ?? end }))
    .filter((gap) => gap.start < gap.end);
}

export interface Change {
  organizationId: string;
  /** The resources whose room may have changed. */
  resourceIds: readonly string[];
  /** When. Left out, from now on. */
  span?: Span;
  /** These reservations' loads are fitted even if they are over. */
  reservationIds?: readonly string[];
  /** The change only gave something back, so it is never refused. */
  onlyFrees?: boolean;
  movesRuns?: boolean;
}

async function fromNowOn({ db, now }: Transaction, organizationId: string): Promise<Span> {
  const [last] = await db
    .select({ endsAt: max(resourceClaims.endsAt) })
    .from(resourceClaims)
    .where(eq(resourceClaims.organizationId, organizationId));
  return { start: now.getTime(), end: Math.max(now.getTime(), last?.endsAt?.getTime() ?? 0) };
}

/** A run keeps its resource for the whole of the load that it carries, which may be longer than the run. */
async function fleetAround(tx: Transaction, change: Change): Promise<{ span: Span; fleet: Fleet }> {
  const { organizationId, movesRuns } = change;
  const span = change.span ?? (await fromNowOn(tx, organizationId));
  const fleet = await loadFleet(tx, organizationId, span);
  const wider = enclosingSpan([span, ...fleet.loads.filter((load) => overlaps(load, span))]);
  if (!movesRuns || (wider.start === span.start && wider.end === span.end)) return { span, fleet };
  return { span: wider, fleet: await loadFleet(tx, organizationId, wider) };
}

/** Gives every sold guest a place again, or refuses the change. Returns the fleet as it found it. */
export async function refit(tx: Transaction, change: Change): Promise<Fleet> {
  const { organizationId, resourceIds, reservationIds = [], onlyFrees } = change;
  const { span, fleet } = await fleetAround(tx, change);
  const named = new Set(reservationIds);
  const isNear = (load: Load): boolean => overlaps(load, span);
  const { changed, excesses } = settle(
    fleet,
    (load) =>
      isNear(load) &&
      (load.end > fleet.now || Object.keys(load.parties).some((id) => named.has(id))),
  );
  if (excesses.length > 0 && !onlyFrees) {
    const findings = await findingsOf(tx, excesses);
    if (!findings[0]) throw new Error('Every load has a reservation');
    throw conflict(findings[0].message, findings);
  }
  const moved = excesses.length > 0 ? [] : changed;
  // A run that comes or goes changes a load's rows, though the load holds what it did.
  const carried = fleet.loads.filter(
    (load) => isNear(load) && (change.movesRuns || load.planned.length > 0),
  );
  const loads = new Map([...carried, ...moved].map((load) => [load.key, load]));
  await storeUses(tx, organizationId, fleet, [...loads.values()], span);
  await announceRoom(tx, organizationId, fleet.needs, resourceIds, change.span);
  return fleet;
}
