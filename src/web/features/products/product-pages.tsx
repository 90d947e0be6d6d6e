import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../api/client';
import { useTexts } from '../../kit/language';
import { Page } from '../../kit/page';
import { QueryResult } from '../../kit/query-result';
import { NewProductButton, ProductList } from './product-list';
import { productTexts } from './texts';

export function ProductsPage(): ReactElement {
  const t = useTexts(productTexts);
  return (
    <Page title={t.title} description={t.description} actions={<NewProductButton />}>
      <ProductList />
    </Page>
  );
}

export function OrganizationProductsPage(): ReactElement {
  const t = useTexts(productTexts);
  const { id }: { id: string } = useParams({ strict: false });
  const organization = useQuery({
    queryKey: ['organizations', id],
    queryFn: () => bodyOf(api.GET('/api/v1/organizations/{id}', { params: { path: { id } } })),
  });

  return (
    <QueryResult query={organization} main>
      {({ name }) => (
        <Page
          title={t.title}
          back={{ to: `/organizations/${id}`, label: name }}
          actions={<NewProductButton organizationId={id} />}
        >
          <ProductList organizationId={id} />
        </Page>
      )}
    </QueryResult>
  );
}
