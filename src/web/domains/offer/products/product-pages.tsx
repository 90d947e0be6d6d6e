import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { OrganizationFrame } from '../../suppliers/organizations/organization-frame';
import { NewProductButtons, ProductList } from './product-list';
import { productTexts } from './texts';

export function ProductsPage(): ReactElement {
  const t = useTexts(productTexts);
  return (
    <Page title={t.title} description={t.description} actions={<NewProductButtons />}>
      <ProductList />
    </Page>
  );
}

export function OrganizationProductsPage(): ReactElement {
  return (
    <OrganizationFrame actions={({ id }) => <NewProductButtons organizationId={id} />}>
      {({ id }) => <ProductList organizationId={id} />}
    </OrganizationFrame>
  );
}
