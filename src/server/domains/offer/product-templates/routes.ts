import { idParams } from '../../../../shared/api';
import {
  firstSale,
  templateInput,
  templateWarnings,
  templateWarningsQuery,
} from '../../../../shared/offer/product-templates/schemas';
import { product } from '../../../../shared/offer/products/schemas';
import { route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { getProduct } from '../products/queries';
import { firstSaleOf } from './first-sale';
import { makeFromTemplate } from './make-product';
import { warningsOf } from './warnings';

export const productTemplateRoutes = [
  onceRoute({
    method: 'POST',
    path: '/products/from-template',
    summary: 'Make a whole tour, ticket or transfer, as a draft or published',
    // Of all that it makes, a price is what the fewest may make.
    access: ['create', 'PriceContract'],
    body: templateInput,
    reply: product,
    status: 201,
    write: (tx, { body }) => makeFromTemplate(tx, body),
    read: getProduct,
  }),
  route({
    method: 'GET',
    path: '/products/from-template/warnings',
    summary: 'Say which licence a product from a template would lack',
    access: ['create', 'PriceContract'],
    query: templateWarningsQuery,
    reply: templateWarnings,
    run: (tx, { query }) => warningsOf(tx, query),
  }),
  route({
    method: 'GET',
    path: '/products/:id/first-sale',
    summary: 'Give a product’s first open departure, and what still stops its sale',
    access: ['read', 'Quote'],
    params: idParams,
    reply: firstSale,
    run: (tx, { params }) => firstSaleOf(tx, params.id),
  }),
];
