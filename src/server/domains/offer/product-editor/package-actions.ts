import { productPackage } from '../../../../shared/offer/products/packages';
import { packageMachine } from '../products/machines';
import { getPackage } from '../products/packages';
import { lockProduct } from '../products/record';
import { applyQuotaPlan } from '../quota/apply-plan';
import { actionRoutes } from '../../../platform/http/record-routes';

/** The terms of a shared pool depend on which of its packages are published. */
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
