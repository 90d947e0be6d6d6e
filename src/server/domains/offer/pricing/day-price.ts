import { createHash } from 'node:crypto';
import { CHANNELS } from '../../../../shared/channels';
import { covers, localDateAt } from '../../../../shared/dates';
import { formatDate } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import {
  type DayPrice,
  type DayPriceInput,
  type DayPriceQuery,
  ratesOfDay,
} from '../../../../shared/offer/pricing/day-price';
import type { Rate } from '../../../../shared/offer/pricing/rate';
import type { PriceContract } from '../../../../shared/offer/pricing/schemas';
import { MAX_PRIORITY } from '../../../../shared/offer/products/contract-fields';
import type { Transaction } from '../../../platform/context';
import { checkVersion, conflict, found, invalidAt } from '../../../platform/refusal';
import { packages } from '../../../schema/products';
import { packagesOf } from '../products/packages';
import { findPart, lockProduct } from '../products/record';
import { addPriceContract, deletePriceContract, updatePriceContract } from './edit-contract';
import { priceContractsOf } from './queries';

/** A day's own price is an ordinary price contract for that one day, above the others. */

/** Leaves room for the date in the contract's name. */
const LONGEST_NAME = 60;
/** Far above the priorities that people give, so that a later season neither ties with it nor hides it. */
const DAY_PRIORITY = 900;

const dayIsPast = fixedMessage('day_is_past', {
  en: 'This day is over, so its price cannot be changed.',
  tr: 'Bu gün geçti; fiyatı değiştirilemez.',
});
const nothingToStartFrom = fixedMessage('day_has_no_price', {
  en: 'No price contract prices this package on this day. Add a price contract first.',
  tr: 'Bu paketin bu gün için fiyat sözleşmesi yok. Önce bir fiyat sözleşmesi ekleyin.',
});
const mixedTerms = fixedMessage('day_price_mixed', {
  en: 'This day’s prices come from contracts with different currencies or tax rates. Edit those contracts.',
  tr: 'Bu günün fiyatları, para birimi veya vergi oranı farklı sözleşmelerden geliyor. O sözleşmeleri düzenleyin.',
});
const nothingToReset = fixedMessage('no_day_price', {
  en: 'This day has no price of its own, or no other price to go back to.',
  tr: 'Bu günün kendine özel bir fiyatı ya da dönülecek başka bir fiyatı yok.',
});
const oneAmountEach = defineMessage<{ rates: number }>('one_amount_for_each_rate', {
  en: ({ rates }) => `Give one amount for each of the day’s rates: ${rates} in all`,
  tr: ({ rates }) => `Günün her fiyatı için bir tutar girin: toplam ${rates}`,
});
const noHigherPriority = defineMessage<{ other: string }>('no_higher_priority', {
  en: ({ other }) =>
    `“${other}” has the highest priority there is, so no day’s price can beat it. Lower its priority first.`,
  tr: ({ other }) =>
    `“${other}” en yüksek önceliğe sahip; güne özel bir fiyat onun önüne geçemez. Önce önceliğini düşürün.`,
});

interface PricedDay {
  price: DayPrice;
  /** The contract of highest rank among those that price the day. */
  top: PriceContract | undefined;
  /** The same, if it is for that day alone. */
  own: PriceContract | undefined;
}

function priceDay(contracts: PriceContract[], packageId: string, day: DayPriceQuery): PricedDay {
  const { sources, rates } = ratesOfDay(contracts, packageId, day);
  const [top] = sources;
  const own = top?.startDate === top?.endDate ? top : undefined;
  const isMixed = sources.some(
    ({ currency, taxRate }) => currency !== top?.currency || taxRate !== top.taxRate,
  );
  const beneath = contracts.filter((each) => each !== own);
  const facts = {
    rates: isMixed ? [] : rates,
    currency: top?.currency ?? null,
    contracts: sources.map(({ id, name }) => ({ id, name })),
    isMixed,
    channel: top?.channel ?? null,
    otherChannels: CHANNELS.filter(
      (channel) =>
        channel !== day.channel &&
        ratesOfDay(contracts, packageId, { ...day, channel }).sources[0]?.channel,
    ),
    canReset: own !== undefined && ratesOfDay(beneath, packageId, day).rates.length > 0,
  };
  // Several contracts make up the answer, so its version is a digest and not a count.
  const digest = createHash('sha256').update(JSON.stringify(facts)).digest();
  return { price: { ...facts, version: (digest.readUInt32BE() >>> 2) + 1 }, top, own };
}

export async function getDayPrice(
  tx: Transaction,
  packageId: string,
  day: DayPriceQuery,
): Promise<DayPrice> {
  const key = await findPart(tx, packages, packageId);
  return priceDay(await priceContractsOf(tx, key), packageId, day).price;
}

/** The contract may price other packages too, and those keep their rates. */
async function replaceRates(
  tx: Transaction,
  contract: PriceContract,
  packageId: string,
  own: Rate[],
): Promise<void> {
  const { id, name, startDate, endDate, priority, currency, taxRate, channel, version } = contract;
  const rates = [...contract.rates.filter((rate) => rate.packageId !== packageId), ...own];
  if (rates.length === 0) return deletePriceContract(tx, id);
  const terms = { name, startDate, endDate, priority, currency, taxRate, channel };
  return updatePriceContract(tx, id, { ...terms, rates, version });
}

/** Above every rival, so that the new contract wins and ties with none. */
function priorityAbove(rivals: PriceContract[]): number {
  const highest = found(rivals.toSorted((a, b) => b.priority - a.priority));
  if (highest.priority >= MAX_PRIORITY) throw conflict(noHigherPriority({ other: highest.name }));
  return Math.max(DAY_PRIORITY, highest.priority + 1);
}

export async function setDayPrice(
  tx: Transaction,
  packageId: string,
  { amounts, version, ...day }: DayPriceInput,
): Promise<void> {
  const key = await findPart(tx, packages, packageId);
  const { timeZone } = await lockProduct(tx, key.productId);
  const { date } = day;
  if (date < localDateAt(tx.now, timeZone)) throw invalidAt('date', dayIsPast);
  const contracts = await priceContractsOf(tx, key);
  const { price, top, own } = priceDay(contracts, packageId, day);
  checkVersion(price, { version });

  if (amounts === null) {
    if (!own || !price.canReset) throw conflict(nothingToReset);
    return replaceRates(tx, own, packageId, []);
  }
  if (price.isMixed) throw conflict(mixedTerms);
  if (!top || price.rates.length === 0) throw conflict(nothingToStartFrom);
  if (amounts.length !== price.rates.length)
    throw invalidAt('amounts', oneAmountEach({ rates: price.rates.length }));
  if (price.rates.every(({ amount }, index) => amount === amounts[index])) return;

  const rates = price.rates.map((rate, index) => ({
    ...rate,
    amount: amounts[index] ?? rate.amount,
  }));
  if (own) return replaceRates(tx, own, packageId, rates);

  const { currency, taxRate, channel } = top;
  const sold = found((await packagesOf(tx, key)).filter(({ id }) => id === packageId));
  const rivals = contracts.filter(
    (each) =>
      each.channel === channel &&
      covers(each, date) &&
      each.rates.some((rate) => rate.packageId === packageId),
  );
  await addPriceContract(tx, key.productId, {
    name: `${formatDate(date, tx.language)} · ${Array.from(sold.name).slice(0, LONGEST_NAME).join('')}`,
    startDate: date,
    endDate: date,
    priority: priorityAbove(rivals),
    currency,
    taxRate,
    channel,
    rates,
  });
}
