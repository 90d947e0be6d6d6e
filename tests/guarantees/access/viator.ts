import { ANYONE, open } from '../support/expectations';

const V2 = ['availability/check', 'availability/calendar', 'reserve', 'product/special-offers'];
const V1 = ['tourlist', 'booking', 'booking-amendment', 'booking-cancellation', 'redemption'];

/** A portal's token is not Viator's key. v1 gives every error the status 200, so the code is checked too. */
export const outside = Object.fromEntries([
  ...V2.map((path) => [
    `POST /viator/v2/${path}`,
    open(ANYONE, { status: 401, says: /"error":"UNAUTHORIZED"/ }),
  ]),
  ...V1.map((path) => [
    `POST /viator/${path}`,
    open(ANYONE, { status: 200, says: /"ErrorCode":"TGDS0002"/ }),
  ]),
]);
