import { dutyNames } from '../../../kit/duties';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { adminTexts } from './texts';

export function useAdminWording(): HistoryWording {
  const t = useTexts(adminTexts);
  return { fields: { duties: coded(t.duties, useTexts(dutyNames)) }, actions: t.happened };
}
