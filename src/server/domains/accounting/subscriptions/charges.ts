import { and, eq, gt } from 'drizzle-orm';
import { localDateAt, monthOf } from '../../../../shared/dates';
import { type Billable, settle } from '../../../../shared/accounting/subscriptions/billing';
import type { Job, Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { organizations } from '../../../schema/organizations';
import { plans, type SubscriptionRow, subscriptions } from '../../../schema/plans';
import { post } from '../ledger/post';

export function billableOf({ settings }: Transaction, row: SubscriptionRow): Billable {
  return {
    amount: row.price * row.quantity,
    period: row.period,
    firstDay: localDateAt(row.billedFrom ?? row.startedAt, settings.timeZone),
    endDay: row.endedAt && localDateAt(row.endedAt, settings.timeZone),
    isBilled: row.billedFrom !== null,
    periodsCharged: row.periodsCharged,
    credited: row.credited,
  };
}

/** Posts the charges and credits that are due. The caller has locked the organization. */
export async function chargePlansOf(tx: Transaction, organizationId: string): Promise<void> {
  const held = await tx.db
    .select({ row: subscriptions, name: plans.name })
    .from(subscriptions)
    .innerJoin(plans, eq(plans.id, subscriptions.planId))
    .where(and(eq(subscriptions.organizationId, organizationId), gt(subscriptions.price, 0)))
    .orderBy(subscriptions.startedAt);
  for (const { row, name } of held) {
    const { dues, periodsCharged, credited } = settle(billableOf(tx, row), todayOf(tx));
    const what = row.quantity > 1 ? `${row.quantity} × ${name}` : name;
    for (const { from, to, amount } of dues) {
      const days = amount < 0 && to ? ` (${from} – ${to})` : '';
      const entry = {
        organizationId,
        currency: row.currency,
        event: 'PLAN' as const,
        month: monthOf(from),
        note: `${from} ${what}${days}`,
      };
      await post(tx, entry, [
        ['SUPPLIER_EARNINGS', amount],
        ['PLANS', -amount],
      ]);
    }
    if (periodsCharged !== row.periodsCharged || credited !== row.credited)
      await tx.db
        .update(subscriptions)
        .set({ periodsCharged, credited })
        .where(eq(subscriptions.id, row.id));
  }
}

export const chargePlans: Job<null> = {
  name: 'charge-plans',
  schedule: '37 0,12 * * *',
  async run(context) {
    const paying = await context.transaction(({ db }) =>
      db
        .selectDistinct({ id: subscriptions.organizationId })
        .from(subscriptions)
        .where(gt(subscriptions.price, 0)),
    );
    for (const { id } of paying) {
      await context.transaction(async (tx) => {
        await tx.db
          .select({ id: organizations.id })
          .from(organizations)
          .where(eq(organizations.id, id))
          .for('update');
        await chargePlansOf(tx, id);
      });
    }
  },
};
