import type { ExtraInput } from '../../../shared/offer/availability/schemas';
import { personRate, tariffFor } from '../../../shared/offer/pricing/choose-rates';
import type { Option } from '../../domains/channels/reselling/options';
import { lineOf } from '../../domains/channels/reselling/sent-details';
import type { PackageRow } from '../../schema/products';
import { loadPriced } from './products';
import type { AddonItem, Call } from './requests';

/** A product's add-ons and extra services. GetYourGuide knows each only by its description. */

const MOST_CHARACTERS = 50;

/** Names no package, so that the booking path refuses it as it does any extra that is not offered. */
const UNKNOWN = '00000000-0000-0000-0000-000000000000';

function extrasOf({ offer }: Option): PackageRow[] {
  return offer.packages.filter(({ type }) => type !== 'PRIMARY');
}

function nameOf({ name }: PackageRow): string | null {
  return lineOf(name, MOST_CHARACTERS);
}

function nameWithCode({ name, code }: PackageRow): string {
  return `${lineOf(name, MOST_CHARACTERS - code.length - 3)} (${code})`;
}

function isOnSale({ status }: PackageRow): boolean {
  return status === 'PUBLISHED';
}

export async function getAddons(call: Call): Promise<object> {
  const { option, next } = await loadPriced(call);
  if (!next) return { addons: [] };
  const { product, guestTypes, priceContracts } = option.offer;
  const { currency } = next.prices;
  const contracts = priceContracts.filter((each) => each.currency === currency);
  const extras = extrasOf(option).filter(isOnSale);
  return {
    addons: extras.flatMap((extra) => {
      const tariff = tariffFor(contracts, extra.id, next.occasion);
      if (!tariff) return [];
      // An add-on has one price there, so it is that of the first guest type, which takes it first.
      const [rate] =
        extra.type === 'EXTRA_SERVICE'
          ? tariff.rates
          : guestTypes.flatMap(({ type }) => personRate(tariff, type, product.minParty) ?? []);
      if (!rate) return [];
      const isAlone = extras.every((other) => other === extra || nameOf(other) !== nameOf(extra));
      const addonDescription = isAlone ? nameOf(extra) : nameWithCode(extra);
      return { addonType: 'OTHERS', addonDescription, retailPrice: rate.amount, currency };
    }),
  };
}

function idOf(option: Option, { addonDescription }: AddonItem): string {
  const sent = lineOf(addonDescription);
  const [only, another] = extrasOf(option)
    .filter(isOnSale)
    .filter((extra) => sent === null || [nameOf(extra), nameWithCode(extra)].includes(sent));
  return only && !another ? only.id : UNKNOWN;
}

export function extrasFor(option: Option, items: readonly AddonItem[]): ExtraInput[] {
  const quantities = new Map<string, number>();
  for (const item of items.filter(({ count }) => count > 0)) {
    const id = idOf(option, item);
    quantities.set(id, (quantities.get(id) ?? 0) + item.count);
  }
  return Array.from(quantities, ([packageId, quantity]) => ({ packageId, quantity }));
}
