import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { NotificationType } from '../../../../shared/channels/partners/schemas';
import type { Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import type { Happening, HistorySubject, Observer } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import {
  type ConnectionRow,
  connections,
  partners,
  webhookDeliveries,
  webhooks,
} from '../../../schema/partners';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { deliverWebhooks } from './deliver-webhooks';

/** Turns what enters the history into notifications. They name what changed, and hold nobody's data. */

type News = [
  type: NotificationType,
  data: Record<string, string>,
  about: { productId: string; partnerId?: string | null },
];

const PRODUCT_PARTS: Subject[] = [
  'Product',
  'Package',
  'GuestType',
  'PriceContract',
  'QuotaContract',
  'Media',
];
const CHANGING_SEATS = ['create', 'cancel', 'reject', 'move', 'change'];

async function newsOfReservation(
  tx: Transaction,
  id: string,
  { action, before }: Happening,
): Promise<News[]> {
  const row = found(await tx.db.select().from(reservations).where(eq(reservations.id, id)));
  const { productId, partnerId, partnerUuid: uuid } = row;
  const dates = CHANGING_SEATS.includes(action)
    ? new Set([row.date, (before?.date as string | undefined) ?? row.date])
    : [];
  return [
    ...(uuid && partnerId
      ? [['BOOKING_UPDATE', { uuid }, { productId, partnerId }] satisfies News]
      : []),
    ...[...dates].map((date): News => [
      'AVAILABILITY_UPDATE',
      { productId, localDateStart: date, localDateEnd: date },
      { productId },
    ]),
  ];
}

async function newsOfProduct(
  tx: Transaction,
  { subject, id, rootId: productId = id }: HistorySubject,
  { before }: Happening,
): Promise<News[]> {
  const [product] = await tx.db
    .select({ status: products.status })
    .from(products)
    .where(eq(products.id, productId));
  if (product?.status !== 'PUBLISHED' && !(subject === 'Product' && before?.status === 'PUBLISHED'))
    return [];
  const types: NotificationType[] = subject.endsWith('Contract')
    ? ['PRODUCT_UPDATE', 'AVAILABILITY_UPDATE']
    : ['PRODUCT_UPDATE'];
  return types.map((type) => [type, { productId }, { productId }]);
}

async function notify(
  tx: Transaction,
  organizationId: string,
  readNews: () => Promise<News[]>,
): Promise<void> {
  const listeners = await tx.db
    .select({
      webhookId: webhooks.id,
      types: webhooks.types,
      partnerId: connections.partnerId,
      productIds: connections.productIds,
    })
    .from(webhooks)
    .innerJoin(connections, eq(connections.id, webhooks.connectionId))
    .innerJoin(partners, and(eq(partners.id, connections.partnerId), eq(partners.active, true)))
    .where(eq(webhooks.organizationId, organizationId));
  if (listeners.length === 0) return;

  const news = await readNews();
  const values = news.flatMap(([type, data, { productId, partnerId }]) =>
    listeners
      .filter(
        (each) =>
          each.types.includes(type) &&
          (partnerId
            ? each.partnerId === partnerId
            : (each.productIds?.includes(productId) ?? true)),
      )
      .map(({ webhookId }) => ({
        organizationId,
        webhookId,
        type,
        data,
        dueAt: tx.now,
        createdAt: tx.now,
      })),
  );
  if (values.length === 0) return;
  await tx.db.insert(webhookDeliveries).values(values).onConflictDoNothing();
  await tx.enqueue(deliverWebhooks, null);
}

export const notifyPartners: Observer = async (tx, about, happening) => {
  const { organizationId, subject } = about;
  if (!organizationId) return;
  if (subject === 'Reservation')
    await notify(tx, organizationId, () => newsOfReservation(tx, about.id, happening));
  else if (PRODUCT_PARTS.includes(subject))
    await notify(tx, organizationId, () => newsOfProduct(tx, about, happening));
};

/** Of each product that the partner gains or loses, and of all that it has when its prices change. */
export function notifyOfTerms(
  tx: Transaction,
  before: ConnectionRow,
  after: ConnectionRow,
): Promise<void> {
  const { organizationId, partnerId } = before;
  const isRepriced =
    before.commissionRate !== after.commissionRate ||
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
