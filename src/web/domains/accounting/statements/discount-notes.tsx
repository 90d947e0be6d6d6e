import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { discountNotes, type Discounts } from '../../../../shared/accounting/ledger/discounts';
import type { Currency } from '../../../../shared/money';
import { useLanguage } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';

/** Says what promo codes took off, and who funded them. */
export function DiscountNotes({
  discounts,
  currency,
}: {
  discounts: Discounts;
  currency: Currency;
}): ReactElement[] {
  const format = useFormat();
  return discountNotes(discounts, useLanguage()).map(([label, amount]) => (
    <Text key={label} size="sm" c="dimmed">
      {label}: {format.money(amount, currency)}
    </Text>
  ));
}
