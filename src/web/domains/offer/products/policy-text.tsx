import type { CancellationPolicy } from '../../../../shared/offer/products/booking-rules';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { sectionTexts } from './section-texts';

export function PolicyText({ policy }: { policy: CancellationPolicy }): string {
  const t = useTexts(sectionTexts).rules;
  const format = useFormat();
  return (
    policy
      .map(({ hoursBefore, refund }) => t.tier(hoursBefore, format.percent(refund)))
      .join('; ') || t.noRefund
  );
}
