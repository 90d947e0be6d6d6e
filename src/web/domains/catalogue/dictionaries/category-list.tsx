import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { TRANSLATION_FILTERS } from '../../../../shared/content/schemas';
import { CATEGORY_SORTS } from '../../../../shared/catalogue/categories/schemas';
import { ENTRY_STATUSES } from '../../../../shared/catalogue/dictionaries/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { TranslationFilter } from '../../../kit/content/translation-marks';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { Indented } from '../../../kit/list/indented';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useEntryColumns, useEntryBulk } from './entry-parts';
import { categorySource, lineOf } from './sources';
import { dictionaryTexts } from './texts';

export function CategoryList(): ReactElement {
  const { categories: t, statuses } = useTexts(dictionaryTexts);
  const common = useTexts(commonTexts);
  const list = useList({
    queryKey: ['product-categories'],
    sorts: CATEGORY_SORTS,
    defaultSort: 'ordinal',
    filters: { status: ENTRY_STATUSES, translation: TRANSLATION_FILTERS, within: id },
    load: (query) => bodyOf(api.GET('/api/v1/product-categories', { params: { query } })),
  });
  const asTree = list.sort === 'ordinal' && !list.search;

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<AddButton to="/dictionary/product-categories/new/editor">{t.add}</AddButton>}
    >
      <List
        list={list}
        label={t.title}
        bulk={useEntryBulk('product-categories')}
        rowLink={(row) => `/dictionary/product-categories/${row.id}/editor`}
        empty={{ description: t.description }}
        filters={
          <>
            <PickerFilter list={list} name="within" label={t.within} source={categorySource} />
            <SelectFilter list={list} name="status" label={common.status} labels={statuses} />
            <TranslationFilter list={list} />
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name, ancestors }) => (
              <Indented depth={asTree ? ancestors.length : 0}>{name}</Indented>
            ),
          },
          {
            title: t.fields.parent,
            render: (row) =>
              lineOf(row) || (
                <Text span c="dimmed">
                  {t.main}
                </Text>
              ),
          },
          {
            title: t.fields.ordinal,
            sort: 'ordinal',
            secondary: true,
            render: ({ ordinal }) => ordinal,
          },
          ...useEntryColumns('product-categories'),
        ]}
      />
    </Page>
  );
}
