import { writeReview } from '../../../src/server/domains/channels/guest-reviews/write';
import { booking } from '../../support/tours';
import { ADMIN, listed, owned, SELLERS, shared } from '../support/expectations';
import { after, tour } from '../support/records';

/** An answer appears in the supplier's name, so no admin writes one. */
const ANSWERERS = SELLERS.filter((name) => name !== 'admin');

/** The clock is every route's, so the guest is marked as asked and does not wait for the trip. */
async function newReview(scene) {
  const { kervan, owner } = scene;
  const { id } = await owner.post('/reservations', booking(await tour(scene), { confirm: true }));
  await kervan.sql(
    'insert into guest_review_requests (reservation_id, organization_id, asked_at) values ($1, $2, $3)',
    [id, owner.organizationId, kervan.clock.now().toISOString()],
  );
  await kervan.system.transaction((tx) =>
    writeReview(tx, id, { rating: 4, author: null, text: null, locale: 'EN' }),
  );
  return (await kervan.sql('select id from guest_reviews where reservation_id = $1', [id]))[0];
}

const answer = { answer: 'Thank you', version: 1 };
const answered = async (scene) =>
  scene.owner.put(`/guest-reviews/${(await newReview(scene)).id}/answer`, answer);
const review = shared(newReview);
const body = { reason: 'For the test' };

export const access = {
  'GET /guest-reviews': listed(SELLERS, { on: review, query: { pageSize: 500 } }),
  'GET /guest-reviews/:id': owned(SELLERS, { on: review }),
  'GET /guest-reviews/:id/history': owned(SELLERS, { on: review }),
  'POST /guest-reviews/:id/hide': owned(ADMIN, { on: newReview, body }),
  'POST /guest-reviews/:id/show': owned(ADMIN, { on: after(newReview, '/guest-reviews', 'hide') }),
  'PUT /guest-reviews/:id/answer': owned(ANSWERERS, { on: newReview, body: answer }),
  'DELETE /guest-reviews/:id/answer': owned(ANSWERERS, { on: answered }),
  'POST /guest-reviews/:id/answer/hide': owned(ADMIN, { on: answered, body }),
  'POST /guest-reviews/:id/answer/show': owned(ADMIN, {
    on: after(answered, '/guest-reviews', 'answer/hide'),
  }),
};
