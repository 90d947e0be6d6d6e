import { ADMIN, listed, MANAGERS, open, owned, shared } from '../support/expectations';
import { ownOrganization } from '../support/records';

const READERS = [...MANAGERS, 'operations'];

let count = 0;
const announcement = () => ({ text: `Notice ${++count}` });
const announced = shared(({ admin }) => admin.post('/announcements', announcement()));

export const access = {
  'GET /quality': listed(READERS, { on: ownOrganization, query: { pageSize: 500 } }),
  'GET /organizations/:id/quality': owned(READERS, { on: ownOrganization }),
  'GET /organizations/:id/quality/bookings': owned(READERS, { on: ownOrganization }),

  'GET /announcements': open(ADMIN),
  'POST /announcements': open(ADMIN, { body: announcement }),
  'GET /announcements/:id': open(ADMIN, { on: announced }),
  'GET /announcements/:id/recipients': open(ADMIN, { on: announced }),
};
