import { useId } from 'react';
import type { CancelledDeparture } from '../../../../shared/operations/departure-cancellations/schemas';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useFormat } from '../../../kit/use-format';
import { cancellationTexts } from './texts';

/** The reservations that were first shown for these departures, each as a fact of its own. */
export function usePlanReading(
  departures: CancelledDeparture[],
  { reservations }: Schemas['CancellationPreview'],
  isPlaceholder: boolean,
): Reading | undefined {
  const t = useTexts(cancellationTexts);
  const { guestCount } = useTexts(MANIFEST_WORDS);
  const { money } = useFormat();
  const id = `${useId()} ${JSON.stringify(departures)}`;
  const facts = Object.fromEntries(
    reservations.map((row) => [
      `reservations.${row.id}`,
      [
        row.reference,
        row.name,
        row.checkedIn > 0 ? t.checkedIn(row.checkedIn, row.guestCount) : guestCount(row.guestCount),
        row.refund > 0 ? t.refund(money(row.refund, row.currency)) : t.noRefund,
      ].join(' · '),
    ]),
  );
  const version = JSON.stringify(reservations);
  return useReading(isPlaceholder ? undefined : { id, version, facts }, {
    reservations: t.reservations,
  });
}
