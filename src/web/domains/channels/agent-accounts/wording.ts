import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import type { Currency } from '../../../../shared/money';
import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { accountTexts } from './texts';

export function useAccountWording(): HistoryWording {
  const t = useTexts(accountTexts);
  const words = useTexts(ACCOUNT_WORDS);
  const common = useTexts(commonTexts);
  const format = useFormat();
  return {
    actions: t.happened,
    fields: {
      amount: {
        label: common.amount,
        format: ({ amount, currency }: { amount: number; currency: Currency }) =>
          format.money(amount, currency),
      },
      date: common.date,
      method: coded(t.transfer.method, words.methods),
      month: { label: words.month, format: (month: string) => format.month(month) },
    },
  };
}
