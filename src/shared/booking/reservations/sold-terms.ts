import type { Offer } from '../../offer/availability/on-sale';
import { type Occasion, type Tariff, tariffFor } from '../../offer/pricing/choose-rates';
import type { Rate } from '../../offer/pricing/rate';
import type { QuoteLine } from '../../offer/pricing/schemas';
import type { GuestTypeCode } from '../../offer/products/enums';
import type { GuestTypeFields } from '../../offer/products/guest-types';
import type { CitizenDiscount } from '../../offer/products/schemas';

type SoldPackage = QuoteLine['package'] & { tariff: Tariff };

/** Everything that prices a change to a reservation, as it was when the reservation was sold. */
export interface SoldTerms {
  guestTypes: GuestTypeFields[];
  /** The smallest party is not kept: it limits new sales, and stops nobody from cancelling. */
  maxParty: number | null;
  citizenDiscount: CitizenDiscount | null;
  /** The primary package and each extra on offer, with all their tiers and sizes for that occasion. */
  packages: SoldPackage[];
  /** The `KEPT_PRICE` of each order that the reservation has had, so that going back restores it. */
  keptPrices: Record<string, number>;
}

type Priceable = Pick<Offer, 'product' | 'guestTypes' | 'packages' | 'priceContracts'>;

function guestTypeFields(guestType: GuestTypeFields): GuestTypeFields {
  const { type, minAge, maxAge, minHeight, maxHeight, strategy, takesSeat, needsAdult } = guestType;
  return { type, minAge, maxAge, minHeight, maxHeight, strategy, takesSeat, needsAdult };
}

/**
 * The terms on which a primary package sells today. Everything in them is in one currency: the one
 * that is given, or else that of the package's own price.
 */
export function termsOnOffer(
  offer: Priceable,
  packageId: string,
  occasion: Occasion,
  currency = tariffFor(offer.priceContracts, packageId, occasion)?.contract.currency,
): SoldTerms {
  const contracts = offer.priceContracts.filter((contract) => contract.currency === currency);
  const packages = offer.packages.flatMap(({ id, name, type, status }): SoldPackage[] => {
    const isOffered = id === packageId || (type !== 'PRIMARY' && status === 'PUBLISHED');
    const tariff = isOffered && tariffFor(contracts, id, occasion);
    if (!tariff) return [];
    const from = tariff.contract;
    const contract = {
      id: from.id,
      name: from.name,
      currency: from.currency,
      taxRate: from.taxRate,
    };
    return [{ id, name, type, tariff: { contract, rates: tariff.rates } }];
  });
  return {
    guestTypes: offer.guestTypes.map(guestTypeFields),
    maxParty: offer.product.maxParty,
    citizenDiscount: offer.product.citizenDiscount,
    packages,
    keptPrices: {},
  };
}

export function primaryOf({ packages }: SoldTerms): SoldPackage | undefined {
  return packages.find(({ type }) => type === 'PRIMARY');
}

/**
 * The rates that price a change. A party that shrinks below the lowest tier pays that tier, so that
 * a guest can always cancel.
 */
export function tariffOfChange({ tariff }: SoldPackage): Tariff {
  const lowestFirst = tariff.rates.toSorted((a, b) => a.minParty - b.minParty);
  return {
    ...tariff,
    rates: [...tariff.rates, ...lowestFirst.map((rate) => ({ ...rate, minParty: 1 }))],
  };
}

/** The guest types and extras that an order has. */
export interface Ordered {
  guestTypes: readonly GuestTypeCode[];
  packageIds: readonly string[];
}

/**
 * Adds from today's terms what the sold terms lack: a guest type, an extra, or the rate of a guest
 * type that had none. Nothing in the sold terms is replaced. With `ordered`, only what that order
 * needs is added.
 */
export function withMissingTerms(sold: SoldTerms, today: SoldTerms, ordered?: Ordered): SoldTerms {
  const isWanted = (type: GuestTypeCode): boolean => ordered?.guestTypes.includes(type) ?? true;
  const soldAs = (type: GuestTypeCode): GuestTypeFields | undefined =>
    sold.guestTypes.find((each) => each.type === type);
  const isOrdered = ({ id, type }: SoldPackage): boolean =>
    type === 'PRIMARY' || (ordered?.packageIds.includes(id) ?? true);

  function withNewRates(known: SoldPackage): SoldPackage {
    const now =
      known.type === 'PRIMARY'
        ? primaryOf(today)
        : today.packages.find(({ id }) => id === known.id);
    if (!now || !isOrdered(known)) return known;
    const { contract, rates } = known.tariff;
    const isNew = ({ guestType }: Rate): boolean =>
      !rates.some((rate) => rate.guestType === guestType) &&
      (!guestType || (isWanted(guestType) && soldAs(guestType)?.strategy !== 'FREE'));
    const from = now.tariff.contract;
    const added = now.tariff.rates.filter(isNew).map((rate) => ({ ...rate, from }));
    return { ...known, tariff: { contract, rates: [...rates, ...added] } };
  }

  const newExtras = today.packages.filter(
    (each) =>
      each.type !== 'PRIMARY' && isOrdered(each) && !sold.packages.some(({ id }) => id === each.id),
  );
  return {
    ...sold,
    // New types come last, so that a birth date is settled by the age bands that were sold.
    guestTypes: [
      ...sold.guestTypes,
      ...today.guestTypes.filter(({ type }) => isWanted(type) && !soldAs(type)),
    ],
    packages: [...sold.packages.map(withNewRates), ...newExtras],
  };
}
