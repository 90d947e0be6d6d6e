import { and, eq, gt } from 'drizzle-orm';
import { addMonths, localDateAt, monthOf } from '../../../shared/dates';
import type { Job, Transaction } from '../../platform/context';
import { organizations } from '../../schema/organizations';
import { plans, subscriptions } from '../../schema/plans';
import { post } from '../ledger/post';

const MONTHS = { MONTHLY: 1, YEARLY: 12, ONCE: 0 };

/**
 * Charges each period that has begun, in full and in advance. One whose package was taken away on its
 * first day is free, which is how a mistake is undone. The caller has locked the organization.
 */
export async function chargePlansOf(tx: Transaction, organizationId: string): Promise<void> {
  const dayOf = (moment: Date): string => localDateAt(moment, tx.settings.timeZone);
  const held = await tx.db
    .select({ row: subscriptions, name: plans.name })
    .from(subscriptions)
    .innerJoin(plans, eq(plans.id, subscriptions.planId))
    .where(and(eq(subscriptions.organizationId, organizationId), gt(subscriptions.price, 0)));
  for (const { row, name } of held) {
    const { id, currency, period, quantity } = row;
    const amount = row.price * quantity;
    for (let number = row.periodsCharged; period !== 'ONCE' || number === 0; number++) {
      const start = addMonths(dayOf(row.startedAt), number * MONTHS[period]);
      if (start >= dayOf(row.endedAt ?? tx.now)) break;
      const entry = {
        organizationId,
        currency,
        event: 'PLAN' as const,
        month: monthOf(start),
        note: `${start} ${quantity > 1 ? `${quantity} × ` : ''}${name}`,
      };
      await post(tx, entry, [
        ['SUPPLIER_EARNINGS', amount],
        ['PLANS', -amount],
      ]);
      await tx.db
        .update(subscriptions)
        .set({ periodsCharged: number + 1 })
        .where(eq(subscriptions.id, id));
    }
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
