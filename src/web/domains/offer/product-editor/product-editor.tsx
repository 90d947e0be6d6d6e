import { Alert, Stack } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useParams } from '@tanstack/react-router';
import { Suspense, type ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { Loading, QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useUrlParams } from '../../../kit/use-url-params';
import { EditNotice } from '../listings/edit-notice';
import { ListingBadge } from '../listings/listing-badge';
import { OffSaleNotice } from '../off-sale/off-sale';
import { BasicInfo } from '../products/basic-info';
import { ProductActions } from '../products/product-actions';
import { ProductBadge } from '../products/product-badge';
import { useProduct, type Product } from '../products/queries';
import { productTexts } from '../products/texts';
import { useProductWording } from './history-fields';
import classes from './editor.module.css';
import { SectionLinks } from './section-links';
import { BASIC_INFO, SECTIONS } from './sections';
import { editorTexts } from './texts';

function Editor({ product }: { product: Product }): ReactElement {
  const t = useTexts(editorTexts);
  const { title } = useTexts(productTexts);
  const can = useCan();
  const [params] = useUrlParams();
  const wording = useProductWording();
  const { id, name, code, status, organization, listing } = product;

  const sections = SECTIONS.filter(({ subject }) => can('read', subject));
  const current = sections.find(({ key }) => key === params.section) ?? BASIC_INFO;
  const readiness = useQuery({
    queryKey: ['products', id, 'readiness'],
    queryFn: () => bodyOf(api.GET('/api/v1/products/{id}/readiness', { params: { path: { id } } })),
  }).data;
  const missing = readiness?.missing;

  return (
    <Page
      title={name}
      description={`${code} · ${organization.name}`}
      badge={
        <>
          <ProductBadge status={status} />
          {listing && <ListingBadge status={listing.status} />}
        </>
      }
      back={{ to: '/products', label: title }}
      actions={<ProductActions product={product} wording={wording} />}
    >
      <OffSaleNotice productId={id} />
      {listing && can('read', 'Listing') && <EditNotice listingId={listing.id} />}
      <div className={classes.editor}>
        <SectionLinks
          productId={id}
          sections={sections}
          current={current}
          complete={readiness?.complete}
        />
        <Stack>
          <Suspense key={current.key} fallback={<Loading />}>
            <current.view product={product} />
          </Suspense>
          {missing?.[0] && status === 'DRAFT' && can('publish', 'Product') && (
            <Alert
              role="status"
              color="gray"
              icon={<IconListCheck aria-hidden />}
              title={t.beforePublishing}
            >
              <Findings findings={missing} />
            </Alert>
          )}
        </Stack>
      </div>
    </Page>
  );
}

function StoredProduct({ id }: { id: string }): ReactElement {
  return (
    <QueryResult query={useProduct(id)} main>
      {(product) => <Editor key={id} product={product} />}
    </QueryResult>
  );
}

export function ProductEditor(): ReactElement {
  const t = useTexts(productTexts);
  const can = useCan();
  const { id }: { id: string } = useParams({ strict: false });

  if (id !== 'new') return <StoredProduct id={id} />;
  if (!can('create', 'Product')) return <Navigate to="/not-authorized" replace />;
  return (
    <Page title={t.add} back={{ to: '/products', label: t.title }}>
      <BasicInfo />
    </Page>
  );
}
