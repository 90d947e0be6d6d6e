import type { ReactElement } from 'react';
import { BIN_SORTS, CARD_TYPES } from '../../../../shared/payments/bins/schemas';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { useTexts } from '../../../kit/language';
import { useBulkDeletion } from '../../../kit/list/bulk-actions';
import { FlagFilter, PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { bankSource, BINS } from './parts';
import { binTexts } from './texts';

export function BinList(): ReactElement {
  const t = useTexts(binTexts);
  const deletion = useBulkDeletion('Bin', (params) => api.DELETE('/api/v1/bins/{id}', { params }));
  const list = useList({
    queryKey: ['bins'],
    sorts: BIN_SORTS,
    defaultSort: 'prefix',
    filters: { bankId: id, type: CARD_TYPES, commercial: ['true'] },
    load: (query) => bodyOf(api.GET('/api/v1/bins', { params: { query } })),
  });
  const add = useCan()('create', 'Bin') && <AddButton to={`${BINS}/new/editor`}>{t.add}</AddButton>;
  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        imports="bins"
        list={list}
        label={t.title}
        bulk={deletion && { nameOf: ({ name }) => name, actions: [deletion] }}
        searchHint={t.searchHint}
        rowLink={(row) => `${BINS}/${row.id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <PickerFilter list={list} name="bankId" label={t.fields.bank} source={bankSource} />
            <SelectFilter list={list} name="type" label={t.fields.type} labels={t.types} />
            <FlagFilter list={list} name="commercial" label={t.fields.commercial} />
          </>
        }
        columns={[
          { title: t.range, sort: 'prefix', render: ({ name }) => name },
          {
            title: t.fields.bank,
            sort: 'issuer',
            render: ({ bank, issuer }) => bank?.name ?? issuer ?? t.unknown,
          },
          { title: t.fields.scheme, sort: 'scheme', render: ({ scheme }) => scheme ?? '—' },
          {
            title: t.fields.type,
            sort: 'type',
            render: ({ type }) => t.types[type],
            detail: ({ commercial }) => commercial && t.fields.commercial,
          },
        ]}
      />
    </Page>
  );
}
