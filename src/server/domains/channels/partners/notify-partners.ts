import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { DeliveryType } from '../../../../shared/channels/partners/schemas';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import {
  type ConnectionRow,
  connections,
  partners,
  webhookDeliveries,
  webhooks,
} from '../../../schema/partners';
import { products } from '../../../schema/products';
import type { ReservationRow } from '../../../schema/reservations';
import type { ReservationChange } from '../../booking/reservations/domain-events';
import type { MediaChange } from '../../catalogue/media/domain-events';
import type { ProductChange } from '../../offer/products/domain-events';
import type { AllotmentChange } from '../../offer/quota/domain-events';
import type { RoomChange } from '../../offer/resources/domain-events';
import { PUSH_JOB, WEBHOOK_JOB } from './delivery-queue';

/** Queues partners' webhooks. A notification names what changed, and holds no personal data. */

type News = [
  type: DeliveryType,
  data: Record<string, string>,
  /** `partnerId` is the only partner that hears of it, and `causedBy` the one whose own call it was. */
  about: { productId: string; partnerId?: string | null; causedBy?: string | null },
];

function newsOfReservation(
  { actor }: Transaction,
  { reservation, seatDates }: ReservationChange,
): News[] {
  const { productId, partnerId, partnerUuid: uuid } = reservation;
  const causedBy = 'isPartner' in actor ? partnerId : null;
  return [
    ...(uuid && partnerId
      ? [['BOOKING_UPDATE', { uuid }, { productId, partnerId }] satisfies News]
      : []),
    ...[...new Set(seatDates)].map((date): News => [
      'AVAILABILITY_UPDATE',
      { productId, localDateStart: date, localDateEnd: date },
      { productId, causedBy },
    ]),
  ];
}

/**
 * Partners see only published products, so they are notified only about those, and about a product
 * that has just been withdrawn.
 */
async function newsOfProduct(
  tx: Transaction,
  { productId, affectsAvailability, wasWithdrawn }: ProductChange,
): Promise<News[]> {
  const [product] = await tx.db
    .select({ status: products.status })
    .from(products)
    .where(eq(products.id, productId));
  if (product?.status !== 'PUBLISHED' && !wasWithdrawn) return [];
  const types: DeliveryType[] = affectsAvailability
    ? ['PRODUCT_UPDATE', 'AVAILABILITY_UPDATE']
    : ['PRODUCT_UPDATE'];
  return types.map((type) => [type, { productId }, { productId }]);
}

const webhooksOf = builtOnce((db, { organizationId }: { organizationId: string }) =>
  db
    .select({
      webhookId: webhooks.id,
      url: webhooks.url,
      types: webhooks.types,
      partnerId: connections.partnerId,
      productIds: connections.productIds,
    })
    .from(webhooks)
    .innerJoin(connections, eq(connections.id, webhooks.connectionId))
    .innerJoin(partners, and(eq(partners.id, connections.partnerId), eq(partners.active, true)))
    .where(eq(webhooks.organizationId, organizationId)),
);

type Webhooks = Awaited<ReturnType<typeof webhooksOf>>;

const readAhead = new WeakMap<Transaction, Webhooks>();

export async function readWebhooksAhead(tx: Transaction): Promise<void> {
  const organizationId = organizationIdOf(tx);
  if (organizationId) readAhead.set(tx, await webhooksOf(tx, { organizationId }));
}

async function notify(
  tx: Transaction,
  organizationId: string,
  readNews: () => News[] | Promise<News[]>,
): Promise<void> {
  const known = organizationId === organizationIdOf(tx) ? readAhead.get(tx) : undefined;
  readAhead.delete(tx);
  const listeners = known ?? (await webhooksOf(tx, { organizationId }));
  if (listeners.length === 0) return;

  const news = await readNews();
  const values = news.flatMap(([type, data, { productId, partnerId, causedBy }]) =>
    listeners
      .filter(
        (each) =>
          each.types.includes(type) &&
          (partnerId
            ? each.partnerId === partnerId
            : (each.productIds?.includes(productId) ?? true)),
      )
      .map((each) => ({
        organizationId,
        webhookId: each.webhookId,
        job: each.url ? WEBHOOK_JOB : PUSH_JOB,
        type,
        data: !each.url && each.partnerId === causedBy ? { ...data, ownDoing: 'true' } : data,
        dueAt: tx.now,
        createdAt: tx.now,
      })),
  );
  if (values.length === 0) return;
  await Promise.all([
    tx.db.insert(webhookDeliveries).values(values).onConflictDoNothing().execute(),
    ...Array.from(new Set(values.map((each) => each.job)), (job) => tx.enqueue(job, null)),
  ]);
}

export async function notifyOfReservation(
  tx: Transaction,
  change: ReservationChange,
): Promise<void> {
  const news = newsOfReservation(tx, change);
  if (news.length > 0) await notify(tx, change.reservation.organizationId, () => news);
}

export function notifyOfCheckIn(tx: Transaction, row: ReservationRow): Promise<void> {
  const { id: reservationId, reference, productId, partnerId } = row;
  return notify(tx, row.organizationId, () => [
    ['CHECK_IN', { reservationId, reference }, { productId, partnerId }],
  ]);
}

export function notifyOfProduct(tx: Transaction, change: ProductChange): Promise<void> {
  return notify(tx, change.organizationId, () => newsOfProduct(tx, change));
}

export function notifyOfKeptSeats(tx: Transaction, change: AllotmentChange): Promise<void> {
  const { organizationId, productId, startDate: localDateStart, endDate: localDateEnd } = change;
  return notify(tx, organizationId, async () => {
    const isShown = and(eq(products.id, productId), eq(products.status, 'PUBLISHED'));
    if ((await tx.db.$count(products, isShown)) === 0) return [];
    return [['AVAILABILITY_UPDATE', { productId, localDateStart, localDateEnd }, { productId }]];
  });
}

export function notifyOfResourceRoom(tx: Transaction, change: RoomChange): Promise<void> {
  return notify(tx, change.organizationId, () =>
    change.products.map(({ productId, days }): News => [
      'AVAILABILITY_UPDATE',
      days ? { productId, localDateStart: days.from, localDateEnd: days.to } : { productId },
      { productId },
    ]),
  );
}

/** Media whose owner is not a product match no product, so no partner is notified. */
export async function notifyOfMedia(
  tx: Transaction,
  { organizationId, ownerId }: MediaChange,
): Promise<void> {
  if (organizationId) await notifyOfProduct(tx, { organizationId, productId: ownerId });
}

/**
 * Notifies a partner of each product that is added to or removed from its connection. When the
 * partner's prices change, it is notified of all its products.
 */
export function notifyOfTerms(
  tx: Transaction,
  before: ConnectionRow,
  after: ConnectionRow,
): Promise<void> {
  const { organizationId, partnerId } = before;
  const isRepriced =
    before.commissionRate !== after.commissionRate ||
    !isDeepStrictEqual(before.commissions, after.commissions) ||
    !isDeepStrictEqual(before.netPrices, after.netPrices);
  return notify(tx, organizationId, async () => {
    const published = await tx.db
      .select({ productId: products.id })
      .from(products)
      .where(and(eq(products.organizationId, organizationId), eq(products.status, 'PUBLISHED')));
    return published
      .filter(({ productId }) => {
        const [had, has] = [before, after].map(
          ({ productIds }) => productIds?.includes(productId) ?? true,
        );
        return had !== has || (has && isRepriced);
      })
      .map(({ productId }) => ['PRODUCT_UPDATE', { productId }, { productId, partnerId }]);
  });
}
