import type { Rate } from '../../../../shared/offer/pricing/rate';
import { readTime } from '../../../kit/inputs/time-text';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useWeekdayText } from '../seasons/texts';
import { pricingTexts } from './texts';

export type Conditions = Omit<Rate, 'packageId' | 'guestType' | 'amount'>;

/** When a rate applies, in a few words; nothing for one that always does. */
export function useConditionsText(): (conditions: Conditions) => string {
  const t = useTexts(pricingTexts);
  const format = useFormat();
  const weekdayText = useWeekdayText();
  const timeText = (time: string | null): string =>
    time && readTime(time) === time ? format.time(time) : '?';

  return ({ label, groupSize, minParty, weekdays, fromTime, toTime }) =>
    [
      label,
      groupSize && t.holds(groupSize),
      minParty > 1 && t.tier(minParty),
      weekdayText(weekdays),
      (fromTime ?? toTime) && `${timeText(fromTime)}–${timeText(toTime)}`,
    ]
      .filter(Boolean)
      .join(' · ');
}
