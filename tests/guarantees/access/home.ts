import { ADMIN, LEFT_OUT, listed, open, shared, STAFF } from '../support/expectations';

/** The owner was told of its approval. */
const notification = shared(async ({ owner }) => {
  const { items } = await owner.get('/notifications', { pageSize: 500 });
  return items.at(-1);
});

const CLIENTS = STAFF.filter((name) => name !== 'admin');

export const access = {
  'GET /launch': open(ADMIN),
  'GET /home': open(STAFF),
  'GET /notifications': listed(CLIENTS, {
    on: notification,
    query: { pageSize: 500 },
    except: { admin: LEFT_OUT },
  }),
  'POST /notifications/read': open(STAFF, { body: {} }),
};
