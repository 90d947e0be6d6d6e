import { offSaleProducts, offSaleQuery } from '../../../../shared/offer/off-sale/schemas';
import { route } from '../../../platform/http/route';
import { listOffSale } from './off-sale';

export const offSaleRoute = route({
  method: 'GET',
  path: '/off-sale',
  summary: 'Tell which published products are off sale, where and why',
  access: ['read', 'Product'],
  query: offSaleQuery,
  reply: offSaleProducts,
  handle: (context, { query }) => listOffSale(context, query),
});
