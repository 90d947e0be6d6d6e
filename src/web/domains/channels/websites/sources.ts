import { api, bodyOf } from '../../../api/client';
import type { PickerSource } from '../../../kit/inputs/picker';

/**
 * The products that a website or a set can choose from. With no organization, they are the
 * marketplace's products.
 */
export function productsOf(organizationId: string | undefined): PickerSource {
  return {
    queryKey: ['products', 'of', organizationId],
    search: (query) =>
      bodyOf(
        api.GET('/api/v1/products', {
          params: { query: { ...query, organizationId, status: 'PUBLISHED' } },
        }),
      ),
  };
}

export function setsOf(organizationId: string | undefined): PickerSource {
  return {
    queryKey: ['product-sets', 'of', organizationId],
    search: (query) =>
      bodyOf(
        api.GET('/api/v1/product-sets', {
          params: { query: { ...query, organizationId, platform: String(!organizationId) } },
        }),
      ),
  };
}
