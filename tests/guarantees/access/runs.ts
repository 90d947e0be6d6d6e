import { addRun } from '../../support/runs';
import { booking } from '../../support/tours';
import { MANAGERS, owned, SELLERS, shared } from '../support/expectations';
import { tour } from '../support/records';

const PLANNERS = [...MANAGERS, 'operations'];

const date = '2027-08-03';
const departsAt = `${date}T03:00:00.000Z`;

const party = shared(async (scene) =>
  scene.owner.post(
    '/reservations',
    booking(await tour(scene), { date, hotel: 'Stone House', confirm: true }),
  ),
);

async function newRun(scene) {
  const reservationIds = [(await party(scene)).id];
  return addRun(scene.owner, { date, departsAt, reservationIds });
}

const day = ({ owner }) => ({ date, organizationId: owner.organizationId });
const version = ({ record }) => ({ version: record.version });

const asPreviewed = (path) => async (scene) => {
  const { fingerprint } = await scene.owner.post(`${path}/preview`, day(scene));
  return { ...day(scene), fingerprint };
};

export const access = {
  'GET /plan': owned(SELLERS, { on: party, query: day }),
  'POST /runs': owned(PLANNERS, {
    on: party,
    body: (scene) => ({ ...day(scene), kind: 'RIDE', departsAt }),
  }),
  'PUT /runs/:id': owned(PLANNERS, {
    on: newRun,
    body: (scene) => ({ ...version(scene), name: 'Early bus' }),
  }),
  'DELETE /runs/:id': owned(PLANNERS, { on: newRun }),
  'PUT /runs/:id/stops': owned(PLANNERS, {
    on: newRun,
    body: (scene) => ({
      ...version(scene),
      stops: [{ key: scene.record.stops[0].key, time: '05:10' }],
    }),
  }),
  'POST /runs/:id/pick-up-time': owned(PLANNERS, {
    on: newRun,
    body: (scene) => ({
      ...version(scene),
      reservationId: scene.record.stops[0].reservationIds[0],
      time: '05:15',
    }),
  }),
  'POST /plan/moves': owned(PLANNERS, {
    on: party,
    body: (scene) => ({
      ...day(scene),
      kind: 'RIDE',
      reservationIds: [scene.record.id],
      runId: null,
    }),
  }),
  'POST /plan/tidy': owned(PLANNERS, { body: day }),
  'POST /plan/proposal/preview': owned(PLANNERS, { body: day }),
  'POST /plan/proposal': owned(PLANNERS, { body: asPreviewed('/plan/proposal') }),
  'POST /plan/publication/preview': owned(PLANNERS, { body: day }),
  'POST /plan/publication': owned(PLANNERS, { body: asPreviewed('/plan/publication') }),
};
