import { idParams, pageOf } from '../../../../shared/api';
import {
  newProductInput,
  product,
  productInput,
  productItem,
  productQuery,
  readiness,
} from '../../../../shared/offer/products/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { worded } from '../../../platform/refusal';
import { completeSections } from './completeness';
import { createProduct, deleteProduct, updateProduct } from './edit-product';
import { productMachine } from './machines';
import { getProduct, listProducts } from './queries';
import { missingToPublish } from './readiness';
import { findProduct } from './record';

export const productRoutes = [
  route({
    method: 'GET',
    path: '/products',
    summary: 'List products',
    access: ['read', 'Product'],
    query: productQuery,
    reply: pageOf(productItem),
    run: (tx, { query }) => listProducts(tx, query),
  }),
  route({
    method: 'POST',
    path: '/products',
    summary: 'Create a product as a draft',
    access: ['create', 'Product'],
    body: newProductInput,
    reply: product,
    status: 201,
    run: async (tx, { body }) => getProduct(tx, await createProduct(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/products/:id',
    summary: 'Get a product',
    access: ['read', 'Product'],
    params: idParams,
    reply: product,
    run: (tx, { params }) => getProduct(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/products/:id',
    summary: 'Edit a product’s basic record',
    access: ['update', 'Product'],
    params: idParams,
    body: productInput,
    reply: product,
    async run(tx, { params, body }) {
      await updateProduct(tx, params.id, body);
      return getProduct(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/products/:id',
    summary: 'Delete a product that is not published and has no reservations',
    access: ['delete', 'Product'],
    params: idParams,
    run: (tx, { params }) => deleteProduct(tx, params.id),
  }),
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
  ...actionRoutes('/products', productMachine, product, getProduct),

  historyRoute('/products', 'Product', findProduct),
];
