import { productStates } from '../../../../shared/offer/products/states';
import { actionNames } from '../../../../shared/states';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import type { Bulk } from '../../../kit/list/bulk';
import { allows, type BulkAction } from '../../../kit/list/bulk-actions';
import { productTexts } from './texts';

type Item = Schemas['ProductItem'];

export function useProductBulk(): Bulk<Item> {
  const t = useTexts(productTexts);
  return {
    nameOf: ({ name }) => name,
    actions: actionNames(productStates).map((action): BulkAction<Item> => ({
      ...t.actions[action],
      appliesTo: allows(action),
      run: ({ id, version }) =>
        api.POST(`/api/v1/products/{id}/${action}`, {
          params: { path: { id } },
          body: { version },
        }),
    })),
  };
}
