import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { localDateAt } from '../../../../shared/dates';
import { type Allotment, SHORTFALLS_SHOWN } from '../../../../shared/offer/quota/allotment-schemas';
import { sumOf } from '../../../../shared/money';
import { unsold } from '../../../../shared/offer/quota/allotments';
import { roomIn } from '../../../../shared/offer/quota/room';
import { type PoolTerms, slotAt, timingOf } from '../../../../shared/offer/quota/rules';
import { type Fleet, needsOf } from '../../../../shared/offer/resources/fleet';
import { atFreeMoment, guestsLeft, partiesLeft } from '../../../../shared/offer/resources/room';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { found } from '../../../platform/refusal';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { type AgentRow, agents } from '../../../schema/agents';
import { type AllotmentRow, allotments } from '../../../schema/allotments';
import { packages, type ProductRow, products } from '../../../schema/products';
import { type AllottedPools, allottedPoolsOf } from './allotted-pools';
import { IS_STANDING } from './standing-allotments';

export async function readAgent(tx: Transaction, id: string): Promise<AgentRow> {
  const isIt = and(eq(agents.id, id), owned(tx, agents.organizationId));
  return found(await tx.db.select().from(agents).where(isIt));
}

interface Standing extends AllottedPools {
  /** Null for a product that needs no resource. */
  fleet: Fleet | null;
  timeZone: string;
}

async function standingOf(
  tx: Transaction,
  product: Pick<ProductRow, 'id' | 'organizationId' | 'timeZone'>,
): Promise<Standing | undefined> {
  const allotted = await allottedPoolsOf(tx, product);
  const dates = allotted?.pools.map(({ date }) => date).sort() ?? [];
  if (!allotted || dates.length === 0) return undefined;
  const statement = sql`select fleet_of(${product.id}, ${dates[0]}::date, ${dates.at(-1)}::date,
    ${tx.now.toISOString()}::timestamptz) as fleet`;
  const { fleet } = found(await rowsOf<Pick<Standing, 'fleet'>>(tx.db, statement));
  return { ...allotted, fleet, timeZone: product.timeZone };
}

/** Of some seats that the quota keeps, how many the package's resources can still carry. */
function carriedOf(
  { fleet, plan, timeZone }: Standing,
  packageId: string,
  pool: PoolTerms,
  seats: number,
): number {
  const needs = fleet ? needsOf(fleet, packageId) : [];
  if (!fleet || needs.length === 0) return seats;
  const hours = slotAt(plan, { ...pool, packageId })?.contract.openingHours ?? null;
  const timing = timingOf(pool, hours, timeZone);
  const whole = { fleet, needs, reservationId: '', ...timing };
  const open = { start: timing.startsAt.getTime(), end: timing.lastEntryAt.getTime() };
  const outing = hours ? atFreeMoment(whole, open, { guests: 1, units: 1 }) : whole;
  const left =
    pool.strategy === 'PER_PERSON' ? guestsLeft(outing, 1, seats) : partiesLeft(outing, seats);
  // With opening hours parties come one after another, so any free minute will do.
  return hours && left ? seats : (left ?? seats);
}

async function shortfallsOf(
  { id, agentId, packageId }: AllotmentRow,
  allotted: Standing | undefined,
): Promise<Allotment['shortfalls']> {
  if (!allotted) return { total: 0, first: [] };
  const isTheirs = ({ agent }: { agent: { id: string } }): boolean => agent.id === agentId;
  const all = await flatMapYielding(allotted.pools, (pool) => {
    const promised = allotted.isIn(id, pool) && allotted.allottedIn(pool).find(isTheirs);
    if (!promised) return [];
    const { kept } = roomIn(allotted, pool);
    const own = kept.find(isTheirs)?.seats ?? 0;
    const older = sumOf(
      kept.slice(0, Math.max(0, kept.findIndex(isTheirs))).map(({ seats }) => seats),
    );
    const carried = carriedOf(allotted, packageId, pool, older + own);
    const missing = unsold(promised) - Math.max(0, carried - older);
    return missing > 0 ? [{ date: pool.date, time: pool.time, missing }] : [];
  });
  return { total: all.length, first: all.slice(0, SHORTFALLS_SHOWN) };
}

async function readAllotments(tx: Transaction, where: SQL): Promise<Allotment[]> {
  const { id, name, organizationId, timeZone } = products;
  const rows = await tx.db
    .select({
      row: allotments,
      agent: { id: agents.id, name: agents.name },
      product: { id, name, organizationId, timeZone },
      package: { id: packages.id, name: packages.name },
      isStanding: IS_STANDING,
    })
    .from(allotments)
    .innerJoin(agents, eq(agents.id, allotments.agentId))
    .innerJoin(products, eq(products.id, allotments.productId))
    .innerJoin(packages, eq(packages.id, allotments.packageId))
    .where(and(owned(tx, allotments.organizationId), where))
    .orderBy(desc(allotments.endDate), allotments.createdAt, allotments.id);

  const byProduct = new Map<string, Standing | undefined>();
  const items: Allotment[] = [];
  for (const { row, isStanding, ...names } of rows) {
    const { product } = names;
    const hasEnded = row.endDate < localDateAt(tx.now, product.timeZone);
    const status = hasEnded ? 'ENDED' : isStanding ? 'ACTIVE' : 'SUSPENDED';
    if (status === 'ACTIVE' && !byProduct.has(product.id))
      byProduct.set(product.id, await standingOf(tx, product));
    const shortfalls = await shortfallsOf(row, byProduct.get(product.id));
    items.push({ ...row, ...names, status, shortfalls });
  }
  return items;
}

export async function listAllotments(tx: Transaction, agentId: string): Promise<Allotment[]> {
  await readAgent(tx, agentId);
  return readAllotments(tx, eq(allotments.agentId, agentId));
}

export async function getAllotment(tx: Transaction, id: string): Promise<Allotment> {
  return found(await readAllotments(tx, eq(allotments.id, id)));
}
