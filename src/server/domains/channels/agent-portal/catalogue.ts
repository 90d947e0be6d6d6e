import { and, eq, exists, inArray, sql, type SQL } from 'drizzle-orm';
import { commissionOn } from '../../../../shared/booking/reservations/agent-commission';
import { completionOf } from '../../../../shared/booking/reservations/completion';
import {
  type AgentDay,
  type AgentDayQuery,
  type AgentDeparture,
  type AgentPrice,
  type AgentProduct,
  type AgentQuote,
  type AgentQuoteInput,
  PRODUCTS_IN_A_DAY,
} from '../../../../shared/channels/agent-portal/sale-schemas';
import { localeOf } from '../../../../shared/language';
import { assessSale, type Sale } from '../../../../shared/offer/availability/on-sale';
import {
  bandSales,
  cheapestOf,
  type QuoteOrder,
  timeChoiceOf,
} from '../../../../shared/offer/availability/whole-day';
import { termsOn } from '../../../../shared/offer/pricing/net-price';
import { type DepartureKey, departuresOf } from '../../../../shared/offer/quota/rules';
import { agentOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { found, worded } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { type AgentRow, agents } from '../../../schema/agents';
import { places } from '../../../schema/places';
import { packages, products } from '../../../schema/products';
import { pickUpPlaceColumns } from '../../booking/vouchers/trip-facts';
import { cheapestFirst } from '../../offer/availability/cheapest-first';
import { nextFree } from '../../offer/availability/next-free';
import { loadOffer, type StoredOffer } from '../../offer/availability/offer';
import type { ProductKey } from '../../offer/products/record';
import { atMost } from '../../offer/quota/many-departures';
import { findingsForAgent, forSupplier } from './for-supplier';

/**
 * What an agent may sell is found in its own scope. Seats and prices then take the supplier's, since
 * they follow from everyone's sales and from all its contracts. Only the answers leave that scope.
 */

const KEY = { organizationId: products.organizationId, productId: products.id };

function maySell(tx: Transaction): SQL | undefined {
  const isInTerms = sql`coalesce(${products.id} = any (${agents.productIds}), true)`;
  return and(
    owned(tx, products.organizationId),
    eq(products.status, 'PUBLISHED'),
    exists(
      tx.db
        .select({ id: agents.id })
        .from(agents)
        .where(and(owned(tx, agents.organizationId), isInTerms)),
    ),
  );
}

/** The product of a package that the agent may sell. */
export async function findSellable(tx: Transaction, packageId: string): Promise<ProductKey> {
  return found(
    await tx.db
      .select(KEY)
      .from(packages)
      .innerJoin(products, eq(products.id, packages.productId))
      .where(and(eq(packages.id, packageId), maySell(tx))),
  );
}

/** With its terms, which take the supplier's scope. */
export async function ownAgent(tx: Transaction): Promise<AgentRow> {
  return found(
    await tx.db
      .select()
      .from(agents)
      .where(eq(agents.id, agentOf(tx).id)),
  );
}

function priceOf(
  agent: AgentRow,
  offer: StoredOffer,
  { quote, occasion, about }: Sale,
): AgentPrice | null {
  if (!quote || about.status.length > 0) return null;
  const commission = commissionOn(quote, termsOn(agent, offer, occasion.date));
  return { amount: quote.total, commission, currency: quote.currency };
}

function reasonsOf({ language }: Transaction, { reasons }: Sale): AgentQuote['reasons'] {
  return findingsForAgent(reasons).map((reason) => worded(reason, language));
}

function describe(
  tx: Transaction,
  agent: AgentRow,
  offer: StoredOffer,
  departure: DepartureKey,
  order: QuoteOrder,
): AgentDeparture[] {
  const request = { ...departure, channel: 'DESK', agentId: agent.id } as const;
  const whole = assessSale(offer, request, tx.now, offer.takenIn);
  const sale = cheapestOf(whole, bandSales(offer, request, whole, tx.now, offer.takenIn), order);
  const sold = offer.packages.find(({ id }) => id === departure.packageId);
  if (!sale.slot || !sold || whole.lastEntryAt <= tx.now) return [];
  return [
    {
      ...departure,
      package: sold,
      openingHours: sale.slot.contract.openingHours,
      timeChoice: timeChoiceOf(offer, whole),
      isPricedByTime: Boolean(whole.prices),
      closed: sale.slot.closed,
      sharedQuota: sold.sharedQuota,
      strategy: sale.slot.pool.strategy,
      left: sale.left,
      onSale: sale.reasons.length === 0,
      reasons: reasonsOf(tx, sale),
      price: priceOf(agent, offer, sale),
    },
  ];
}

function publishedIn(offer: StoredOffer): StoredOffer['packages'] {
  return offer.packages.filter(({ status }) => status === 'PUBLISHED');
}

/** The products that the agent may sell, each with the day's departures that are still to come. */
export async function readDay(tx: Transaction, query: AgentDayQuery): Promise<AgentDay> {
  const rows = tx.db
    .select({ ...KEY, name: products.name })
    .from(products)
    .where(
      and(
        maySell(tx),
        matching(sql`fold(${products.name})`, query.q),
        filter(products.id, query.productId),
      ),
    );
  const { items: sellable, total } = await listPage(tx, rows, {
    query: { page: query.page, pageSize: PRODUCTS_IN_A_DAY, sort: 'name' },
    sorts: { name: alphabetical(products.name) },
    id: products.id,
  });

  const days = { from: query.date, to: query.to ?? query.date };
  return forSupplier(tx, async (supplier) => {
    const agent = await ownAgent(supplier);
    const items: AgentDay['items'] = [];
    for (const { name, ...key } of sellable) {
      const offer = await loadOffer(supplier, key, days);
      const order = await cheapestFirst(supplier, offer);
      const primaries = publishedIn(offer).filter(({ type }) => type === 'PRIMARY');
      const packageIds = primaries.map(({ id }) => id);
      const departures = await flatMapYielding(
        atMost(departuresOf(offer, packageIds, days)),
        (departure) => describe(supplier, agent, offer, departure, order),
      );
      items.push({ id: key.productId, name, departures });
    }
    return { items, total };
  });
}

/** For the forms. A product that the agent has sold stays readable after it may sell no more of it. */
export async function readProductForAgent(tx: Transaction, id: string): Promise<AgentProduct> {
  const key = found(
    await tx.db
      .select(KEY)
      .from(products)
      .where(and(eq(products.id, id), owned(tx, products.organizationId))),
  );
  return forSupplier(tx, async (supplier) => {
    const today = todayOf(tx);
    const offer = await loadOffer(supplier, key, { from: today, to: today });
    const { product, startPoints } = offer;
    const named = await supplier.db
      .select(pickUpPlaceColumns(localeOf(tx.language)))
      .from(places)
      .where(
        inArray(
          places.id,
          startPoints.map(({ placeId }) => placeId),
        ),
      );
    return {
      ...product,
      packages: [...publishedIn(offer)],
      guestTypes: [...offer.guestTypes],
      places: startPoints.flatMap(({ placeId, kind }) => {
        const place = named.find((each) => each.id === placeId);
        return place && kind !== 'END' ? { ...place, kind } : [];
      }),
      picksUp: product.transferType !== 'MEETING_POINT',
      hasCitizenDiscount: product.citizenDiscount !== null,
      isOnRequest: completionOf(product) === 'request',
    };
  });
}

export async function quoteForAgent(tx: Transaction, input: AgentQuoteInput): Promise<AgentQuote> {
  const key = await findSellable(tx, input.packageId);
  const request = { ...input, channel: 'DESK', agentId: agentOf(tx).id } as const;
  return forSupplier(tx, async (supplier) => {
    const offer = await loadOffer(supplier, key, { from: input.date, to: input.date });
    const sale = assessSale(offer, request, tx.now, offer.takenIn);
    const isOnlyTheDay =
      sale.reasons.length > 0 && sale.reasons.length === sale.about.departure.length;
    return {
      onSale: sale.reasons.length === 0,
      reasons: reasonsOf(tx, sale),
      price: priceOf(await ownAgent(supplier), offer, sale),
      left: sale.left,
      nextFree: isOnlyTheDay ? await nextFree(supplier, key, request) : [],
    };
  });
}
