import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Page } from '../../../../shared/api';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { api, bodyOf, type Schemas } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import type { PickerSource } from '../../../kit/inputs/picker';
import { searchHits } from '../../../kit/search-hits';

export type Product = Schemas['Product'];
export type Package = Schemas['Package'];
export type GuestType = Schemas['GuestType'];

function getProduct(id: string): Promise<Product> {
  return bodyOf(api.GET('/api/v1/products/{id}', { params: { path: { id } } }));
}

export function describeProduct({ code, organization }: Schemas['ProductItem']): string {
  return `${code} · ${organization.name}`;
}

export const productSource: PickerSource<Schemas['ProductItem']> = {
  queryKey: ['products'],
  search: (query) => bodyOf(api.GET('/api/v1/products', { params: { query } })),
  find: getProduct,
};

export const publishedProductSource: PickerSource<Schemas['ProductItem']> = {
  queryKey: ['products', 'published'],
  search: (query) =>
    bodyOf(api.GET('/api/v1/products', { params: { query: { ...query, status: 'PUBLISHED' } } })),
  find: getProduct,
};

export function findProducts(text: string): Promise<SearchHit[]> {
  return searchHits(text, productSource.search, (each) => ({
    title: each.name,
    description: describeProduct(each),
    to: editorPath(each.id),
  }));
}

export function useProduct(id: string | null): UseQueryResult<Product> {
  return useQuery({ queryKey: ['products', id], queryFn: id ? () => getProduct(id) : skipToken });
}

export function usePackages(id: string | null): UseQueryResult<Page<Package>> {
  return useQuery({
    queryKey: ['products', id, 'packages'],
    queryFn: id
      ? () => bodyOf(api.GET('/api/v1/products/{id}/packages', { params: { path: { id } } }))
      : skipToken,
  });
}

export function useGuestTypes(id: string | null): UseQueryResult<Page<GuestType>> {
  return useQuery({
    queryKey: ['products', id, 'guest-types'],
    queryFn: id
      ? () => bodyOf(api.GET('/api/v1/products/{id}/guest-types', { params: { path: { id } } }))
      : skipToken,
  });
}
