import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { SubscriptionInput } from '../../../shared/features/plans/schemas';
import { pleaseSelect } from '../../../shared/field-messages';
import type { Transaction } from '../../platform/context';
import { invalidAt } from '../../platform/refusal';
import { plans, subscriptions } from '../../schema/plans';
import { planArchived } from './edit-plan';
import { plansOf } from './limits';

export async function endSubscriptions(tx: Transaction, which: SQL | undefined): Promise<void> {
  await tx.db
    .update(subscriptions)
    .set({ endedAt: tx.now })
    .where(and(which, isNull(subscriptions.endedAt)));
}

/** The caller has locked the organization. Gives the plan's name. */
export async function startSubscription(
  tx: Transaction,
  organizationId: string,
  { packageId, quantity }: SubscriptionInput,
): Promise<string> {
  const [plan] = await tx.db.select().from(plans).where(eq(plans.id, packageId)).for('share');
  if (plan?.status !== 'ACTIVE') throw invalidAt('packageId', plan ? planArchived : pleaseSelect);
  const { type, price, currency, period } = plan;
  if (type === 'PRIMARY')
    await endSubscriptions(
      tx,
      and(eq(subscriptions.organizationId, organizationId), eq(subscriptions.type, type)),
    );
  await tx.db.insert(subscriptions).values({
    organizationId,
    planId: plan.id,
    type,
    price,
    currency,
    period,
    quantity,
    startedAt: tx.now,
  });
  return plan.name;
}

/** From its approval on, an organization keeps its package when the default changes. */
export async function startDefaultPlan(tx: Transaction, organizationId: string): Promise<void> {
  const { primary, items } = await plansOf(tx, organizationId);
  if (!items.some(({ type }) => type === 'PRIMARY'))
    await startSubscription(tx, organizationId, { packageId: primary.id, quantity: 1 });
}
