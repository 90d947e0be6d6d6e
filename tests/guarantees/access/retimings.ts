import { retimingOf } from '../../support/retimings';
import { addTour, booking } from '../../support/tours';
import { MANAGERS, owned, SELLERS, shared } from '../support/expectations';

const PLANNERS = [...MANAGERS, 'operations'];

const departure = { date: '2027-05-14', time: '06:00' };

const booked = shared(async ({ owner }) => {
  const tour = await addTour(owner);
  await owner.post('/reservations', booking(tour, { confirm: true }));
  return tour;
});
const letter = ({ record }) => ({
  departure: { ...departure, productIds: [record.id] },
  channel: 'EMAIL',
  text: 'Bring a jacket.',
});

export const access = {
  'GET /leaving-products': owned(SELLERS, {
    on: booked,
    query: ({ record }) => ({ ...departure, productId: record.id }),
  }),
  'POST /retimings/preview': owned(PLANNERS, {
    on: booked,
    body: ({ record }) => retimingOf(record, '06:40'),
  }),
  'POST /retimings': owned(PLANNERS, {
    on: ({ owner }) => addTour(owner),
    async body({ owner, record }) {
      const scope = retimingOf(record, '06:40');
      const { result } = await owner.post('/retimings/preview', scope);
      return { ...scope, fingerprint: result.fingerprint };
    },
  }),
  'POST /guest-messages/preview': owned(SELLERS, { on: booked, body: letter }),
  'POST /guest-messages': owned(SELLERS, { on: booked, body: letter }),
};
