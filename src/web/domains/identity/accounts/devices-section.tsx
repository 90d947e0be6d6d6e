import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { accountTexts } from './texts';

export function DevicesSection(): ReactElement {
  const t = useTexts(accountTexts).devices;
  const common = useTexts(commonTexts);
  const format = useFormat();
  const query = useQuery({
    queryKey: ['account', 'devices'],
    queryFn: () => bodyOf(api.GET('/api/v1/account/devices')),
  });
  const hasOthers = query.data?.items.some(({ current }) => !current);

  return (
    <Section
      title={t.title}
      description={t.hint}
      actions={
        hasOthers && (
          <SingleAction
            name={t.title}
            wording={t.signOutOthers}
            run={() => api.DELETE('/api/v1/account/devices')}
          />
        )
      }
    >
      <QueryResult query={query}>
        {({ items }) => (
          <DataTable
            label={t.title}
            items={items}
            columns={[
              {
                title: t.device,
                render: ({ name }) => name ?? t.unknown,
                detail: ({ address }) => `${t.address}: ${address}`,
              },
              { title: t.signedIn, render: ({ createdAt }) => format.instant(createdAt) },
              { title: t.lastSeen, render: ({ lastSeenAt }) => format.instant(lastSeenAt) },
              {
                title: common.actions,
                kind: 'actions',
                render: ({ id, name, current }) =>
                  current ? (
                    <StatusBadge tone="good">{t.current}</StatusBadge>
                  ) : (
                    <SingleAction
                      compact
                      name={name ?? t.unknown}
                      wording={t.signOut}
                      run={() =>
                        api.DELETE('/api/v1/account/devices/{id}', { params: { path: { id } } })
                      }
                    />
                  ),
              },
            ]}
          />
        )}
      </QueryResult>
    </Section>
  );
}
