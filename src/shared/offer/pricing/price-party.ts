import { includedTax, shareOf, spread, sumOf, type Currency } from '../../money';
import type { GuestTypeCode } from '../products/enums';
import type { GuestTypeFields } from '../products/guest-types';
import type { CitizenDiscount } from '../products/schemas';
import { cheapestSet } from './cheapest-set';
import {
  groupRates,
  personRate,
  tariffFor,
  type Occasion,
  type Tariff,
  type TariffRate,
} from './choose-rates';
import type { PriceContract, Quote, QuoteLine } from './schemas';

export interface PartyLine {
  guestType: GuestTypeFields;
  quantity: number;
  /** How many of these guests get the citizen discount. */
  citizens: number;
}

export interface Party {
  lines: PartyLine[];
  /** The guests who take a seat. Tiers, vehicles and a product's limits all count these. */
  size: number;
}

type SoldPackage = QuoteLine['package'];

/** An add-on has a guest type, and an extra service has none. */
export interface ExtraLine {
  package: SoldPackage;
  guestType: GuestTypeFields | null;
  quantity: number;
}

export interface Order extends Occasion {
  package: SoldPackage;
  party: Party;
  extras: ExtraLine[];
  citizenDiscount: CitizenDiscount | null;
  /** How many vehicles or boats are free, where the quota counts them. */
  mostUnits?: number;
  /** Leaves out the group sizes above this, where nothing so large is free. */
  largestGroup?: number;
  /** If given, the only source of rates, for the primary package and for extras. */
  tariffOf?: (packageId: string) => Tariff | undefined;
}

/**
 * Something in the order that has no rate. `contract` is absent when no contract prices the package
 * at all.
 */
export interface Unpriced {
  package: SoldPackage;
  contract?: string;
  guestType?: GuestTypeCode;
}

interface Item {
  line: Omit<QuoteLine, 'tax' | 'taxRate'>;
  taxRate: number;
  citizens?: number;
}

function charged(
  rule: QuoteLine['rule'],
  sold: SoldPackage,
  tariff: Tariff,
  rate: TariffRate,
  quantity: number,
): Item {
  const {
    packageId,
    guestType,
    amount: unitAmount,
    from: contract = tariff.contract,
    ...conditions
  } = rate;
  const source = { contract: { id: contract.id, name: contract.name }, rate: conditions };
  return {
    line: {
      rule,
      package: sold,
      guestType,
      ...source,
      quantity,
      unitAmount,
      amount: unitAmount * quantity,
    },
    taxRate: contract.taxRate,
  };
}

function free(
  sold: SoldPackage,
  { contract }: Tariff,
  guestType: GuestTypeCode,
  quantity: number,
): Item {
  return {
    line: {
      rule: 'FREE',
      package: sold,
      guestType,
      contract: null,
      rate: null,
      quantity,
      unitAmount: 0,
      amount: 0,
    },
    taxRate: contract.taxRate,
  };
}

function primaryItems(
  { package: sold, party, mostUnits, largestGroup = Infinity }: Order,
  tariff: Tariff,
): (Item | Unpriced)[] {
  const unpriced = (guestType: GuestTypeCode): Unpriced => ({
    package: sold,
    contract: tariff.contract.name,
    guestType,
  });
  const people = party.lines.flatMap(({ guestType: { type, strategy }, quantity, citizens }) => {
    if (strategy === 'PER_GROUP') return [];
    if (strategy === 'FREE') return free(sold, tariff, type, quantity);
    const rate = personRate(tariff, type, party.size);
    return rate
      ? { citizens, ...charged('PER_PERSON', sold, tariff, rate, quantity) }
      : unpriced(type);
  });

  const grouped = party.lines.find(({ guestType }) => guestType.strategy === 'PER_GROUP');
  if (!grouped) return people;
  const sizes = groupRates(tariff).filter(({ groupSize }) => (groupSize ?? 0) <= largestGroup);
  const set = [...cheapestSet(sizes, Math.max(party.size, 1), mostUnits)];
  const groups = set.map(([rate, count]) => charged('PER_GROUP', sold, tariff, rate, count));
  return [...(groups.length > 0 ? groups : [unpriced(grouped.guestType.type)]), ...people];
}

function extraItem(
  { package: sold, guestType, quantity }: ExtraLine,
  partySize: number,
  tariff?: Tariff,
): Item | Unpriced {
  if (!tariff) return { package: sold };
  const rate = guestType ? personRate(tariff, guestType.type, partySize) : tariff.rates[0];
  if (rate) return charged(guestType ? 'PER_PERSON' : 'PER_UNIT', sold, tariff, rate, quantity);
  if (guestType?.strategy === 'FREE') return free(sold, tariff, guestType.type, quantity);
  return { package: sold, contract: tariff.contract.name, guestType: guestType?.type };
}

/** The discount and the tax are each rounded once, on their total, and then spread over the lines. */
function totalled(items: Item[], currency: Currency, discount: CitizenDiscount | null): Quote {
  const discountable = items.map(({ line, citizens = 0 }) => (line.unitAmount ?? 0) * citizens);
  const discounts = spread(shareOf(sumOf(discountable), discount?.rate ?? 0), discountable);
  const net = items.map(({ line }, index) => line.amount - (discounts[index] ?? 0));

  const taxRates = [...new Set(items.map(({ taxRate }) => taxRate))];
  const taxes = taxRates.map((rate) => {
    const taxed = net.map((amount, index) => (items[index]?.taxRate === rate ? amount : 0));
    return spread(includedTax(sumOf(taxed), rate), taxed);
  });

  const lines = items.flatMap(({ line, citizens, taxRate }, index): QuoteLine[] => {
    const priced = { taxRate, tax: sumOf(taxes.map((parts) => parts[index] ?? 0)), ...line };
    if (!citizens) return [priced];
    const off = {
      quantity: citizens,
      unitAmount: null,
      amount: 0 - (discounts[index] ?? 0),
      tax: 0,
    };
    return [priced, { ...priced, rule: 'CITIZEN_DISCOUNT', contract: null, rate: null, ...off }];
  });
  const idChecks = sumOf(items.map(({ citizens = 0 }) => citizens));
  return {
    currency,
    lines,
    total: sumOf(net),
    tax: sumOf(taxes.flat()),
    taxRate: taxRates.length === 1 ? (taxRates[0] ?? null) : null,
    citizenDiscount: discount && idChecks > 0 ? { ...discount, idChecks } : null,
  };
}

/** Prices an order. An item with no rate is not on sale; it is never treated as free. */
export function priceOrder(
  contracts: readonly PriceContract[],
  order: Order,
): { quote: Quote } | { unpriced: Unpriced[] } {
  // Currencies are never added together, so everything added to a price must be in that price's
  // currency.
  function tariffOf({ id }: SoldPackage, only?: Currency): Tariff | undefined {
    if (order.tariffOf) return order.tariffOf(id);
    return tariffFor(
      contracts.filter((contract) => contract.currency === (only ?? contract.currency)),
      id,
      order,
    );
  }

  const tariff = tariffOf(order.package);
  if (!tariff) return { unpriced: [{ package: order.package }] };
  const { currency } = tariff.contract;
  const items = [
    ...primaryItems(order, tariff),
    ...order.extras.map((extra) =>
      extraItem(extra, order.party.size, tariffOf(extra.package, currency)),
    ),
  ];

  const unpriced = items.filter((item): item is Unpriced => !('line' in item));
  return unpriced.length > 0
    ? { unpriced }
    : { quote: totalled(items as Item[], currency, order.citizenDiscount) };
}
