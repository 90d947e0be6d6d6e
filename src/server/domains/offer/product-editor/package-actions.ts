import { productPackage } from '../../../../shared/offer/products/packages';
import { packageMachine } from '../products/machines';
import { getPackage } from '../products/packages';
import { lockProduct } from '../products/record';
import { applyQuotaPlan } from '../quota/apply-plan';
import { actionRoutes } from '../../../platform/http/record-routes';

/** Which packages are published decides the terms of the pool that they share. */
export const packageActionRoutes = actionRoutes(
  '/packages',
  {
    ...packageMachine,
    async effects(tx, row, action, before) {
      await packageMachine.effects?.(tx, row, action, before);
      if (row.sharedQuota) await applyQuotaPlan(tx, await lockProduct(tx, row.productId));
    },
  },
  productPackage,
  getPackage,
);
