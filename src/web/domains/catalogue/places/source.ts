import { api, bodyOf, type Schemas } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import type { PickerSource } from '../../../kit/inputs/picker';
import { searchHits } from '../../../kit/search-hits';

type Place = Schemas['Place'];

export function loadPlace(id: string): Promise<Place> {
  return bodyOf(api.GET('/api/v1/places/{id}', { params: { path: { id } } }));
}

export function placeSource(
  among: { usableBy?: string; visibility?: 'SHARED' } = {},
): PickerSource<Place> {
  return {
    queryKey: ['places', among],
    search: (query) =>
      bodyOf(
        api.GET('/api/v1/places', { params: { query: { ...query, ...among, status: 'ACTIVE' } } }),
      ),
    find: loadPlace,
  };
}

export function describePlace({ category, destination }: Place): string {
  return `${category.name} · ${destination.name}`;
}

export function findPlaces(text: string): Promise<SearchHit[]> {
  return searchHits(text, placeSource().search, (each) => ({
    title: each.name,
    description: describePlace(each),
    to: `/places/${each.id}/editor`,
  }));
}
