import { api, bodyOf } from '../../api/client';
import type { PickerSource } from '../../kit/inputs/picker';

export const categorySource: PickerSource = {
  queryKey: ['product-categories'],
  search: (query) => bodyOf(api.GET('/api/v1/product-categories', { params: { query } })),
  find: (id) => bodyOf(api.GET('/api/v1/product-categories/{id}', { params: { path: { id } } })),
};
