import { INTL_LOCALES } from '../../../../shared/format';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import type { DayLoad } from './day-load';
import { saleTexts } from './texts';

interface DayWords {
  /** The price in few characters, or in one word why the day is not on sale. */
  brief: (load: DayLoad) => string;
  /** What is left and its price, or why the day is not on sale. */
  inFull: (load: DayLoad) => string;
}

export function useDayWords(): DayWords {
  const t = useTexts(saleTexts);
  const format = useFormat();
  const locale = INTL_LOCALES[useLanguage()];
  return {
    brief({ state, price }) {
      if (state === 'past') return '';
      if (state !== 'open') return t.short[state];
      if (!price) return '';
      return (price.amount / 100).toLocaleString(locale, {
        style: 'currency',
        currency: price.currency,
        currencyDisplay: 'narrowSymbol',
        trailingZeroDisplay: 'stripIfInteger',
      });
    },
    inFull({ state, left, price }) {
      if (state !== 'open')
        return { full: t.soldOut, closed: t.closed, off: t.notOnSale, past: t.tooLate }[state];
      const from = price && t.fromPrice(format.money(price.amount, price.currency));
      return [left === null ? t.noLimit : t.left(left), from].filter(Boolean).join(', ');
    },
  };
}
