import { api, bodyOf, type Schemas } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import type { Named, PickerSource } from '../../../kit/inputs/picker';
import { searchHits } from '../../../kit/search-hits';

export type NameListPath = 'place-categories' | 'product-tags';

export function loadCategory(id: string): Promise<Schemas['Category']> {
  return bodyOf(api.GET('/api/v1/product-categories/{id}', { params: { path: { id } } }));
}

export const categorySource: PickerSource<Schemas['Category']> = {
  queryKey: ['product-categories'],
  search: (query) =>
    bodyOf(
      api.GET('/api/v1/product-categories', { params: { query: { ...query, status: 'ACTIVE' } } }),
    ),
  find: loadCategory,
};

export function entrySource(
  list: NameListPath,
): Required<PickerSource<Schemas['DictionaryEntry']>> {
  return {
    queryKey: [list],
    search: (query) =>
      bodyOf(api.GET(`/api/v1/${list}`, { params: { query: { ...query, status: 'ACTIVE' } } })),
    find: (id) => bodyOf(api.GET(`/api/v1/${list}/{id}`, { params: { path: { id } } })),
  };
}

/** Where a record sits in its tree. */
export function lineOf({ ancestors }: { ancestors: Named[] }): string {
  return ancestors.map(({ name }) => name).join(' › ');
}

export function findCategories(text: string): Promise<SearchHit[]> {
  return searchHits(text, categorySource.search, (each) => ({
    title: each.name,
    description: lineOf(each),
    to: `/dictionary/product-categories/${each.id}/editor`,
  }));
}
