import { api, bodyOf, type Schemas } from '../../api/client';
import type { PickerSource } from '../../kit/inputs/picker';

export const destinationSource: PickerSource<Schemas['Destination']> = {
  queryKey: ['destinations'],
  search: (query) =>
    bodyOf(
      api.GET('/api/v1/destinations', { params: { query: { ...query, status: 'PUBLISHED' } } }),
    ),
  find: (id) => bodyOf(api.GET('/api/v1/destinations/{id}', { params: { path: { id } } })),
};
