import { randomUUID } from 'node:crypto';
import { addResource } from './resources';
import { addRun, publishPlan } from './runs';
import { booking } from './tours';

/** A confirmed party that waits at a hotel, for a tour that leaves at 06:00. */
export function addParty(supplier, tour, date, name, fields = {}) {
  const party = { date, confirm: true, hotel: `${name}’s hotel`, contact: { name }, ...fields };
  return supplier.post('/reservations', booking(tour, party));
}

/** A run with a new vehicle or basket and a new driver. It is not published yet. */
export async function addCrewedRun(supplier, parties, { userId, ...fields } = {}) {
  const carrier = await addResource(supplier, {
    kind: fields.kind === 'LOAD' ? 'BASKET' : 'VEHICLE',
  });
  const driver = await addResource(supplier, {
    kind: 'DRIVER',
    phone: { number: '5321112233' },
    userId,
  });
  const [{ date, startsAt }] = parties;
  const run = await addRun(supplier, {
    ...{ date, departsAt: startsAt, carrierId: carrier.id, driverId: driver.id },
    reservationIds: parties.map(({ id }) => id),
    ...fields,
  });
  return { ...run, date };
}

export async function addPublishedRun(supplier, parties, fields?) {
  const run = await addCrewedRun(supplier, parties, fields);
  const { runs } = await publishPlan(supplier, run.date);
  return { ...run, ...runs.find(({ id }) => id === run.id) };
}

export async function addLink(supplier, resourceId, date) {
  const link = await supplier.post('/crew-links', { resourceId, date });
  return { ...link, token: new URL(link.url).hash.slice(1) };
}

/** A phone with a link, or with a signed-in user. It makes marks from the runs that it last got. */
export async function phoneOf(kervan, { token, user }) {
  const deviceId = randomUUID();
  const made = () => ({ id: randomUUID(), at: kervan.clock.now().toISOString() });
  const phone = {
    runs: [],
    parties: () => phone.runs.flatMap(({ stops }) => stops.flatMap(({ parties }) => parties)),
    party: ({ id }) => phone.parties().find((party) => party.id === id),
    tap(reservation, attendance = 'CHECKED_IN', which = [0, 1]) {
      const { seal, guests } = phone.party(reservation);
      const shown = which.map((index) => {
        const { id, attendance: seen, attendanceAt } = guests[index];
        return { id, attendance: seen, attendanceAt };
      });
      return { ...made(), seal, isScan: false, attendance, guests: shown };
    },
    scan: (reservation) => ({ ...phone.tap(reservation), isScan: true }),
    scanUnknown: (code) => ({ ...made(), code }),
    /** Gives the outcomes. */
    async send(...all) {
      const body = {
        deviceId,
        marks: all.filter(({ code }) => !code),
        unknownScans: all.filter(({ code }) => code),
      };
      const reply = await (user
        ? user.post('/crew/sync', body)
        : kervan.anonymous.post('/crew-links/sync', { ...body, token }));
      Object.assign(phone, reply);
      return reply.results.map(({ outcome }) => outcome);
    },
  };
  await phone.send();
  return phone;
}

export async function linkedPhone(kervan, supplier, { driverId, date }) {
  return phoneOf(kervan, await addLink(supplier, driverId, date));
}
