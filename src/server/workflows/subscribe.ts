import { and, eq, isNull } from 'drizzle-orm';
import { idParams } from '../../shared/api';
import {
  subscriptionInput,
  subscriptionState,
  type SubscriptionInput,
} from '../../shared/features/plans/schemas';
import { fixedMessage } from '../../shared/message';
import { postNotice } from '../features/messages/post';
import { notify } from '../features/notifications/notify';
import {
  aboutOrganization,
  findOrganization,
  lockOrganization,
} from '../features/organizations/record';
import { plansOf, usageOf } from '../features/plans/limits';
import { getPlan } from '../features/plans/queries';
import { endSubscriptions, startSubscription } from '../features/plans/subscriptions';
import type { Transaction } from '../platform/context';
import { recordHistory, type Snapshot } from '../platform/history';
import { route } from '../platform/http/route';
import { conflict, found, invalidAt } from '../platform/refusal';
import { subscriptions } from '../schema/plans';

const onlyOnePrimary = fixedMessage('one_primary_package', {
  en: 'An organization has one primary package.',
  tr: 'Bir kuruluşun tek bir ana paketi olur.',
});
const primaryStays = fixedMessage('primary_package_stays', {
  en: 'A primary package is not ended, but replaced by another.',
  tr: 'Ana paket sonlandırılmaz; yerine başka bir ana paket verilir.',
});
const packagesChanged = fixedMessage('packages_changed', {
  en: 'Your SaaS packages have changed',
  tr: 'SaaS paketleriniz değişti',
});

/** Runs a change under the organization's lock, and tells the organization of it. */
async function changing(
  tx: Transaction,
  organizationId: string,
  event: string,
  change: () => Promise<string>,
): Promise<void> {
  const row = await lockOrganization(tx, organizationId);
  const listed = async (): Promise<Snapshot> => ({
    saasPackages: (await plansOf(tx, organizationId)).items
      .map(({ name, quantity }) => (quantity > 1 ? `${name} × ${quantity}` : name))
      .join(', '),
  });
  const before = await listed();
  const about = await change();
  await recordHistory(tx, aboutOrganization(row), {
    action: 'update',
    before,
    after: await listed(),
  });
  await postNotice(tx, organizationId, { event, about, text: null });
  await notify(tx, packagesChanged, {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Plan',
    link: '/saas-packages',
  });
}

export function addPackageTo(
  tx: Transaction,
  organizationId: string,
  input: SubscriptionInput,
): Promise<void> {
  return changing(tx, organizationId, 'add_package', async () => {
    if (input.quantity > 1 && (await getPlan(tx, input.packageId)).type === 'PRIMARY')
      throw invalidAt('quantity', onlyOnePrimary);
    return startSubscription(tx, organizationId, input);
  });
}

async function endPackage(tx: Transaction, id: string): Promise<void> {
  const { organizationId, planId, type } = found(
    await tx.db
      .select()
      .from(subscriptions)
      .where(and(eq(subscriptions.id, id), isNull(subscriptions.endedAt))),
  );
  if (type === 'PRIMARY') throw conflict(primaryStays);
  await changing(tx, organizationId, 'end_package', async () => {
    await endSubscriptions(tx, eq(subscriptions.id, id));
    return (await getPlan(tx, planId)).name;
  });
}

export const subscriptionRoutes = [
  route({
    method: 'GET',
    path: '/organizations/:id/subscriptions',
    summary: 'Get an organization’s SaaS packages, and how much of their limits it uses',
    access: ['read', 'Plan'],
    params: idParams,
    reply: subscriptionState,
    handle: (context, { params }) =>
      context.transaction(async (tx) => usageOf(tx, (await findOrganization(tx, params.id)).id)),
  }),
  route({
    method: 'POST',
    path: '/organizations/:id/subscriptions',
    summary: 'Give an organization a SaaS package',
    access: ['update', 'Plan'],
    params: idParams,
    body: subscriptionInput,
    reply: subscriptionState,
    status: 201,
    handle: (context, { params, body }) =>
      context.transaction(async (tx) => {
        await addPackageTo(tx, params.id, body);
        return usageOf(tx, params.id);
      }),
  }),
  route({
    method: 'DELETE',
    path: '/subscriptions/:id',
    summary: 'End an add-on or an extra service',
    access: ['update', 'Plan'],
    params: idParams,
    handle: (context, { params }) => context.transaction((tx) => endPackage(tx, params.id)),
  }),
];
