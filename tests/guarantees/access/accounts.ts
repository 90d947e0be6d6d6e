import { PASSWORD } from '../../support/kervan';
import { ANYONE, open, STAFF } from '../support/expectations';

export const access = {
  'POST /auth/login': open(ANYONE, {
    body: ({ owner }) => ({ email: owner.email, password: PASSWORD }),
  }),
  'POST /auth/logout': open(STAFF, { fresh: 'caller' }),
  'GET /auth/me': open(STAFF),
};
