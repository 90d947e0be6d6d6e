import { priceInput, quotaInput, trip } from '../../support/tours';
import { EDITORS, listed, owned, SELLERS, shared } from '../support/expectations';
import { newTour, tour } from '../support/records';

const READ_PRICES = [...SELLERS, 'finance'];

/** Each contract takes the next priority, so that none is refused as an overlap. */
let priority = 0;

const contracted = shared(newTour);

const price = ({ packageId }) => priceInput(packageId, { ADULT: 9000 }, { priority: ++priority });
const quota = ({ packageId }) => quotaInput([packageId], { priority: ++priority });

function contractRoutes(path, input, readers) {
  async function contract(scene) {
    const product = await contracted(scene);
    const made = await scene.owner.post(`/products/${product.id}/${path}`, input(product));
    return { ...made, product };
  }
  return {
    [`GET /products/:id/${path}`]: owned(readers, { on: tour }),
    [`POST /products/:id/${path}`]: owned(EDITORS, {
      on: contracted,
      body: ({ record }) => input(record),
    }),
    [`GET /${path}/:id`]: owned(readers, { on: shared(contract) }),
    [`PUT /${path}/:id`]: owned(EDITORS, {
      on: contract,
      body: ({ record: { product, version } }) => ({ ...input(product), version }),
    }),
    [`POST /${path}/:id/copy`]: owned(EDITORS, {
      on: contract,
      body: { name: 'Next', startDate: '2028-04-01', endDate: '2028-10-31', change: 1000 },
    }),
    [`DELETE /${path}/:id`]: owned(EDITORS, { on: contract }),
  };
}

const day = { date: '2027-05-14' };
const priced = shared(newTour);

async function pricedDay(scene) {
  const { packageId: id } = await priced(scene);
  return { ...(await scene.owner.get(`/packages/${id}/day-price`, day)), id };
}

export const access = {
  ...contractRoutes('price-contracts', price, READ_PRICES),
  ...contractRoutes('quota-contracts', quota, SELLERS),
  'GET /packages/:id/departures': owned(SELLERS, {
    on: async (scene) => ({ id: (await tour(scene)).packageId }),
    query: { from: '2027-05-14', to: '2027-05-15' },
  }),
  'GET /packages/:id/day-price': owned(READ_PRICES, { on: shared(pricedDay), query: day }),
  'PUT /packages/:id/day-price': owned(EDITORS, {
    on: pricedDay,
    body: ({ record: { rates, version } }) => ({
      ...day,
      version,
      amounts: rates.map(({ amount }) => amount + 100),
    }),
  }),
  'GET /calendar': listed(SELLERS, {
    on: tour,
    query: ({ owner: { organizationId } }) => ({
      organizationId,
      from: '2027-05-14',
      to: '2027-05-14',
    }),
    fresh: 'organization',
  }),
  'POST /products/:id/departure-changes': owned(EDITORS, {
    on: contracted,
    body: { change: 'SET_CAPACITY', capacity: 5, from: '2027-05-14', to: '2027-05-15' },
  }),
  'POST /quotes': owned(SELLERS, { on: tour, body: ({ record }) => trip(record) }),
};
