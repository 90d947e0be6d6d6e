import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { SubmitProduct } from '../listings/submit-product';
import { ProductBadge } from '../products/product-badge';
import { type Product, useProduct } from '../products/queries';
import { productTexts } from '../products/texts';
import { templateTexts } from './texts';

interface SaleProps {
  product: Product;
  sale: Schemas['FirstSale'];
}

function AtTheDesk({ product, sale: { desk, departure } }: SaleProps): ReactElement {
  const t = useTexts(templateTexts).sale;
  const format = useFormat();
  const can = useCan();
  const isInReview = useMe().organization?.status === 'PENDING_APPROVAL';
  if (desk.length > 0 || !departure)
    return (
      <Section title={t.blocked} description={isInReview ? t.inReview : t.blockedHint}>
        <Findings findings={desk} />
      </Section>
    );

  const { packageId, date, time } = departure;
  const query = new URLSearchParams({ productId: product.id, packageId, date });
  if (time) query.set('time', time);
  const when = time ? `${format.date(date)}, ${format.time(time)}` : format.date(date);
  return (
    <Section title={t.ready} description={t.first(when)}>
      {can('create', 'Reservation') && (
        <Button component={PathLink} to={`/reservations/new?${query}`} mr="auto">
          {t.book}
        </Button>
      )}
    </Section>
  );
}

function OnTheMarketplace({ product, sale }: SaleProps): ReactElement | null {
  const t = useTexts(templateTexts).sale;
  if (sale.marketplace.length === 0) return null;
  // Until it is submitted, the marketplace's list has nothing to mend.
  const findings = sale.marketplace.map(({ code, message, fix }) => ({
    message,
    fix: code === 'listing_not_shown' && !product.listing ? undefined : fix,
  }));
  return (
    <Section title={t.marketplace} description={!product.listing && t.marketplaceHint}>
      <Findings findings={findings} />
      <Group gap="xs">
        {!product.thumbnail && (
          <Button variant="default" component={PathLink} to={editorPath(product.id, 'media')}>
            {t.addPhotos}
          </Button>
        )}
        <SubmitProduct product={product} />
      </Group>
    </Section>
  );
}

/** Where a template ends: the way to a first reservation, or what is still in that way. */
export function FirstSalePage(): ReactElement {
  const t = useTexts(templateTexts).sale;
  const products = useTexts(productTexts);
  const { id }: { id: string } = useParams({ strict: false });
  const productQuery = useProduct(id);
  const saleQuery = useQuery({
    queryKey: ['products', id, 'first-sale', useLanguage()],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/products/{id}/first-sale', { params: { path: { id } } })),
  });

  return (
    <QueryResult query={productQuery} main>
      {(product) => (
        <Page
          title={product.name}
          badge={<ProductBadge status={product.status} />}
          back={{ to: '/products', label: products.title }}
          actions={
            <Button variant="default" component={PathLink} to={editorPath(id)}>
              {t.edit}
            </Button>
          }
        >
          <QueryResult query={saleQuery}>
            {(sale) => (
              <>
                <AtTheDesk product={product} sale={sale} />
                <OnTheMarketplace product={product} sale={sale} />
              </>
            )}
          </QueryResult>
        </Page>
      )}
    </QueryResult>
  );
}
