import { randomUUID } from 'node:crypto';
import { addLink, addParty, addPublishedRun } from '../../support/crew';
import { addTour } from '../../support/tours';
import { ANYONE, EDITORS, open, owned, SELLERS, shared, STAFF } from '../support/expectations';

const date = '2027-08-17';

const run = shared(async ({ owner }) =>
  addPublishedRun(owner, [await addParty(owner, await addTour(owner), date, 'Li')]),
);

async function link(scene) {
  return addLink(scene.owner, (await run(scene)).driverId, date);
}

const at = '2027-04-05T07:00:00Z';
const sent = {
  deviceId: randomUUID(),
  marks: [
    {
      ...{ id: randomUUID(), at, seal: 'not given to this caller' },
      ...{ isScan: true, attendance: 'CHECKED_IN' },
      guests: [{ id: randomUUID(), attendance: null, attendanceAt: null }],
    },
  ],
  unknownScans: [{ id: randomUUID(), at, code: 'no voucher' }],
};

export const access = {
  'POST /crew/sync': open(STAFF, { on: run, body: sent, says: /"runs":\[\]/ }),
  'POST /crew-links/sync': open(ANYONE, {
    on: shared(link),
    body: ({ record }) => ({ ...sent, token: record.token }),
  }),
  'POST /crew-links': owned(EDITORS, {
    on: run,
    body: ({ record }) => ({ resourceId: record.driverId, date }),
  }),
  'DELETE /crew-links/:id': owned(EDITORS, { on: link }),
  'GET /organizations/:id/crew': owned(SELLERS, {
    on: ({ owner }) => ({ id: owner.organizationId }),
    query: { date },
  }),
};
