import type { ReactElement } from 'react';
import { TRANSLATION_FILTERS } from '../../../../shared/content/schemas';
import { ENTRY_STATUSES } from '../../../../shared/catalogue/dictionaries/states';
import { PLACE_SORTS, VISIBILITIES } from '../../../../shared/catalogue/places/schemas';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { TranslationFilter, useTranslationColumn } from '../../../kit/content/translation-marks';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { destinationSource } from '../destinations/source';
import { EntryBadge, useEntryBulk } from '../dictionaries/entry-parts';
import { entrySource } from '../dictionaries/sources';
import { dictionaryTexts } from '../dictionaries/texts';
import { placeTexts } from './texts';

export function PlaceList(): ReactElement {
  const t = useTexts(placeTexts);
  const common = useTexts(commonTexts);
  const { statuses } = useTexts(dictionaryTexts);
  const list = useList({
    queryKey: ['places'],
    sorts: PLACE_SORTS,
    defaultSort: 'name',
    filters: {
      categoryId: id,
      destinationId: id,
      visibility: VISIBILITIES,
      status: ENTRY_STATUSES,
      translation: TRANSLATION_FILTERS,
    },
    load: (query) => bodyOf(api.GET('/api/v1/places', { params: { query } })),
  });
  const add = useCan()('create', 'Place') && <AddButton to="/places/new/editor">{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        imports="places"
        list={list}
        label={t.title}
        bulk={useEntryBulk('places')}
        searchHint={t.searchHint}
        rowLink={(row) => `/places/${row.id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <PickerFilter
              list={list}
              name="categoryId"
              label={t.fields.category}
              source={entrySource('place-categories')}
            />
            <PickerFilter
              list={list}
              name="destinationId"
              label={t.fields.destination}
              source={destinationSource}
            />
            <SelectFilter
              list={list}
              name="visibility"
              label={t.visibility}
              labels={t.visibilities}
            />
            <SelectFilter list={list} name="status" label={common.status} labels={statuses} />
            <TranslationFilter list={list} />
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ address }) => address,
          },
          { title: t.fields.category, sort: 'category', render: ({ category }) => category.name },
          {
            title: t.fields.destination,
            sort: 'destination',
            render: ({ destination }) => destination.name,
          },
          {
            title: t.visibility,
            render: ({ organization }) => organization?.name ?? t.visibilities.SHARED,
          },
          useTranslationColumn(),
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <EntryBadge status={status} />,
          },
        ]}
      />
    </Page>
  );
}
