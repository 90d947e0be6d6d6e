import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import type { Column } from '../../../kit/list/data-table';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { cashTexts } from './texts';

type Item = Schemas['DrawerItem'];

export function DrawerBadge({ status }: Pick<Item, 'status'>): ReactElement {
  const { statuses } = useTexts(cashTexts).drawers;
  return (
    <StatusBadge tone={status === 'OPEN' ? 'info' : 'neutral'}>{statuses[status]}</StatusBadge>
  );
}

export function Difference({
  amount,
  currency,
}: {
  amount: number;
  currency: Currency;
}): ReactElement {
  const format = useFormat();
  return (
    <Text span inherit c={amount === 0 ? undefined : 'var(--mantine-color-error)'}>
      {amount > 0 && '+'}
      {format.money(amount, currency)}
    </Text>
  );
}

export function useDrawerColumns(): Column<Item, 'name' | 'openedAt'>[] {
  const { drawers: t, sums: words } = useTexts(cashTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  return [
    { title: t.person, sort: 'name', render: ({ name }) => name },
    {
      title: t.opened,
      sort: 'openedAt',
      render: ({ openedAt }) => format.instant(openedAt),
      detail: ({ closedAt }) => closedAt && `${t.closed}: ${format.instant(closedAt)}`,
    },
    { title: common.status, render: ({ status }) => <DrawerBadge status={status} /> },
    {
      title: words.expected,
      kind: 'number',
      render: ({ sums }) =>
        sums.map(({ currency, expected }) => (
          <div key={currency}>{format.money(expected, currency)}</div>
        )),
    },
    {
      title: words.difference,
      kind: 'number',
      render({ status, sums }) {
        const differing = sums.filter(({ difference }) => difference);
        if (differing.length === 0) return status === 'OPEN' ? '—' : t.balanced;
        return differing.map(({ currency, difference }) => (
          <div key={currency}>
            <Difference amount={difference ?? 0} currency={currency} />
          </div>
        ));
      },
    },
  ];
}
