import { iso31661Alpha2ToAlpha3 } from 'iso-3166/1-a2-to-1-a3.js';
import { textIn } from '../../../shared/content/fields';
import { addDays } from '../../../shared/dates';
import { fixedMessage } from '../../../shared/message';
import { placeRequest } from '../../../shared/offer/availability/placing';
import { type Occasion, tariffFor } from '../../../shared/offer/pricing/choose-rates';
import { MAX_GUESTS } from '../../../shared/offer/products/enums';
import { departuresOf } from '../../../shared/offer/quota/rules';
import { assessForPartner } from '../../domains/channels/reselling/assess';
import { listOptions, loadOption, type Option } from '../../domains/channels/reselling/options';
import { type Prices, pricesOn } from '../../domains/channels/reselling/prices';
import { lineOf } from '../../domains/channels/reselling/sent-details';
import { whereaboutsOf } from '../../domains/channels/reselling/whereabouts';
import { findOrganization } from '../../domains/suppliers/organizations/record';
import type { Transaction } from '../../platform/context';
import { todayOf } from '../../platform/today';
import type { PackageRow, ProductRow } from '../../schema/products';
import { ProtocolError } from './errors';
import { categoryPrices, largestGroup } from './prices';
import type { Call } from './requests';

/** What GetYourGuide calls a product is one of Kervan's packages. */

const MOST_CHARACTERS = 512;
const DAYS_AHEAD = 366;

const unknownSupplier = fixedMessage('unknown_supplier', {
  en: 'These credentials serve no supplier with this id.',
  tr: 'Bu giriş bilgilerinin bu kimlikte bir tedarikçisi yok.',
});

function titleOf(product: ProductRow, { name }: PackageRow): string | null {
  return lineOf(`${textIn(product, 'title', 'EN') ?? product.name} – ${name}`, MOST_CHARACTERS);
}

function withoutDiacritics(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
}

function loadAsked(tx: Transaction, { reseller, id }: Call): Promise<Option> {
  const today = todayOf(tx);
  return loadOption(tx, reseller.connection, id, { from: today, to: today });
}

export async function listProducts({ reseller, id }: Call): Promise<object> {
  const { context, connection } = reseller;
  const supplierId = connection.organizationId;
  if (id.toLowerCase() !== supplierId) throw new ProtocolError('INVALID_SUPPLIER', unknownSupplier);
  return context.reading(async (tx) => ({
    supplierId,
    supplierName: (await findOrganization(tx, supplierId)).name,
    products: (await listOptions(tx, connection)).map((each) => ({
      productId: each.package.id,
      productTitle: titleOf(each.product, each.package),
    })),
  }));
}

export function getProduct(call: Call): Promise<object> {
  return call.reseller.context.reading(async (tx) => {
    const { offer, package: sold } = await loadAsked(tx, call);
    const { product } = offer;
    const { city, country } = (await whereaboutsOf(tx, product.organizationId))(product);
    return {
      supplierId: product.organizationId,
      productTitle: titleOf(product, sold),
      productDescription: lineOf(textIn(product, 'summary', 'EN'), MOST_CHARACTERS) ?? undefined,
      destinationLocation: {
        city: withoutDiacritics(city),
        country: iso31661Alpha2ToAlpha3[country] ?? country,
      },
      configuration: {
        participantsConfiguration: { min: product.minParty, max: product.maxParty ?? MAX_GUESTS },
      },
    };
  });
}

interface Priced {
  option: Option;
  /** Of the first departure with a price in the coming year. */
  next?: { occasion: Occasion; prices: Prices };
}

/** For the calls that want a price and name no day. */
export function loadPriced(call: Call): Promise<Priced> {
  const { context, connection } = call.reseller;
  return context.reading(async (tx) => {
    const option = await loadAsked(tx, call);
    const { offer, package: sold } = option;
    const today = todayOf(tx);
    const year = { from: today, to: addDays(today, DAYS_AHEAD) };
    for (const departure of departuresOf(offer, [sold.id], year)) {
      const { occasion } = placeRequest(offer, { ...departure, channel: 'PARTNER' });
      if (!tariffFor(offer.priceContracts, sold.id, occasion)) continue;
      const prices = pricesOn(connection, option, assessForPartner(offer, departure, tx.now));
      if (prices) return { option, next: { occasion, prices } };
    }
    return { option };
  });
}

export async function getPricingCategories(call: Call): Promise<object> {
  const { option, next } = await loadPriced(call);
  const { product, guestTypes } = option.offer;
  const prices = next ? categoryPrices(option, next.prices) : [];
  const priceOf = (wanted: string): object[] =>
    prices
      .filter(({ category }) => category === wanted)
      .map(({ price }) => ({ priceType: 'RETAIL_PRICE', price, currency: next?.prices.currency }));

  if (option.isPerGroup) {
    const largest = next && largestGroup(option, next.prices);
    const group = {
      category: 'GROUP',
      groupSizeMin: Math.min(product.minParty, largest ?? Infinity),
      groupSizeMax: largest ?? product.maxParty,
      bookingCategory: 'STANDARD',
      price: priceOf('GROUP'),
    };
    return { pricingCategories: [group] };
  }
  return {
    pricingCategories: guestTypes.map(({ type, minAge, maxAge, strategy }) => ({
      category: type,
      minTicketAmount: 0,
      maxTicketAmount: product.maxParty ?? MAX_GUESTS,
      ageFrom: minAge,
      ageTo: maxAge,
      // A guest who goes free is on the manifest all the same.
      bookingCategory: strategy === 'FREE' ? 'FREE_TICKET_REQUIRED' : 'STANDARD',
      price: priceOf(type),
    })),
  };
}
