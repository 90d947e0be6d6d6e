import { completionOf } from '../../../shared/booking/reservations/completion';
import { localDateAt } from '../../../shared/dates';
import { GUEST_TYPE_NAMES } from '../../../shared/offer/products/enums';
import { packageNameIn } from '../../../shared/offer/products/packages';
import { GUEST_WORDS } from '../../../shared/booking/reservations/guest-words';
import { sortedSet } from '../../../shared/fields';
import { inE164 } from '../../../shared/phone';
import { findOrganization } from '../../domains/suppliers/organizations/record';
import { endpointOf } from '../../domains/channels/partners/connection-queries';
import type { Transaction } from '../../platform/context';
import { todayOf } from '../../platform/today';
import { isSoldThrough } from '../../schema/partners';
import { type GuestTypeRow, type PackageRow, products } from '../../schema/products';
import type { Call } from './call';
import { cancellationCutoffOf } from './cancellation-cutoff';
import { findSold, type Listed, loadListed, optionsOnSale } from './catalogue';
import { productContentOf } from './content';
import { pickUpFieldsOf, withPickUpPoints } from './pick-up-points';
import { comingContracts, isPerBooking, lowestPrices } from './pricing';

export const DELIVERY_METHODS = ['VOUCHER'];

const OLDEST = 120;

export function presentUnit(
  { capabilities, connection, locale }: Call,
  listed: Listed,
  option: PackageRow,
  unit: GuestTypeRow,
  today: string,
): object {
  const { id, type, minAge, maxAge, minHeight, maxHeight } = unit;
  const adults = listed.units.filter((each) => ['ADULT', 'SENIOR'].includes(each.type));
  return {
    id,
    internalName: GUEST_TYPE_NAMES.en[type],
    reference: type,
    type,
    requiredContactFields: [],
    restrictions: {
      minAge,
      maxAge: maxAge ?? OLDEST,
      idRequired: type === 'STUDENT',
      minQuantity: null,
      maxQuantity: null,
      paxCount: Number(unit.takesSeat),
      accompaniedBy: unit.needsAdult ? adults.map((each) => each.id) : [],
      ...((minHeight ?? maxHeight) && {
        minHeight: minHeight ?? undefined,
        maxHeight: maxHeight ?? undefined,
        heightUnit: 'cm',
      }),
    },
    ...(capabilities.includes('octo/pricing') &&
      !isPerBooking(listed) && {
        pricingFrom: lowestPrices(connection, listed, today, option.id, unit),
      }),
    ...(capabilities.includes('octo/content') && {
      title: GUEST_WORDS[locale].types[type],
      shortDescription: `${minAge}${maxAge === null ? '+' : `–${maxAge}`}`,
      features: [],
    }),
  };
}

export function presentOption(
  call: Call,
  listed: Listed,
  option: PackageRow,
  today: string,
): object {
  const { product, quotaContracts, retimings } = listed.offer;
  const times = quotaContracts
    .filter(
      ({ packageIds, endDate, openingHours }) =>
        packageIds.includes(option.id) && endDate >= today && !openingHours,
    )
    .flatMap(({ startTimes }) => startTimes);
  const retimed = retimings.flatMap(({ date, time, movedFrom }) =>
    date >= today && times.includes(movedFrom) ? time : [],
  );
  return {
    id: option.id,
    default: option.id === optionsOnSale(listed)[0]?.id,
    internalName: option.name,
    reference: option.code,
    availabilityLocalStartTimes: sortedSet([...times, ...retimed]),
    ...cancellationCutoffOf(listed, option.id, today),
    requiredContactFields: [],
    restrictions: { minUnits: product.minParty, maxUnits: product.maxParty },
    units: listed.units.map((unit) => presentUnit(call, listed, option, unit, today)),
    ...pickUpFieldsOf(call, listed),
    ...(call.capabilities.includes('octo/pricing') &&
      isPerBooking(listed) && {
        pricingFrom: lowestPrices(call.connection, listed, today, option.id),
      }),
    ...(call.capabilities.includes('octo/content') && {
      title: packageNameIn(option, call.locale),
      durationMinutesFrom: option.durationMinutes ?? 0,
      durationMinutesTo: null,
    }),
  };
}

export async function presentProduct(tx: Transaction, call: Call, listed: Listed): Promise<object> {
  const { product, quotaContracts } = listed.offer;
  const today = localDateAt(tx.now, product.timeZone);
  const coming = quotaContracts.filter(({ endDate }) => endDate >= today);
  const currencies = [...new Set(comingContracts(listed, today).map(({ currency }) => currency))];
  const isInstant = completionOf(product) === 'confirm';
  return {
    id: product.id,
    internalName: product.name,
    reference: product.code,
    locale: product.contentLanguage.toLowerCase(),
    timeZone: product.timeZone,
    allowFreesale: false,
    instantConfirmation: isInstant,
    instantDelivery: isInstant,
    availabilityRequired: true,
    availabilityType:
      coming.length > 0 && coming.every(({ openingHours }) => openingHours)
        ? 'OPENING_HOURS'
        : 'START_TIME',
    deliveryFormats: ['QRCODE'],
    deliveryMethods: DELIVERY_METHODS,
    redemptionMethod: 'DIGITAL',
    options: optionsOnSale(listed).map((option) => presentOption(call, listed, option, today)),
    ...(call.capabilities.includes('octo/pricing') && {
      defaultCurrency: currencies[0],
      availableCurrencies: currencies,
      pricingPer: isPerBooking(listed) ? 'BOOKING' : 'UNIT',
    }),
    ...(call.capabilities.includes('octo/content') &&
      (await productContentOf(tx, listed, call.locale))),
  };
}

function readProductFor(call: Call, productId: string): Promise<object> {
  return call.context.transaction(async (tx) => {
    const today = todayOf(tx);
    const key = await findSold(tx, call, productId);
    const listed = await loadListed(tx, key, { from: today, to: today });
    return presentProduct(tx, call, await withPickUpPoints(tx, call, listed));
  });
}

export function getOctoProduct(call: Call): Promise<object> {
  return readProductFor(call, call.parameter);
}

export async function getOctoProducts(call: Call): Promise<object[]> {
  const sold = await call.context.transaction(({ db }) =>
    db
      .select({ id: products.id })
      .from(products)
      .where(isSoldThrough(call.connection))
      .orderBy(products.code),
  );
  const all = [];
  // A transaction for each, so that a long catalogue holds no connection for long.
  for (const { id } of sold) all.push(await readProductFor(call, id));
  return all;
}

export function getSupplier({ context, connection, capabilities }: Call): Promise<object> {
  return context.transaction(async (tx) => {
    const { id, name, website, manager, city, country } = await findOrganization(
      tx,
      connection.organizationId,
    );
    return {
      id,
      name,
      endpoint: endpointOf(tx, 'OCTO'),
      contact: {
        website,
        email: manager.email,
        telephone: inE164(manager.phone),
        address: `${city}, ${country}`,
      },
      ...(capabilities.includes('octo/content') && { shortDescription: null, media: [] }),
    };
  });
}
