import { and, countDistinct, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import type { Plan, PlanQuery } from '../../../../shared/suppliers/plans/schemas';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { plans, subscriptions, type PlanRow } from '../../../schema/plans';

function selectPlans(
  tx: Transaction,
  where: SQL | undefined,
): Rows<{ row: PlanRow; subscribers: number }> {
  const subscribers = tx.db
    .select({ count: countDistinct(subscriptions.organizationId) })
    .from(subscriptions)
    .where(and(eq(subscriptions.planId, plans.id), isNull(subscriptions.endedAt)));
  // What is archived is offered to nobody.
  return tx.db
    .select({ row: plans, subscribers: sql`${subscribers}`.mapWith(Number) })
    .from(plans)
    .where(and(where, organizationIdOf(tx) ? eq(plans.status, 'ACTIVE') : undefined));
}

function present(
  tx: Transaction,
  { row, subscribers }: { row: PlanRow; subscribers: number },
): Plan {
  const reply = {
    ...withActions(tx, 'Plan', entryStates, row),
    subscribers: organizationIdOf(tx) ? null : subscribers,
  };
  return row.isDefault ? { ...reply, actions: [] } : reply;
}

export async function listPlans(tx: Transaction, query: PlanQuery): Promise<Page<Plan>> {
  const where = and(
    matching(sql`fold(${plans.name})`, query.q),
    filter(plans.type, query.type),
    filter(plans.status, query.status),
  );
  const { items, total } = await listPage(tx, selectPlans(tx, where), {
    query,
    sorts: {
      name: alphabetical(plans.name),
      type: sql`(array_position('{PRIMARY,ADD_ON,EXTRA_SERVICE}', ${plans.type}), ${plans.price})`,
      price: sql`(${plans.currency}, ${plans.price})`,
      status: plans.status,
    },
    id: plans.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getPlan(tx: Transaction, id: string): Promise<Plan> {
  return present(tx, found(await selectPlans(tx, eq(plans.id, id))));
}
