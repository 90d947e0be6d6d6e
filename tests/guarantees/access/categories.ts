import { open, STAFF } from '../support/expectations';
import { firstOf } from '../support/records';

export const access = {
  'GET /product-categories': open(STAFF),
  'GET /product-categories/:id': open(STAFF, { on: firstOf('/product-categories') }),
};
