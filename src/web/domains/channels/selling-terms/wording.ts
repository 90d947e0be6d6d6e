import type { NamedTerms, Season } from '../../../../shared/offer/pricing/selling-terms';
import type { HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { termsTexts } from './texts';

/** How a history words the fields of the terms. */
export function useTermsWording(): HistoryWording['fields'] {
  const { fields, rates } = useTexts(termsTexts);
  const { types } = useTexts(guestTypeTexts);
  const format = useFormat();
  const days = ({ from, to }: Season): string =>
    from && to ? ` (${format.date(from)} – ${format.date(to)})` : '';
  const rate = (row: NamedTerms['commissions'][number]): string =>
    `${row.name ?? rates.every}${days(row)}: ${format.percent(row.rate)}`;
  const price = (row: NamedTerms['netPrices'][number]): string =>
    `${row.name} · ${row.guestType ? types[row.guestType] : row.groupSize}${days(row)}: ${format.money(row.amount, row.currency)}`;
  return {
    products: fields.products,
    commissionRate: { label: fields.commissionRate, format: format.percent },
    commissions: {
      label: fields.commissions,
      format: (rows: NamedTerms['commissions']) => rows.map(rate).join('; '),
    },
    netPrices: {
      label: fields.netPrices,
      format: (rows: NamedTerms['netPrices']) => rows.map(price).join('; '),
    },
  };
}
