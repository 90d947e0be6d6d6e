import { formatDeskRate } from '../../../../shared/payments/cash/rates';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { tenderTexts } from './texts';

/** Says what changed hands, and at which rate. */
export function useTenderWords(): (tender: Schemas['Tender']) => string {
  const t = useTexts(tenderTexts);
  const language = useLanguage();
  const format = useFormat();
  return ({ handed, currency, rate, change }) => {
    const amount = format.money(handed, currency);
    const words = change ? t.handed(amount, format.money(change.amount, change.currency)) : amount;
    return rate ? `${words} (${formatDeskRate(rate, language)})` : words;
  };
}
