import { open, STAFF } from '../support/expectations';
import { firstOf } from '../support/records';

export const access = {
  'GET /destinations': open(STAFF),
  'GET /destinations/:id': open(STAFF, { on: firstOf('/destinations?q=Nevşehir') }),
};
