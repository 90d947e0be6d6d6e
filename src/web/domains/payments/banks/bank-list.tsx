import type { ReactElement } from 'react';
import { BANK_SORTS } from '../../../../shared/payments/banks/schemas';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useCountries } from '../../../kit/inputs/country-input';
import { useTexts } from '../../../kit/language';
import { useBulkDeletion } from '../../../kit/list/bulk-actions';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { ActiveBadge, BANKS } from './parts';
import { bankTexts } from './texts';

export function BankList(): ReactElement {
  const t = useTexts(bankTexts);
  const common = useTexts(commonTexts);
  const countries = useCountries().data?.items;
  const deletion = useBulkDeletion('Bank', (params) =>
    api.DELETE('/api/v1/banks/{id}', { params }),
  );
  const list = useList({
    queryKey: ['banks'],
    sorts: BANK_SORTS,
    defaultSort: 'name',
    filters: { active: ['true', 'false'] },
    load: (query) => bodyOf(api.GET('/api/v1/banks', { params: { query } })),
  });
  const add = useCan()('create', 'Bank') && (
    <AddButton to={`${BANKS}/new/editor`}>{t.add}</AddButton>
  );
  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        bulk={deletion && { nameOf: ({ name }) => name, actions: [deletion] }}
        searchHint={t.searchHint}
        rowLink={({ id }) => `${BANKS}/${id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <SelectFilter
            list={list}
            name="active"
            label={common.status}
            labels={{ true: common.active, false: common.inactive }}
          />
        }
        columns={[
          { title: t.fields.name, sort: 'name', render: ({ name }) => name },
          { title: t.fields.code, sort: 'code', render: ({ code }) => code },
          { title: t.fields.swift, secondary: true, render: ({ swift }) => swift ?? '—' },
          {
            title: t.fields.country,
            secondary: true,
            render: ({ country }) => countries?.find(({ code }) => code === country)?.name,
          },
          {
            title: t.fields.programme,
            sort: 'programme',
            render: ({ programme }) => programme ?? '—',
          },
          { title: common.status, render: ({ active }) => <ActiveBadge active={active} /> },
        ]}
      />
    </Page>
  );
}
