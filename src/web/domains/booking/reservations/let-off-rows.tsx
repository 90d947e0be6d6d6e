import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isLetOff } from '../../../../shared/booking/reservations/adjustments';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { adjustmentTexts } from '../../offer/availability/adjustment-texts';

/** A row of the bill for each goodwill, write-off and platform's code. The other adjustments are lines of the quote. */
export function useLetOffRows({
  adjustments,
  currency,
  promoCode,
}: Schemas['Reservation']): [ReactNode, string][] {
  const { kinds } = useTexts(adjustmentTexts);
  const format = useFormat();
  return adjustments
    .filter((each) => (isLetOff(each) || each.kind === 'PLATFORM_CODE') && each.amount !== 0)
    .map(({ kind, amount, reason }) => [
      <>
        {kinds[kind]}
        <Text size="xs" c="dimmed">
          {kind === 'PLATFORM_CODE' ? promoCode?.code : reason}
        </Text>
      </>,
      format.money(amount, currency),
    ]);
}
