import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  newPackageInput,
  packageInput,
  productPackage,
} from '../../../../shared/offer/products/packages';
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
  route({
    method: 'POST',
    path: '/products/:id/packages',
    summary: 'Add a package to a product, as a draft',
    access: ['create', 'Package'],
    params: idParams,
    body: newPackageInput,
    reply: productPackage,
    status: 201,
    run: async (tx, { params, body }) => getPackage(tx, await addPackage(tx, params.id, body)),
  }),
  route({
    method: 'PUT',
    path: '/packages/:id',
    summary: 'Edit a package',
    access: ['update', 'Package'],
    params: idParams,
    body: packageInput,
    reply: productPackage,
    async run(tx, { params, body }) {
      await updatePackage(tx, params.id, body);
      return getPackage(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/packages/:id',
    summary: 'Delete a package that no contract or reservation uses',
    access: ['delete', 'Package'],
    params: idParams,
    run: (tx, { params }) => deletePackage(tx, params.id),
  }),
];
