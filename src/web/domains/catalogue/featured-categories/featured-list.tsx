import type { ReactElement } from 'react';
import { searchField } from '../../../../shared/api';
import { TRANSLATION_FILTERS } from '../../../../shared/content/schemas';
import { FEATURED_SORTS } from '../../../../shared/catalogue/featured-categories/schemas';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { contentTexts } from '../../../kit/content/texts';
import { TranslationFilter, useTranslationColumn } from '../../../kit/content/translation-marks';
import { useTexts } from '../../../kit/language';
import { useBulkDeletion } from '../../../kit/list/bulk-actions';
import { TextFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { FEATURED_LIST, featuredTexts } from './texts';

export function FeaturedList(): ReactElement {
  const t = useTexts(featuredTexts);
  const common = useTexts(commonTexts);
  const { contentLanguage, locales } = useTexts(contentTexts);
  const deletion = useBulkDeletion('FeaturedCategory', (params) =>
    api.DELETE('/api/v1/featured-categories/{id}', { params }),
  );
  const list = useList({
    queryKey: ['featured-categories'],
    sorts: FEATURED_SORTS,
    defaultSort: 'destination',
    filters: {
      destinationName: searchField,
      categoryName: searchField,
      translation: TRANSLATION_FILTERS,
    },
    load: (query) => bodyOf(api.GET('/api/v1/featured-categories', { params: { query } })),
  });
  const add = <AddButton to={`${FEATURED_LIST}/new/editor`}>{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        bulk={deletion && { nameOf: ({ name }) => name, actions: [deletion] }}
        searchHint={t.searchHint}
        rowLink={({ id }) => `${FEATURED_LIST}/${id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <TextFilter list={list} name="destinationName" label={t.destinationName} />
            <TextFilter list={list} name="categoryName" label={t.categoryName} />
            <TranslationFilter list={list} />
          </>
        }
        columns={[
          { title: common.name, sort: 'name', render: ({ name }) => name },
          {
            title: t.fields.destination,
            sort: 'destination',
            render: ({ destination }) => destination.name,
          },
          { title: t.fields.category, sort: 'category', render: ({ category }) => category.name },
          {
            title: contentLanguage,
            secondary: true,
            render: (row) => locales[row.contentLanguage],
          },
          useTranslationColumn(),
        ]}
      />
    </Page>
  );
}
