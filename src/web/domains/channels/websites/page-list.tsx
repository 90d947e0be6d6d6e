import type { ReactElement } from 'react';
import { PAGE_SORTS } from '../../../../shared/channels/pages/schemas';
import { PUBLISHING_STATUSES } from '../../../../shared/channels/websites/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTranslationColumn } from '../../../kit/content/translation-marks';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { ProductBadge } from '../../offer/products/product-badge';
import { productTexts } from '../../offer/products/texts';
import { websiteSource } from './parts';
import { pageTexts } from './texts';

export function PageList(): ReactElement {
  const t = useTexts(pageTexts);
  const common = useTexts(commonTexts);
  const {
    statuses: { DRAFT, PUBLISHED },
  } = useTexts(productTexts);
  const list = useList({
    queryKey: ['pages'],
    sorts: PAGE_SORTS,
    defaultSort: 'website',
    filters: { status: PUBLISHING_STATUSES, websiteId: id },
    load: (query) => bodyOf(api.GET('/api/v1/pages', { params: { query } })),
  });
  const translations = useTranslationColumn();
  const add = <AddButton to="/pages/new/editor">{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => `/pages/${row.id}/editor`}
        empty={{ description: t.description, action: add }}
        filters={
          <>
            <PickerFilter
              list={list}
              name="websiteId"
              label={t.fields.websiteId}
              source={websiteSource}
            />
            <SelectFilter
              list={list}
              name="status"
              label={common.status}
              labels={{ DRAFT, PUBLISHED }}
            />
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ slug }) => `/${slug}`,
          },
          { title: t.fields.websiteId, sort: 'website', render: ({ website }) => website.name },
          { title: t.fields.kind, render: ({ kind }) => t.kinds[kind] },
          {
            title: t.fields.footerOrdinal,
            secondary: true,
            render: ({ footerOrdinal }) => footerOrdinal ?? '—',
          },
          translations,
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ProductBadge status={status} />,
          },
        ]}
      />
    </Page>
  );
}
