import { and, desc, eq, type SQL } from 'drizzle-orm';
import { localDateAt } from '../../../../shared/dates';
import { type Allotment, SHORTFALLS_SHOWN } from '../../../../shared/offer/quota/allotment-schemas';
import { unsold } from '../../../../shared/offer/quota/allotments';
import { roomIn } from '../../../../shared/offer/quota/room';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { type AgentRow, agents } from '../../../schema/agents';
import { type AllotmentRow, allotments } from '../../../schema/allotments';
import { packages, products } from '../../../schema/products';
import { type AllottedPools, allottedPoolsOf } from './allotted-pools';
import { IS_STANDING } from './standing-allotments';

export async function readAgent(tx: Transaction, id: string): Promise<AgentRow> {
  const isIt = and(eq(agents.id, id), owned(tx, agents.organizationId));
  return found(await tx.db.select().from(agents).where(isIt));
}

async function shortfallsOf(
  { id, agentId }: AllotmentRow,
  allotted: AllottedPools | undefined,
): Promise<Allotment['shortfalls']> {
  if (!allotted) return { total: 0, first: [] };
  const isTheirs = ({ agent }: { agent: { id: string } }): boolean => agent.id === agentId;
  const all = await flatMapYielding(allotted.pools, (pool) => {
    const promised = allotted.isIn(id, pool) && allotted.allottedIn(pool).find(isTheirs);
    if (!promised) return [];
    const missing = unsold(promised) - (roomIn(allotted, pool).kept.find(isTheirs)?.seats ?? 0);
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

  const byProduct = new Map<string, AllottedPools | undefined>();
  const items: Allotment[] = [];
  for (const { row, isStanding, ...names } of rows) {
    const { product } = names;
    const hasEnded = row.endDate < localDateAt(tx.now, product.timeZone);
    const status = hasEnded ? 'ENDED' : isStanding ? 'ACTIVE' : 'SUSPENDED';
    if (status === 'ACTIVE' && !byProduct.has(product.id))
      byProduct.set(product.id, await allottedPoolsOf(tx, product));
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
