import { api, bodyOf, type Schemas } from '../../api/client';
import type { PickerSource } from './picker';

export const organizationSource: PickerSource<Schemas['OrganizationItem']> = {
  queryKey: ['organizations'],
  search: (query) =>
    bodyOf(api.GET('/api/v1/organizations', { params: { query: { ...query, sort: 'name' } } })),
  find: (id) => bodyOf(api.GET('/api/v1/organizations/{id}', { params: { path: { id } } })),
};
