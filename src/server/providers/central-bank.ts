import {
  exchangeRateInput,
  FOREIGN_CURRENCIES,
  type LiraRates,
  RATE_UNIT,
} from '../../shared/accounting/exchange-rates/schemas';
import { localDate } from '../../shared/fields';
import { elementsIn, textsIn } from '../platform/xml';

export interface Bulletin {
  date: string;
  rates: LiraRates;
}

export type CentralBank = () => Promise<Bulletin>;

/** The day's selling rates of the Central Bank of Türkiye. */
export function centralBankAt(url: string): CentralBank {
  return async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(20_000) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Only ASCII parts of the reply are used, so its encoding does not matter.
    const xml = await response.text();
    const date = localDate.safeParse(
      elementsIn(xml, 'Tarih_Date')[0]?.attribs.Tarih?.split('.').reverse().join('-'),
    ).data;
    if (!date) throw new Error('The reply is not a bulletin');
    const rates: LiraRates = {};
    for (const element of elementsIn(xml, 'Currency')) {
      const { ForexSelling, Unit } = textsIn(element);
      const currency = FOREIGN_CURRENCIES.find((code) => code === element.attribs.CurrencyCode);
      const rate = Math.round((Number(ForexSelling) * RATE_UNIT) / Number(Unit));
      if (currency && exchangeRateInput.shape.rate.safeParse(rate).success) rates[currency] = rate;
    }
    return { date, rates };
  };
}
