import { and, between, eq, exists, gt, isNull, or, type SQL } from 'drizzle-orm';
import { wholePage } from '../../../../shared/api';
import { departuresOf, timingOf, type DepartureKey } from '../../../../shared/offer/quota/rules';
import {
  assessSale,
  type Sale,
  type SaleRequest,
} from '../../../../shared/offer/availability/on-sale';
import { resourcesShort, seatsKept } from '../../../../shared/offer/availability/reasons';
import { unmetNeeds } from '../../../../shared/offer/resources/room';
import type { Finding } from '../../../../shared/message';
import {
  CALENDAR_PRODUCTS,
  type Calendar,
  type CalendarQuery,
  type Departure,
  type PackageDepartureQuery,
  type QuoteReply,
} from '../../../../shared/offer/availability/schemas';
import {
  bandSales,
  cheapestOf,
  type QuoteOrder,
  timeChoiceOf,
} from '../../../../shared/offer/availability/whole-day';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { worded } from '../../../platform/refusal';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { packages, products } from '../../../schema/products';
import { pools, seatClaims } from '../../../schema/quota';
import { findPart, findProduct } from '../products/record';
import { atMost } from '../quota/many-departures';
import { cheapestFirst } from './cheapest-first';
import { nextFree } from './next-free';
import { loadOffer, type StoredOffer } from './offer';

const MOST_NAMED = 8;

function resourcesInTheWay(tx: Transaction, { carried, slot }: Sale): Finding[] {
  if (!slot || !carried || carried.fits) return [];
  const { outing, party } = carried;
  return unmetNeeds(outing, party).map(({ resourceIds }) => {
    const all = resourceIds.flatMap((id) => outing.fleet.resources[id]?.name ?? []).sort();
    const names = [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ['…'] : [])];
    return {
      message: resourcesShort({ names: names.join(', ') }),
      fix: tx.actor.ability.can('read', 'Resource')
        ? `/resources/day?date=${slot.pool.date}`
        : undefined,
    };
  });
}

/** Where too few seats are left, staff also learn whom the others are kept for, and which resources are short. */
function reasonsForStaff(
  tx: Transaction,
  { product: { timeZone } }: StoredOffer,
  sale: Sale,
  agentId: SaleRequest['agentId'],
): QuoteReply['reasons'] {
  const { reasons, kept } = sale;
  const isFull = reasons.some(({ message }) => message.code === 'sold_out');
  const inTheWay = isFull ? kept.filter(({ agent }) => agent.id !== agentId) : [];
  const allotments = inTheWay.map(({ agent, seats, until }) => ({
    message: seatsKept({ seats, agent: agent.name, until: until.toISOString(), timeZone }),
    fix: tx.actor.ability.can('read', 'Allotment')
      ? `/agents/${agent.id}?tab=allotments`
      : undefined,
  }));
  return [...reasons, ...allotments, ...resourcesInTheWay(tx, sale)].map((reason) =>
    worded(reason, tx.language),
  );
}

export async function quoteSale(tx: Transaction, request: SaleRequest): Promise<QuoteReply> {
  const key = await findPart(tx, packages, request.packageId);
  const offer = await loadOffer(tx, key, { from: request.date, to: request.date });
  const sale = assessSale(offer, request, tx.now, offer.takenIn);
  const { reasons, about, quote, seats, left } = sale;
  return {
    onSale: reasons.length === 0,
    reasons: reasonsForStaff(tx, offer, sale, request.agentId),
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
  way: Pick<SaleRequest, 'channel' | 'isWalkUp' | 'agentId'>,
  order: QuoteOrder,
): Departure[] {
  const request = { ...departure, ...way };
  const whole = assessSale(offer, request, tx.now, offer.takenIn);
  const bands = bandSales(offer, request, whole, tx.now, offer.takenIn);
  const sale = cheapestOf(whole, bands, order);
  const { slot, reasons, quote, left, kept } = sale;
  const sold = offer.packages.find(({ id }) => id === departure.packageId);
  if (!slot || !sold) return [];
  const { openingHours } = slot.contract;
  const { startsAt, lastEntryAt } = timingOf(departure, openingHours, offer.product.timeZone);

  return [
    {
      product: offer.product,
      package: sold,
      movedFrom: (slot.contractTime !== departure.time && slot.contractTime) || undefined,
      openingHours,
      timeChoice: timeChoiceOf(offer, whole),
      isPricedByTime: Boolean(whole.prices),
      timeZone: offer.product.timeZone,
      startsAt,
      isPast: lastEntryAt <= tx.now,
      closed: slot.closed,
      sharedQuota: sold.sharedQuota,
      hasOwnCapacity: slot.hasOwnCapacity,
      sold: offer.soldOf(departure),
      taken: offer.takenIn(slot.pool),
      left,
      kept,
      price: quote ? { amount: quote.total, currency: quote.currency } : null,
      onSale: reasons.length === 0,
      reasons: reasonsForStaff(tx, offer, sale, way.agentId),
      // Last, because Node 20 gives each object that begins with a spread a shape of its own, which is slow.
      ...slot.pool,
    },
  ];
}

export async function listDepartures(
  tx: Transaction,
  packageId: string,
  query: PackageDepartureQuery,
): Promise<Departure[]> {
  const offer = await loadOffer(tx, await findPart(tx, packages, packageId), query);
  const order = await cheapestFirst(tx, offer);
  return flatMapYielding(atMost(departuresOf(offer, [packageId], query)), (departure) =>
    describe(
      tx,
      offer,
      departure,
      { channel: query.channel, isWalkUp: Boolean(query.walkUp), agentId: query.agentId },
      order,
    ),
  );
}

const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

function hasGuestsOn(tx: Transaction, { from, to }: CalendarQuery): SQL {
  return exists(
    tx.db
      .select({ id: pools.id })
      .from(pools)
      .innerJoin(seatClaims, eq(seatClaims.poolId, pools.id))
      .where(
        and(
          eq(pools.organizationId, products.organizationId),
          eq(pools.productId, products.id),
          between(pools.date, from, to),
          or(isNull(seatClaims.expiresAt), gt(seatClaims.expiresAt, tx.now)),
        ),
      ),
  );
}

/**
 * An archived package shows only where it still has guests. So does a product that is not published,
 * unless the calendar is its own.
 */
export async function readCalendar(tx: Transaction, query: CalendarQuery): Promise<Calendar> {
  if (query.productId) await findProduct(tx, query.productId);
  const rows = tx.db
    .select({
      organizationId: products.organizationId,
      productId: products.id,
      name: products.name,
    })
    .from(products)
    .where(
      and(
        owned(tx, products.organizationId),
        filter(products.organizationId, query.organizationId),
        matching(products.searchText, query.q),
        query.productId
          ? eq(products.id, query.productId)
          : or(eq(products.status, 'PUBLISHED'), hasGuestsOn(tx, query)),
      ),
    );
  const keys = await listPage(tx, rows, {
    query: { page: query.page, pageSize: CALENDAR_PRODUCTS, sort: 'name' },
    sorts: { name: alphabetical(products.name) },
    id: products.id,
  });

  let items: Departure[] = [];
  for (const key of keys.items) {
    const offer = await loadOffer(tx, key, query);
    const order = await cheapestFirst(tx, offer);
    const isWithdrawn = !query.productId && offer.product.status !== 'PUBLISHED';
    const onlyIfBooked = offer.packages
      .filter(({ status }) => isWithdrawn || status === 'ARCHIVED')
      .map(({ id }) => id);
    const packageIds = offer.packages.map(({ id }) => id);
    const departures = atMost(departuresOf(offer, packageIds, query), items.length);
    items = items.concat(
      await flatMapYielding(departures, (departure) =>
        onlyIfBooked.includes(departure.packageId) && offer.soldOf(departure) === 0
          ? []
          : describe(
              tx,
              offer,
              departure,
              { channel: query.channel, agentId: query.agentId },
              order,
            ),
      ),
    );
  }
  items.sort((a, b) => inOrder(a.date, b.date) || inOrder(a.time ?? '', b.time ?? ''));
  return {
    ...wholePage(items),
    products: keys.total,
    rows: keys.items.map(({ productId, name }) => ({ id: productId, name })),
  };
}
