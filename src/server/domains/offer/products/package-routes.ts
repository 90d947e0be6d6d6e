import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  newPackageInput,
  packageInput,
  productPackage,
} from '../../../../shared/offer/products/packages';
import { recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import {
  addPackage,
  deletePackage,
  getPackage,
  packagesOf,
  presentPackage,
  updatePackage,
} from './packages';
import { findProduct } from './record';

const routes = recordRoutes('/packages', 'Package', productPackage, getPackage);

export const packageRoutes = [
  route({
    method: 'GET',
    path: '/products/:id/packages',
    summary: 'List a product’s packages',
    access: ['read', 'Package'],
    params: idParams,
    reply: pageOf(productPackage),
    async run(tx, { params }) {
      const rows = await packagesOf(tx, await findProduct(tx, params.id));
      return wholePage(rows.map((row) => presentPackage(tx, row)));
    },
  }),
  routes.createUnder(
    '/products/:id/packages',
    'Add a package to a product, as a draft',
    newPackageInput,
    addPackage,
  ),
  routes.update('Edit a package', packageInput, updatePackage),
  routes.delete('Delete a package that no contract or reservation uses', deletePackage),
];
