import { ADMIN, open, shared } from '../support/expectations';
import { newTour } from '../support/records';

const waiting = shared(async (scene) =>
  scene.owner.post('/listings', { productId: (await newTour(scene)).id }),
);

const kind = 'LISTING';
const reason = { kind, text: 'Please add a photo.' };

export const access = {
  'GET /review-items': open(ADMIN),
  'GET /review-items/:id': open(ADMIN, { on: waiting }),
  'POST /review-items/next': open(ADMIN, { body: { kind, skip: [] } }),
  'PUT /review-items/:id/assignee': open(ADMIN, { on: waiting, body: { assigneeId: null } }),
  'GET /reviewers': open(ADMIN, { query: { kind } }),
  'GET /review-reasons': open(ADMIN, { query: { kind } }),
  'POST /review-reasons': open(ADMIN, { body: reason }),
  'DELETE /review-reasons/:id': open(ADMIN, {
    on: ({ admin }) => admin.post('/review-reasons', reason),
  }),
};
