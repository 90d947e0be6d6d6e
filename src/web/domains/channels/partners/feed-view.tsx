import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { MappingKind } from '../../../../shared/channels/mappings/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PagedTable } from '../../../kit/list/paged-table';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { mappingTexts } from './mapping-texts';
import { PARTNERS } from './parts';
import { partnerTexts } from './texts';

const SHARED_PAGES: Partial<Record<MappingKind, string>> = {
  CATEGORY: 'category-mapping',
  DESTINATION: 'destination-mapping',
  TAG: 'product-tag-mapping',
};

export function FeedView({
  connection: { id, partner },
}: {
  connection: Schemas['Connection'];
}): ReactElement {
  const { feed: t } = useTexts(partnerTexts);
  const { kinds, give } = useTexts(mappingTexts);
  const mapsShared = useCan()('update', 'Partner');
  const query = useQuery({
    queryKey: ['connections', id, 'feed'],
    queryFn: () => bodyOf(api.GET('/api/v1/connections/{id}/feed', { params: { path: { id } } })),
  });
  const codes = (items: ({ code: string } | null)[]): string =>
    items.flatMap((item) => item?.code ?? []).join(', ') || '—';
  const fix = (kind: MappingKind): ReactNode =>
    SHARED_PAGES[kind] && !mapsShared ? (
      t.byPlatform
    ) : (
      <Anchor
        component={PathLink}
        to={`${PARTNERS}/${SHARED_PAGES[kind] ?? 'product-mapping'}?partnerId=${partner.id}`}
        inherit
        underline="always"
      >
        {give}
      </Anchor>
    );
  return (
    <QueryResult query={query}>
      {({ products, leftOut }) => (
        <>
          <Section title={t.included} description={products.length > 0 ? t.hint : t.none}>
            {products.length > 0 && (
              <PagedTable
                name="feed"
                label={t.included}
                items={products.map((product) => ({ ...product, id: product.productId }))}
                columns={[
                  {
                    title: kinds.PRODUCT,
                    render: ({ code }) => code,
                    detail: ({ title }) => title,
                  },
                  { title: kinds.PACKAGE, render: ({ options }) => codes(options) },
                  { title: kinds.GUEST_TYPE, render: ({ units }) => codes(units) },
                  { title: kinds.CATEGORY, render: ({ category }) => codes([category]) },
                  { title: kinds.DESTINATION, render: ({ destination }) => codes([destination]) },
                  { title: kinds.TAG, render: ({ tags }) => codes(tags) },
                ]}
              />
            )}
          </Section>
          {leftOut.length > 0 && (
            <Section title={t.leftOut}>
              <PagedTable
                name="feed-left-out"
                label={t.leftOut}
                items={leftOut.map((each, index) => ({ ...each, id: index }))}
                columns={[
                  { title: kinds.PRODUCT, render: ({ title }) => title },
                  {
                    title: t.missing,
                    render: ({ kind, name }) =>
                      kind === 'PRODUCT' ? kinds.PRODUCT : `${kinds[kind]}: ${name}`,
                    detail: ({ kind }) => fix(kind),
                  },
                  {
                    title: t.effect,
                    render: ({ dropsProduct }) => (dropsProduct ? t.whole : t.part),
                  },
                ]}
              />
            </Section>
          )}
        </>
      )}
    </QueryResult>
  );
}
