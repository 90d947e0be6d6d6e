import { and, eq } from 'drizzle-orm';
import { wholePage, type Page } from '../../../../shared/api';
import type { Channel } from '../../../../shared/channels';
import { departuresOf, timingOf, type DepartureKey } from '../../../../shared/offer/quota/rules';
import { assessSale, type SaleRequest } from '../../../../shared/offer/availability/on-sale';
import {
  CALENDAR_PRODUCTS,
  type CalendarQuery,
  type Departure,
  type DepartureQuery,
  type QuoteReply,
} from '../../../../shared/offer/availability/schemas';
import {
  bandSales,
  cheapestOf,
  timeChoiceOf,
} from '../../../../shared/offer/availability/whole-day';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage } from '../../../platform/lists';
import { worded } from '../../../platform/refusal';
import { packages, products } from '../../../schema/products';
import { findPart, findProduct } from '../products/record';
import { atMost } from '../quota/many-departures';
import { nextFree } from './next-free';
import { loadOffer, type StoredOffer } from './offer';

export async function quoteSale(tx: Transaction, request: SaleRequest): Promise<QuoteReply> {
  const key = await findPart(tx, packages, request.packageId);
  const offer = await loadOffer(tx, key, { from: request.date, to: request.date });
  const { reasons, about, quote, seats, left } = assessSale(offer, request, tx.now, offer.takenIn);
  return {
    onSale: reasons.length === 0,
    reasons: reasons.map((reason) => worded(reason, tx.language)),
    nextFree:
      about.departure.length > 0 && about.order.length === 0
        ? await nextFree(tx, key, request)
        : [],
    quote: quote ?? null,
    seats,
    left,
  };
}

function describe(
  tx: Transaction,
  offer: StoredOffer,
  departure: DepartureKey,
  channel: Channel,
): Departure[] {
  const request = { ...departure, channel };
  const whole = assessSale(offer, request, tx.now, offer.takenIn);
  const bands = bandSales(offer, request, whole, tx.now, offer.takenIn);
  const { slot, reasons, quote, left } = cheapestOf(whole, bands);
  const sold = offer.packages.find(({ id }) => id === departure.packageId);
  if (!slot || !sold) return [];
  const { openingHours } = slot.contract;
  const { startsAt, lastEntryAt } = timingOf(departure, openingHours, offer.product.timeZone);

  return [
    {
      ...slot.pool,
      product: offer.product,
      package: sold,
      openingHours,
      timeChoice: timeChoiceOf(offer, whole),
      timeZone: offer.product.timeZone,
      startsAt,
      isPast: lastEntryAt <= tx.now,
      closed: slot.closed,
      sharedQuota: sold.sharedQuota,
      hasOwnCapacity: slot.hasOwnCapacity,
      sold: offer.soldOf(departure),
      taken: offer.takenIn(slot.pool),
      left,
      price: quote ? { amount: quote.total, currency: quote.currency } : null,
      onSale: reasons.length === 0,
      reasons: reasons.map((reason) => worded(reason, tx.language)),
    },
  ];
}

export async function listDepartures(
  tx: Transaction,
  packageId: string,
  query: DepartureQuery,
): Promise<Departure[]> {
  const offer = await loadOffer(tx, await findPart(tx, packages, packageId), query);
  return atMost(departuresOf(offer, [packageId], query)).flatMap((departure) =>
    describe(tx, offer, departure, query.channel),
  );
}

/** An archived package shows only where it still has guests. */
export async function readCalendar(
  tx: Transaction,
  query: CalendarQuery,
): Promise<Page<Departure> & { products: number }> {
  if (query.productId) await findProduct(tx, query.productId);
  const rows = tx.db
    .select({ organizationId: products.organizationId, productId: products.id })
    .from(products)
    .where(
      and(
        owned(tx, products.organizationId),
        filter(products.organizationId, query.organizationId),
        query.productId ? eq(products.id, query.productId) : eq(products.status, 'PUBLISHED'),
      ),
    );
  const keys = await listPage(tx, rows, {
    query: { page: query.page, pageSize: CALENDAR_PRODUCTS, sort: 'name' },
    sorts: { name: alphabetical(products.name) },
    id: products.id,
  });

  const items: Departure[] = [];
  for (const key of keys.items) {
    const offer = await loadOffer(tx, key, query);
    const archived = offer.packages
      .filter(({ status }) => status === 'ARCHIVED')
      .map(({ id }) => id);
    for (const departure of atMost(
      departuresOf(
        offer,
        offer.packages.map(({ id }) => id),
        query,
      ),
      items.length,
    )) {
      if (!archived.includes(departure.packageId) || offer.soldOf(departure) > 0)
        items.push(...describe(tx, offer, departure, query.channel));
    }
  }
  items.sort((a, b) => a.date.localeCompare(b.date) || (a.time ?? '').localeCompare(b.time ?? ''));
  return { ...wholePage(items), products: keys.total };
}
