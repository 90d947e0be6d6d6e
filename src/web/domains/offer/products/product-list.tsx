import { Button, Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { PRODUCT_STATUSES } from '../../../../shared/offer/products/enums';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { WithThumbnail } from '../../../kit/media/with-thumbnail';
import { PathLink } from '../../../kit/path-link';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { destinationSource } from '../../catalogue/destinations/source';
import { categorySource, entrySource } from '../../catalogue/dictionaries/sources';
import { ListingBadge } from '../listings/listing-badge';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { OffSaleNote } from '../off-sale/off-sale';
import { useOffSale } from '../off-sale/use-off-sale';
import { ProductBadge } from './product-badge';
import { useProductBulk } from './product-bulk';
import { productTexts } from './texts';

/** Set on an organization's own page. */
interface Owner {
  organizationId?: string;
}

export function NewProductButtons({ organizationId }: Owner): ReactNode {
  const t = useTexts(productTexts);
  const can = useCan();
  const { organization } = useMe();
  if (!can('create', 'Product')) return null;
  const query = organizationId ? `?organizationId=${organizationId}` : '';
  return (
    <Group gap="xs" justify="center">
      {(organization ?? organizationId) && can('create', 'PriceContract') && (
        <Button variant="default" component={PathLink} to={`/products/start${query}`}>
          {t.fromTemplate}
        </Button>
      )}
      <AddButton to={`/products/new/editor${query}`}>{t.add}</AddButton>
    </Group>
  );
}

export function ProductList({ organizationId }: Owner): ReactElement {
  const t = useTexts(productTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const spansOrganizations = useMe().role === 'admin' && !organizationId;
  const can = useCan();
  const list = useList({
    queryKey: ['products', { organizationId }],
    sorts: ['name', 'code', 'status', 'updatedAt'],
    defaultSort: 'name',
    filters: {
      status: PRODUCT_STATUSES,
      organizationId: id,
      categoryId: id,
      destinationId: id,
      tagId: id,
    },
    load: (asked) => {
      const query = { ...asked, organizationId: organizationId ?? asked.organizationId };
      return bodyOf(api.GET('/api/v1/products', { params: { query } }));
    },
  });
  const offSale = useOffSale(list.items.map((product) => product.id));

  return (
    <List
      imports="products"
      alsoExports={can('read', 'PriceContract') && [{ sheet: 'rates', title: t.rates }]}
      list={list}
      label={t.title}
      bulk={useProductBulk()}
      searchHint={t.searchHint}
      rowLink={(product) => `/products/${product.id}/editor`}
      filters={
        <>
          <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
          <PickerFilter
            list={list}
            name="categoryId"
            label={t.fields.category}
            source={categorySource}
          />
          <PickerFilter
            list={list}
            name="destinationId"
            label={t.fields.destination}
            source={destinationSource}
          />
          <PickerFilter
            list={list}
            name="tagId"
            label={t.fields.tags}
            source={entrySource('product-tags')}
          />
          {spansOrganizations && <OrganizationFilter list={list} />}
        </>
      }
      columns={[
        {
          title: t.fields.name,
          sort: 'name',
          render: ({ name, thumbnail }) => (
            <WithThumbnail thumbnail={thumbnail}>{name}</WithThumbnail>
          ),
        },
        { title: t.fields.code, sort: 'code', render: ({ code }) => code },
        spansOrganizations && {
          title: t.fields.organization,
          render: ({ organization }) => organization.name,
        },
        {
          title: t.fields.destination,
          render: ({ destination }) => destination?.name ?? '—',
          detail: ({ category }) => category?.name,
        },
        {
          title: common.status,
          sort: 'status',
          render: ({ status }) => <ProductBadge status={status} />,
          detail: (product) => <OffSaleNote places={offSale(product.id)} />,
        },
        {
          title: t.marketplace,
          render: ({ listing }) => (listing ? <ListingBadge status={listing.status} /> : '—'),
        },
        {
          title: common.updated,
          sort: 'updatedAt',
          secondary: true,
          render: ({ updatedAt }) => format.instant(updatedAt),
        },
      ]}
      empty={{ description: t.none, action: <NewProductButtons organizationId={organizationId} /> }}
    />
  );
}
