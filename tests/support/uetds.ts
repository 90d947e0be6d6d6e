import { fileRuns } from '../../src/server/domains/operations/uetds/file-runs';
import { addSupplier } from './people';
import { addResource } from './resources';
import { addRun, boardOf, publishPlan } from './runs';
import { addTour, booking } from './tours';
import { UETDS_PASSWORD } from './uetds-server';

let count = 0;

export const URGUP = { province: 50, district: 1707 };

export async function setFiling(supplier, fields) {
  const path = `/organizations/${supplier.organizationId}/uetds-settings`;
  const { version, userName } = await supplier.get(path);
  return supplier.put(path, { ...URGUP, userName, version, ...fields });
}

/** A supplier with a tour at 05:00 and 09:00 that has no questions of its own. Its hotel guests are fetched 30 minutes before. */
export async function addCarrier(kervan, admin, mode = 'LIVE') {
  const supplier = await addSupplier(kervan, admin);
  const userName = String(700_000 + ++count);
  await setFiling(
    supplier,
    mode === 'SHEET' ? { mode } : { mode, userName, password: UETDS_PASSWORD },
  );
  return {
    ...supplier,
    userName,
    tour: await addTour(supplier, { quota: { startTimes: ['05:00', '09:00'], capacity: 60 } }),
  };
}

export function addBus(supplier, plate = `50 ABC ${++count}`) {
  return addResource(supplier, { kind: 'VEHICLE', capacity: 16, plate });
}

export function addDriver(supplier, fields = {}) {
  const person = { firstName: 'İsmail', lastName: 'Işık', sex: 'MALE', nationality: 'TR' };
  return addResource(supplier, {
    kind: 'DRIVER',
    ...person,
    identityNumber: '17291716060',
    ...fields,
  });
}

/** A guest whose booking says all that the Ministry needs. */
export function traveller(name, fields = {}) {
  return { type: 'ADULT', name, nationality: 'DE', passport: `C${7_000_000 + ++count}`, ...fields };
}

export function addParty(carrier, date, guests, fields = {}) {
  const contact = { name: guests[0].name ?? 'Ayşe Öz', email: `party${++count}@example.test` };
  const trip = { date, time: '05:00', hotel: 'Kaya Hotel', confirm: true };
  return carrier.post(
    '/reservations',
    booking(carrier.tour, { ...trip, guests, contact, ...fields }),
  );
}

/** An unpublished ride with a bus and a driver of its own. */
export async function addRide(carrier, date, parties, fields = {}) {
  return addRun(carrier, {
    date,
    departsAt: `${date}T05:00:00+03:00`,
    carrierId: fields.carrierId ?? (await addBus(carrier)).id,
    driverId: (await addDriver(carrier)).id,
    reservationIds: parties.map(({ id }) => id),
    ...fields,
  });
}

export async function publishAndFile(kervan, carrier, date) {
  await publishPlan(carrier, date);
  await kervan.settled();
}

export async function runOn(carrier, date, { id }) {
  return (await boardOf(carrier, date)).runs.find((run) => run.id === id);
}

export async function editRide(carrier, date, ride, changes) {
  const { version, name, carrierId, driverId, guideId } = await runOn(carrier, date, ride);
  return carrier.put(`/runs/${ride.id}`, {
    version,
    name,
    carrierId,
    driverId,
    guideId,
    ...changes,
  });
}

/** What the minute's job does, once the jobs that were queued have ended. */
export async function fileNow(kervan) {
  await kervan.settled();
  await kervan.runJob(fileRuns);
}

export async function filingOf(carrier, date, { id }) {
  return (await carrier.get('/filings', { date })).filings.find(({ runId }) => runId === id);
}

/** A guest's fields on their own form. */
export function formFields({ id }, details) {
  return Object.fromEntries(
    Object.entries(details).map(([name, value]) => [`${id}.${name}`, value]),
  );
}

/** The link in the last message that asked a party for its details. */
export async function detailsLinkSentTo(kervan, { id }) {
  const sent = await kervan.sql(
    `select body from outbox where reservation_id = $1 and kind = 'reservation_passengers'`,
    [id],
  );
  return /http\S+\/passengers\/\S+/.exec(sent.at(-1)?.body)?.[0];
}
