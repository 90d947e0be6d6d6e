import type { CreditLimit } from '../../../../shared/channels/agents/schemas';
import { contentTexts } from '../../../kit/content/texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { peopleTexts } from '../agent-portal/people-texts';
import { quotaTexts } from '../../offer/quota/texts';
import { contractTexts, useWeekdayText } from '../../offer/seasons/texts';
import { useTermsWording } from '../selling-terms/wording';
import { allotmentTexts } from './allotment-texts';
import { agentTexts } from './texts';

export function useLimitsText(): (limits: CreditLimit[]) => string {
  const { noLimit } = useTexts(agentTexts);
  const format = useFormat();
  return (limits) =>
    limits.map(({ amount, currency }) => format.money(amount, currency)).join(' · ') || noLimit;
}

export function useAgentWording(): HistoryWording {
  const { fields, happened } = useTexts(agentTexts);
  const { invite, join } = useTexts(peopleTexts).happened;
  const allotment = useTexts(allotmentTexts);
  const quota = useTexts(quotaTexts).fields;
  const season = useTexts(contractTexts);
  const weekdayText = useWeekdayText();
  return {
    actions: { invite, join, ...happened },
    subjects: { Allotment: allotment.one },
    fields: {
      ...allotment.fields,
      startDate: season.fields.startDate,
      endDate: season.fields.endDate,
      startTimes: quota.startTimes,
      weekdays: {
        label: quota.weekdays,
        format: (days: number[]) => weekdayText(days) || season.everyDay,
      },
      ...fields,
      ...useTermsWording(),
      locale: coded(fields.locale, useTexts(contentTexts).locales),
      creditLimits: { label: fields.creditLimits, format: useLimitsText() },
    },
  };
}
