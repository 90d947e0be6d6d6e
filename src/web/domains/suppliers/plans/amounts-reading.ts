import { useId } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useFormat } from '../../../kit/use-format';
import { planTexts } from './texts';

type Preview = Schemas['PackagePreview'];

/** The amounts that were first shown for a choice of package and quantity. */
export function useAmountsReading(
  choice: unknown,
  preview: Preview | undefined,
): Reading | undefined {
  const { amounts: t, periods } = useTexts(planTexts);
  const { money } = useFormat();
  const id = `${useId()} ${JSON.stringify(choice)}`;

  function describe({ totals, rate }: Preview): string {
    const lines = totals.map(
      ({ amount, currency }) =>
        `${amount < 0 ? t.totalCredit : t.totalCharge}: ${money(Math.abs(amount), currency)}`,
    );
    if (rate) lines.push(t.rate(money(rate.amount, rate.currency), periods[rate.period]));
    return lines.join('\n');
  }

  return useReading(
    preview && { id, version: preview.digest, facts: { amounts: describe(preview) } },
    { amounts: t.title },
  );
}
