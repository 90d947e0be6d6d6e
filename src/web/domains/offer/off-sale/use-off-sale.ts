import { useQueries } from '@tanstack/react-query';
import { MOST_ASKED } from '../../../../shared/offer/off-sale/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';

export type OffSalePlace = Schemas['OffSaleProduct']['places'][number];

/** Where each of these products is off sale. A list asks this apart, so that it never waits for it. */
export function useOffSale(productIds: string[]): (productId: string) => OffSalePlace[] {
  const batches = Array.from({ length: Math.ceil(productIds.length / MOST_ASKED) }, (_, index) =>
    productIds.slice(index * MOST_ASKED, (index + 1) * MOST_ASKED).join(),
  );
  const items = useQueries({
    queries: batches.map((batch) => ({
      queryKey: ['products', 'off-sale', batch],
      queryFn: () =>
        bodyOf(api.GET('/api/v1/off-sale', { params: { query: { productIds: batch } } })),
    })),
  }).flatMap(({ data }) => data?.items ?? []);
  const places = new Map(items.map((item) => [item.id, item.places]));
  return (productId) => places.get(productId) ?? [];
}
