import { addDays } from '../../../src/shared/dates';
import { booking } from '../../support/tours';
import { addRide, filingOf, setFiling, URGUP } from '../../support/uetds';
import { ANYONE, EDITORS, MANAGERS, open, owned, SELLERS, shared } from '../support/expectations';
import { tour } from '../support/records';

/** The owner files by hand and has no credentials, so no call here reaches for the Ministry. */

const byHand = shared(({ owner }) => setFiling(owner, { mode: 'SHEET' }));
const organization = async (scene) => (await byHand(scene), { id: scene.owner.organizationId });

let lastDate = '2027-08-01';

async function newParty(scene) {
  await byHand(scene);
  const date = (lastDate = addDays(lastDate, 1));
  const fields = { date, hotel: 'Kaya Hotel', confirm: true };
  return scene.owner.post('/reservations', booking(await tour(scene), fields));
}
const party = shared(newParty);

const ride = shared(async (scene) => {
  const { date, id } = await newParty(scene);
  return {
    ...(await addRide(scene.owner, date, [{ id }], { departsAt: `${date}T06:00:00+03:00` })),
    date,
  };
});
const filing = ({ owner, record }) => filingOf(owner, record.date, record);
const day = ({ owner, record }) => ({ date: record.date, organizationId: owner.organizationId });
const spot = { ...URGUP, place: 'Ürgüp' };

async function unmarkedRide(scene) {
  const record = await ride(scene);
  if ((await filing({ ...scene, record })).state === 'BY_HAND')
    await scene.owner.put(`/runs/${record.id}/filing/by-hand`, { fingerprint: null });
  return record;
}

export const access = {
  'GET /organizations/:id/uetds-settings': owned(MANAGERS, { on: organization }),
  'PUT /organizations/:id/uetds-settings': owned(MANAGERS, {
    on: organization,
    async body({ owner, record }) {
      const { version } = await owner.get(`/organizations/${record.id}/uetds-settings`);
      return { ...URGUP, mode: 'SHEET', version };
    },
  }),
  'POST /organizations/:id/uetds-settings/test': owned(MANAGERS, {
    on: organization,
    body: { service: 'TEST' },
    status: 409,
    says: /no_credentials/,
  }),

  'GET /filings': owned(SELLERS, { on: ride, query: day }),
  'GET /filings/export': owned(SELLERS, { on: ride, query: day }),
  'POST /runs/:id/filing/send': owned(EDITORS, { on: ride, status: 409, says: /filing_state/ }),
  'POST /runs/:id/filing/answer': owned(EDITORS, {
    on: ride,
    body: { reference: null },
    status: 409,
    says: /filing_state/,
  }),
  'PUT /runs/:id/filing/route': owned(EDITORS, {
    on: ride,
    body: async (scene) => ({
      from: { ...spot },
      to: spot,
      fare: 0,
      version: (await filing(scene)).version,
    }),
  }),
  'PUT /runs/:id/filing/by-hand': owned(EDITORS, {
    on: unmarkedRide,
    body: async (scene) => ({ fingerprint: (await filing(scene)).fingerprint }),
  }),

  'GET /reservations/:id/passenger-details': owned(SELLERS, { on: party }),
  'PUT /reservations/:id/passenger-details': owned(SELLERS, {
    on: party,
    async body({ owner, record }) {
      const { version, guests } = await owner.get(`/reservations/${record.id}/passenger-details`);
      const details = { firstName: 'Ivan', lastName: 'Petrov', sex: 'MALE', nationality: 'RU' };
      return { version, guests: [{ ...details, id: guests[0].id, number: '751234598' }] };
    },
  }),
  'POST /reservations/:id/passenger-details/ask': owned(SELLERS, { on: party }),
};

/** A reservation's id, without its signature, opens nothing. */
const unsigned = open(ANYONE, {
  on: party,
  params: ({ record }) => ({ key: '_', locale: 'en', name: record.id }),
  status: 404,
});

export const outside = {
  'GET /s/:key/:locale/trip/:name': unsigned,
  'POST /s/:key/:locale/trip/:name': unsigned,
  'GET /s/:key/:locale/passengers/:name': unsigned,
  'POST /s/:key/:locale/passengers/:name': unsigned,
};
