import type { CancellationPolicy } from '../../../../shared/offer/products/booking-rules';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { sectionTexts } from './section-texts';

interface PolicyTextProps {
  policy: CancellationPolicy;
  /** The reservation that has this policy. */
  of?: { promisedStart: string | null; timeZone: string };
}

export function PolicyText({ policy, of }: PolicyTextProps): string {
  const t = useTexts(sectionTexts).rules;
  const format = useFormat();
  if (policy.length === 0) return t.noRefund;
  const tiers = policy.map(({ hoursBefore, refund }) =>
    t.tier(hoursBefore, format.percent(refund)),
  );
  const start = of?.promisedStart && t.countsFrom(format.instant(of.promisedStart, of.timeZone));
  return [...tiers, start].filter(Boolean).join('; ');
}
