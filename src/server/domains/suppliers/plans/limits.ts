import { and, eq, isNull, ne } from 'drizzle-orm';
import type { Limited, SubscriptionState } from '../../../../shared/suppliers/plans/schemas';
import { defineMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import { conflict, found } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { plans, subscriptions } from '../../../schema/plans';
import { products } from '../../../schema/products';
import { websites } from '../../../schema/websites';

const NOUNS = {
  products: { en: 'products (archived ones aside)', tr: 'arşivlenmemiş ürün' },
  staff: { en: 'staff (invitations included)', tr: 'personel (davetler dahil)' },
  websites: { en: 'websites', tr: 'web sitesi' },
};

const limitReached = defineMessage<{ what: Limited; limit: number }>('plan_limit_reached', {
  en: ({ what, limit }) =>
    `The SaaS package’s limit of ${limit} on ${NOUNS[what].en} is reached. Ask the platform for a larger package or an add-on.`,
  tr: ({ what, limit }) =>
    `SaaS paketi en fazla ${limit} ${NOUNS[what].tr} içeriyor ve bu sınıra ulaşıldı. Platformdan daha büyük bir paket veya ilave paket isteyin.`,
});

const COUNTERS: Record<Limited, (tx: Transaction, organizationId: string) => Promise<number>> = {
  products: ({ db }, id) =>
    db.$count(products, and(eq(products.organizationId, id), ne(products.status, 'ARCHIVED'))),
  staff: ({ db }, id) =>
    db.$count(users, and(eq(users.organizationId, id), ne(users.status, 'DEACTIVATED'))),
  websites: ({ db }, id) => db.$count(websites, eq(websites.organizationId, id)),
};

type Held = Omit<SubscriptionState, 'usage'> & { limitOn: (what: Limited) => number | null };

export async function plansOf({ db }: Transaction, organizationId: string): Promise<Held> {
  const rows = await db
    .select({ subscription: subscriptions, plan: plans })
    .from(subscriptions)
    .innerJoin(plans, eq(plans.id, subscriptions.planId))
    .where(and(eq(subscriptions.organizationId, organizationId), isNull(subscriptions.endedAt)))
    .orderBy(ne(subscriptions.type, 'PRIMARY'), subscriptions.startedAt, subscriptions.id);
  const primary =
    rows.find(({ plan }) => plan.type === 'PRIMARY')?.plan ??
    found(await db.select().from(plans).where(eq(plans.isDefault, true)));
  const addOns = rows.filter(({ plan }) => plan.type === 'ADD_ON');

  return {
    primary,
    items: rows.map(({ subscription, plan }) => ({
      ...subscription,
      packageId: plan.id,
      name: plan.name,
    })),
    limitOn(what) {
      const base = primary.limits[what];
      return base === null
        ? null
        : base +
            sumOf(
              addOns.map(
                ({ plan, subscription }) => (plan.limits[what] ?? 0) * subscription.quantity,
              ),
            );
    },
  };
}

export async function usageOf(tx: Transaction, organizationId: string): Promise<SubscriptionState> {
  const held = await plansOf(tx, organizationId);
  const use = async (what: Limited): Promise<{ used: number; limit: number | null }> => ({
    used: await COUNTERS[what](tx, organizationId),
    limit: held.limitOn(what),
  });
  return {
    ...held,
    usage: {
      products: await use('products'),
      staff: await use('staff'),
      websites: await use('websites'),
    },
  };
}

/**
 * Call this before adding a record that the SaaS package limits. Records that are already over the
 * limit are left alone. `unsaved` counts records that a preview has tried and rolled back.
 */
export async function checkPlanAllows(
  tx: Transaction,
  organizationId: string,
  what: Limited,
  unsaved = 0,
): Promise<void> {
  const limit = (await plansOf(tx, organizationId)).limitOn(what);
  if (limit === null) return;
  // The lock is held until the transaction ends, so that two requests cannot both take the last
  // place.
  await lockName(tx.db, `limit ${what} ${organizationId}`);
  if ((await COUNTERS[what](tx, organizationId)) + unsaved < limit) return;
  const message = limitReached({ what, limit });
  const fix = tx.actor.ability.can('read', 'Plan')
    ? `/organizations/${organizationId}/saas-packages`
    : undefined;
  throw conflict(message, [{ message, fix }]);
}
