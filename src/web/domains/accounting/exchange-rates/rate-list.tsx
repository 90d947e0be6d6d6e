import { SimpleGrid, Switch, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ageOfRate, lastUsableDay } from '../../../../shared/accounting/exchange-rates/age';
import {
  EXCHANGE_RATE_SORTS,
  FOREIGN_CURRENCIES,
  formatRate,
} from '../../../../shared/accounting/exchange-rates/schemas';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { useBulkDeletion } from '../../../kit/list/bulk-actions';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { notify } from '../../../kit/notify';
import { Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { RateForm } from './rate-form';
import { rateTexts } from './texts';

function InForce({ canEdit }: { canEdit: boolean }): ReactElement {
  const t = useTexts(rateTexts);
  const language = useLanguage();
  const format = useFormat();
  const today = useToday();
  const query = useQuery({
    queryKey: ['exchange-rates', 'current'],
    queryFn: () => bodyOf(api.GET('/api/v1/exchange-rates/current')),
  });
  const setting = useMutation({
    mutationFn: (fetchDaily: boolean) =>
      api.PUT('/api/v1/exchange-rates/settings', { body: { fetchDaily } }),
    onSuccess: () => query.refetch().then(notify.edited),
    onError: notify.failed,
  });
  return (
    <Section
      title={t.inForce}
      actions={
        canEdit && (
          <SingleAction
            name={t.title}
            wording={t.fetchNow}
            run={() => api.POST('/api/v1/exchange-rates/fetch')}
          />
        )
      }
    >
      <QueryResult query={query}>
        {({ rates, fetchDaily }) => (
          <>
            <SimpleGrid cols={{ base: 2, sm: 4 }}>
              {FOREIGN_CURRENCIES.map((currency) => {
                const own = rates.find((each) => each.currency === currency);
                return (
                  <div key={currency}>
                    <Text size="xs" c="dimmed">
                      1 {currency}
                      {own && ` · ${format.date(own.date)}`}
                    </Text>
                    <Text fz="xl" fw={600}>
                      {own ? `₺${formatRate(own.rate, language)}` : t.none}
                    </Text>
                    {own && ageOfRate(own.date, today) === 'AGEING' && (
                      <StatusBadge tone="waiting">
                        {t.usableUntil(format.date(lastUsableDay(own.date)))}
                      </StatusBadge>
                    )}
                  </div>
                );
              })}
            </SimpleGrid>
            {canEdit && (
              <Switch
                label={t.fetchDaily}
                checked={setting.isPending ? setting.variables : fetchDaily}
                onChange={() => setting.mutate(!fetchDaily)}
              />
            )}
          </>
        )}
      </QueryResult>
    </Section>
  );
}

export function RateList(): ReactElement {
  const t = useTexts(rateTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();
  const drawer = useDrawer('rate');
  const canEdit = useCan()('update', 'ExchangeRate');
  const deletion = useBulkDeletion('ExchangeRate', (params) =>
    api.DELETE('/api/v1/exchange-rates/{id}', { params }),
  );
  const list = useList({
    queryKey: ['exchange-rates'],
    sorts: EXCHANGE_RATE_SORTS,
    defaultSort: '-date',
    load: (query) => bodyOf(api.GET('/api/v1/exchange-rates', { params: { query } })),
  });
  const add = canEdit && <AddButton to={drawer.linkTo('new')}>{t.add}</AddButton>;
  return (
    <Page title={t.title} description={t.description} actions={add}>
      <InForce canEdit={canEdit} />
      <List
        list={list}
        label={t.title}
        bulk={
          deletion && {
            nameOf: ({ currency, date }) => `${currency} ${format.date(date)}`,
            actions: [deletion],
          }
        }
        searchHint={common.currency}
        empty={{ description: t.description, action: add }}
        columns={[
          { title: t.from, sort: 'date', render: ({ date }) => format.date(date) },
          { title: common.currency, sort: 'currency', render: ({ currency }) => currency },
          { title: t.source, render: ({ source }) => t.sources[source] },
          { title: t.rate, kind: 'number', render: ({ rate }) => formatRate(rate, language) },
          canEdit && {
            title: common.actions,
            kind: 'actions',
            render: ({ id, currency, date }) => (
              <DeleteButton
                compact
                name={`${currency} ${format.date(date)}`}
                remove={() =>
                  api.DELETE('/api/v1/exchange-rates/{id}', { params: { path: { id } } })
                }
              />
            ),
          },
        ]}
      />
      {canEdit && (
        <FormDrawer drawer={drawer} title={t.add} size="md">
          <RateForm />
        </FormDrawer>
      )}
    </Page>
  );
}
