import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../../../api/client';

export type Listing = Schemas['Listing'];
export type Warning = Schemas['Finding'];

export const LISTINGS_PATH = '/sales-channels/marketplace/products';

export async function loadChecks(productIds: string[]): Promise<Schemas['ListingChecks'][]> {
  if (productIds.length === 0) return [];
  const query = { productIds: productIds.join(',') };
  return (await bodyOf(api.GET('/api/v1/listings/checks', { params: { query } }))).items;
}

async function loadWarnings(productId: string): Promise<Warning[]> {
  return (await loadChecks([productId]))[0]?.warnings ?? [];
}

export function useWarnings(productId: string): UseQueryResult<Warning[]> {
  return useQuery({
    queryKey: ['products', productId, 'checks'],
    gcTime: 0,
    queryFn: () => loadWarnings(productId),
  });
}

export function loadListing(id: string): Promise<Listing> {
  return bodyOf(api.GET('/api/v1/listings/{id}', { params: { path: { id } } }));
}

/** All that a decision on a listing, or on its edit, rests on. */
export interface Review {
  listing: Listing;
  /** Decide by its `version` or its `fingerprint`, which are of exactly its `fields`. */
  changes: Schemas['ListingChanges'];
  warnings: Warning[];
}

export function useReview(id: string): UseQueryResult<Review> {
  return useQuery({
    queryKey: ['listings', id, 'review'],
    gcTime: 0,
    async queryFn() {
      const [listing, changes] = await Promise.all([
        loadListing(id),
        bodyOf(api.GET('/api/v1/listings/{id}/changes', { params: { path: { id } } })),
      ]);
      // Read last, so that the warnings are never of older content than the decision.
      return { listing, changes, warnings: await loadWarnings(listing.productId) };
    },
  });
}
