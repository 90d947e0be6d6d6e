import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { billTexts } from './bill-texts';
import { reservationTexts } from './texts';

export function LedgerView({ id }: { id: string }): ReactElement {
  const t = useTexts(billTexts);
  const { partnersBalance } = useTexts(reservationTexts);
  const format = useFormat();
  const query = useQuery({
    queryKey: ['reservations', id, 'ledger'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/reservations/{id}/ledger', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {({ items }) => (
        <DataTable
          label={t.ledger}
          items={items}
          columns={[
            {
              title: t.account,
              render: ({ account, isGuestsShare, debtor }) => {
                if (debtor === 'PARTNER') return partnersBalance;
                return isGuestsShare ? t.guestsFee : t.accounts[account];
              },
              detail: ({ event, at }) => `${t.events[event]} · ${format.instant(at)}`,
            },
            { title: t.month, render: ({ month }) => format.month(month) },
            {
              title: t.debit,
              kind: 'number',
              render: ({ amount, currency }) => (amount > 0 ? format.money(amount, currency) : '—'),
            },
            {
              title: t.credit,
              kind: 'number',
              render: ({ amount, currency }) =>
                amount < 0 ? format.money(-amount, currency) : '—',
            },
          ]}
        />
      )}
    </QueryResult>
  );
}
