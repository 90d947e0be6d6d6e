import { skipToken, useQuery } from '@tanstack/react-query';
import type { Position } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import type { PickerSource } from '../../../kit/inputs/picker';
import { searchHits } from '../../../kit/search-hits';
import { lineOf } from '../dictionaries/sources';

export function loadDestination(id: string): Promise<Schemas['Destination']> {
  return bodyOf(api.GET('/api/v1/destinations/{id}', { params: { path: { id } } }));
}

export const destinationSource: PickerSource<Schemas['DestinationItem']> = {
  queryKey: ['destinations', 'published'],
  search: (query) =>
    bodyOf(
      api.GET('/api/v1/destinations', { params: { query: { ...query, status: 'PUBLISHED' } } }),
    ),
  find: loadDestination,
};

/** Also offers the drafts that the user may see. */
export const anyDestinationSource: PickerSource<Schemas['DestinationItem']> = {
  queryKey: ['destinations'],
  search: (query) => bodyOf(api.GET('/api/v1/destinations', { params: { query } })),
  find: loadDestination,
};

/** Where a map should look for something that lies in a destination. */
export function usePositionOf(id: string | null | undefined): Position | null | undefined {
  return useQuery({
    queryKey: ['destinations', id],
    queryFn: id ? () => loadDestination(id) : skipToken,
  }).data?.position;
}

export function findDestinations(text: string): Promise<SearchHit[]> {
  return searchHits(text, anyDestinationSource.search, (each) => ({
    title: each.name,
    description: lineOf(each),
    to: `/destinations/${each.id}/editor`,
  }));
}
