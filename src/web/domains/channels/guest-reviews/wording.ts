import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { guestReviewTexts } from './texts';

export function useGuestReviewWording(): HistoryWording {
  const t = useTexts(guestReviewTexts);
  const status = coded(useTexts(commonTexts).status, t.statuses);
  return { fields: { ...t.fields, status }, actions: t.happened };
}
