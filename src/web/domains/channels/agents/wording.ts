import type { CreditLimit } from '../../../../shared/channels/agents/schemas';
import { contentTexts } from '../../../kit/content/texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { peopleTexts } from '../agent-portal/people-texts';
import { useTermsWording } from '../selling-terms/wording';
import { agentTexts } from './texts';

export function useLimitsText(): (limits: CreditLimit[]) => string {
  const { noLimit } = useTexts(agentTexts);
  const format = useFormat();
  return (limits) =>
    limits.map(({ amount, currency }) => format.money(amount, currency)).join(' · ') || noLimit;
}

export function useAgentWording(): HistoryWording {
  const { fields } = useTexts(agentTexts);
  const { invite, join } = useTexts(peopleTexts).happened;
  return {
    actions: { invite, join },
    fields: {
      ...fields,
      ...useTermsWording(),
      locale: coded(fields.locale, useTexts(contentTexts).locales),
      creditLimits: { label: fields.creditLimits, format: useLimitsText() },
    },
  };
}
