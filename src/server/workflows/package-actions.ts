import { productPackage } from '../../shared/features/products/packages';
import { packageMachine } from '../features/products/machines';
import { getPackage } from '../features/products/packages';
import { lockProduct } from '../features/products/record';
import { applyQuotaPlan } from '../features/quota/apply-plan';
import { actionRoutes } from '../platform/http/record-routes';

/** Which packages are published decides the terms of the pool that they share. */
export const packageActionRoutes = actionRoutes(
  '/packages',
  {
    ...packageMachine,
    async effects(tx, { productId, sharedQuota }) {
      if (sharedQuota) await applyQuotaPlan(tx, await lockProduct(tx, productId));
    },
  },
  productPackage,
  getPackage,
);
