import { eq } from 'drizzle-orm';
import { idParams } from '../../../../shared/api';
import {
  asPreviewed,
  packagePreview,
  quantityChoice,
  quantityInput,
  subscriptionChoice,
  subscriptionInput,
  subscriptionState,
  type SubscriptionInput,
} from '../../../../shared/suppliers/plans/schemas';
import { fixedMessage } from '../../../../shared/message';
import { postNotice } from '../../suppliers/messages/post';
import { notify } from '../../messaging/notifications/notify';
import {
  aboutOrganization,
  findOrganization,
  lockOrganization,
} from '../../suppliers/organizations/record';
import { plansOf, usageOf } from '../../suppliers/plans/limits';
import { checkAsPreviewed, previewChange } from './preview';
import { getPlan } from '../../suppliers/plans/queries';
import { decideQuantity, decideToGive, type PackageChange, storeChange } from './subscriptions';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { found } from '../../../platform/refusal';
import type { OrganizationRow } from '../../../schema/organizations';
import { subscriptions } from '../../../schema/plans';

const packagesChanged = fixedMessage('packages_changed', {
  en: 'Your SaaS packages have changed',
  tr: 'SaaS paketleriniz değişti',
});

/** Runs a change under the organization's lock, and tells the organization of it. */
async function changing(
  tx: Transaction,
  organizationId: string,
  event: string,
  digest: string | undefined,
  decide: (organization: OrganizationRow) => Promise<PackageChange>,
): Promise<void> {
  const row = await lockOrganization(tx, organizationId);
  const change = await decide(row);
  await checkAsPreviewed(tx, row, change, digest);
  const listed = async (): Promise<Snapshot> => ({
    saasPackages: (await plansOf(tx, organizationId)).items
      .map(({ name, quantity }) => (quantity > 1 ? `${name} × ${quantity}` : name))
      .join(', '),
  });
  const before = await listed();
  await storeChange(tx, change);
  await recordHistory(tx, aboutOrganization(row), {
    action: 'update',
    before,
    after: await listed(),
  });
  const { name: about } = await getPlan(tx, change.planId);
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
  return changing(tx, organizationId, 'add_package', input.digest, (organization) =>
    decideToGive(tx, organization, input),
  );
}

async function subscriberOf({ db }: Transaction, id: string): Promise<string> {
  return found(await db.select().from(subscriptions).where(eq(subscriptions.id, id)))
    .organizationId;
}

/** A quantity of 0 ends the package. Gives the organization's id. */
async function setQuantity(
  tx: Transaction,
  id: string,
  quantity: number,
  digest?: string,
): Promise<string> {
  const organizationId = await subscriberOf(tx, id);
  const event = quantity === 0 ? 'end_package' : 'change_package';
  await changing(tx, organizationId, event, digest, (organization) =>
    decideQuantity(tx, organization, id, quantity),
  );
  return organizationId;
}

export const subscriptionRoutes = [
  route({
    method: 'GET',
    path: '/organizations/:id/subscriptions',
    summary: 'Get an organization’s SaaS packages, and how much of their limits it uses',
    access: ['read', 'Plan'],
    params: idParams,
    reply: subscriptionState,
    run: async (tx, { params }) => usageOf(tx, (await findOrganization(tx, params.id)).id),
  }),
  onceRoute({
    method: 'POST',
    path: '/organizations/:id/subscriptions',
    summary: 'Give an organization a SaaS package',
    access: ['update', 'Plan'],
    params: idParams,
    body: subscriptionInput,
    reply: subscriptionState,
    status: 201,
    write: (tx, { params: { id }, body }) => addPackageTo(tx, id, body).then(() => id),
    read: usageOf,
  }),
  route({
    method: 'POST',
    path: '/organizations/:id/subscriptions/preview',
    summary: 'Show what giving a SaaS package would charge and credit',
    access: ['update', 'Plan'],
    params: idParams,
    body: subscriptionChoice,
    reply: packagePreview,
    async run(tx, { params, body }) {
      const organization = await findOrganization(tx, params.id);
      return previewChange(tx, organization, await decideToGive(tx, organization, body));
    },
  }),
  route({
    method: 'POST',
    path: '/subscriptions/:id/preview',
    summary: 'Show what changing or ending an add-on or an extra service would charge and credit',
    access: ['update', 'Plan'],
    params: idParams,
    body: quantityChoice,
    reply: packagePreview,
    async run(tx, { params: { id }, body: { quantity } }) {
      const organization = await findOrganization(tx, await subscriberOf(tx, id));
      return previewChange(tx, organization, await decideQuantity(tx, organization, id, quantity));
    },
  }),
  onceRoute({
    method: 'PUT',
    path: '/subscriptions/:id',
    summary: 'Change the quantity of an add-on or an extra service, which gives it a new id',
    access: ['update', 'Plan'],
    params: idParams,
    body: quantityInput,
    reply: subscriptionState,
    write: (tx, { params, body }) => setQuantity(tx, params.id, body.quantity, body.digest),
    read: usageOf,
  }),
  onceRoute({
    method: 'DELETE',
    path: '/subscriptions/:id',
    summary: 'End an add-on or an extra service, and credit its unused days',
    access: ['update', 'Plan'],
    params: idParams,
    query: asPreviewed,
    write: (tx, { params, query }) => setQuantity(tx, params.id, 0, query.digest),
    read: () => Promise.resolve(),
  }),
];
