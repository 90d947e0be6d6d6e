import { and, eq, getTableColumns, gte, lte, sql } from 'drizzle-orm';
import type { StandingAllotment } from '../../../../shared/offer/quota/allotments';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Query } from '../../../platform/db/built-once';
import type { Db } from '../../../platform/db/engine';
import { agents } from '../../../schema/agents';
import { allotments } from '../../../schema/allotments';
import { partsOf, type ProductKey } from '../products/record';

/** For a query that joins allotments to their agents. */
export const IS_STANDING = sql<boolean>`agent_may_sell(${agents.active}, ${agents.productIds}, ${allotments.productId})`;

/** The allotments that keep seats on some days, oldest first, with what their agents have sold on those days. */
export function selectStandingAllotments(
  db: Db,
  key: ProductKey & Days & { now: string },
): Query<(StandingAllotment & { id: string })[]> {
  const sales = sql<StandingAllotment['sales']>`(select coalesce(json_agg(sale), '[]') from (
    select pool.package_id as "packageId", pool.date, pool.time, sum(claim.seats) as seats
    from pools pool join seat_claims claim on claim.pool_id = pool.id
    where pool.organization_id = ${allotments.organizationId} and pool.product_id = ${allotments.productId}
      and pool.date between greatest(${allotments.startDate}, ${key.from}) and least(${allotments.endDate}, ${key.to})
      and claim.agent_id = ${allotments.agentId} and (claim.expires_at <= ${key.now}) is not true
    group by pool.id) sale)`;
  return db
    .select({
      ...getTableColumns(allotments),
      agent: sql<
        StandingAllotment['agent']
      >`json_build_object('id', ${agents.id}, 'name', ${agents.name})`.as('agent'),
      sales: sales.as('sales'),
    })
    .from(allotments)
    .innerJoin(agents, eq(agents.id, allotments.agentId))
    .where(
      and(
        partsOf(allotments, key),
        lte(allotments.startDate, key.to),
        gte(allotments.endDate, key.from),
        IS_STANDING,
      ),
    )
    .orderBy(allotments.createdAt, allotments.agentId);
}
