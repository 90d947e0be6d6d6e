import type { ReactElement } from 'react';
import { TRANSLATION_FILTERS } from '../../../../shared/content/schemas';
import {
  DESTINATION_SORTS,
  DESTINATION_TYPES,
} from '../../../../shared/catalogue/destinations/schemas';
import { DESTINATION_STATUSES } from '../../../../shared/catalogue/destinations/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { TranslationFilter, useTranslationColumn } from '../../../kit/content/translation-marks';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { Indented } from '../../../kit/list/indented';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { WithThumbnail } from '../../../kit/media/with-thumbnail';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { lineOf } from '../dictionaries/sources';
import { DestinationBadge } from './destination-parts';
import { anyDestinationSource } from './source';
import { destinationTexts } from './texts';

export function DestinationList(): ReactElement {
  const t = useTexts(destinationTexts);
  const common = useTexts(commonTexts);
  const can = useCan();
  const isAdmin = can('publish', 'Destination');
  const list = useList({
    queryKey: ['destinations'],
    sorts: DESTINATION_SORTS,
    defaultSort: 'tree',
    filters: {
      type: DESTINATION_TYPES,
      status: DESTINATION_STATUSES,
      within: id,
      translation: TRANSLATION_FILTERS,
    },
    load: (query) => bodyOf(api.GET('/api/v1/destinations', { params: { query } })),
  });
  const translations = useTranslationColumn();
  const asTree = list.sort === 'tree' && !list.isNarrowed;
  const add = can('create', 'Destination') && (
    <AddButton to="/destinations/new/editor">{isAdmin ? t.add : t.propose}</AddButton>
  );

  return (
    <Page title={t.title} description={isAdmin ? t.forAdmins : t.forClients} actions={add}>
      <List
        imports="destinations"
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `/destinations/${row.id}/editor`}
        empty={{ description: t.forAdmins, action: add }}
        filters={
          <>
            <PickerFilter
              list={list}
              name="within"
              label={t.within}
              source={anyDestinationSource}
            />
            <SelectFilter list={list} name="type" label={t.fields.type} labels={t.types} />
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            {isAdmin && <TranslationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.fields.name,
            sort: 'name',
            render: ({ name, ancestors, thumbnail }) => (
              <Indented depth={asTree ? ancestors.length : 0}>
                <WithThumbnail thumbnail={thumbnail}>{name}</WithThumbnail>
              </Indented>
            ),
          },
          { title: t.fields.parent, sort: 'tree', render: (row) => lineOf(row) || '—' },
          { title: t.fields.type, sort: 'type', render: ({ type }) => t.types[type] },
          {
            title: t.fields.code,
            sort: 'code',
            secondary: true,
            render: ({ code }) => code,
            detail: ({ secondaryId }) => secondaryId,
          },
          isAdmin && translations,
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <DestinationBadge status={status} />,
            detail: ({ proposedBy }) => proposedBy?.name,
          },
        ]}
      />
    </Page>
  );
}
