import { dutyNames } from '../../../kit/duties';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { accountTexts } from '../accounts/texts';
import { adminTexts } from './texts';

export function useAdminWording(): HistoryWording {
  const t = useTexts(adminTexts);
  const { name, firstName, lastName, phone } = useTexts(accountTexts).profile;
  const duties = coded(t.duties, useTexts(dutyNames));
  return {
    fields: { name, firstName, lastName, email: t.email, phone, duties },
    actions: t.happened,
  };
}
