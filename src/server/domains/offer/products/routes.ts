import { idParams } from '../../../../shared/api';
import {
  newProductInput,
  product,
  productInput,
  productItem,
  productQuery,
  publishInput,
  readiness,
} from '../../../../shared/offer/products/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { worded } from '../../../platform/refusal';
import { completeSections } from './completeness';
import { createProduct, deleteProduct, updateProduct } from './edit-product';
import { productMachine } from './machines';
import { publishProduct } from './publish';
import { getProduct, listProducts } from './queries';
import { missingToPublish } from './readiness';
import { findProduct } from './record';

const PUBLISH_PATH = '/products/:id/publish';

const routes = recordRoutes('/products', 'Product', product, getProduct);

export const productRoutes = [
  routes.list('List products', productQuery, productItem, listProducts),
  routes.create('Create a product as a draft', newProductInput, createProduct),
  routes.get('Get a product'),
  route({
    method: 'PUT',
    path: '/products/:id',
    summary: 'Edit a product’s basic record',
    access: ['update', 'Product'],
    params: idParams,
    body: productInput,
    reply: product,
    run: (tx, { params, body }) => updateProduct(tx, params.id, body),
  }),
  routes.delete('Delete a product that is not published and has no reservations', deleteProduct),
  route({
    method: 'GET',
    path: '/products/:id/readiness',
    summary: 'Tell which sections are complete, and what publishing still needs',
    access: ['read', 'Product'],
    params: idParams,
    reply: readiness,
    async run(tx, { params }) {
      const missing = await missingToPublish(tx, params.id);
      return {
        missing: missing.map((each) => worded(each, tx.language)),
        complete: await completeSections(tx, params.id, missing),
      };
    },
  }),
  route({
    method: 'POST',
    path: PUBLISH_PATH,
    summary: 'Change the status from DRAFT to PUBLISHED',
    access: ['publish', 'Product'],
    params: idParams,
    body: publishInput,
    reply: product,
    async run(tx, { params, body }) {
      await publishProduct(tx, params.id, body);
      return getProduct(tx, params.id);
    },
  }),
  ...actionRoutes('/products', productMachine, product, getProduct).filter(
    ({ path }) => path !== PUBLISH_PATH,
  ),

  historyRoute('/products', 'Product', findProduct),
];
