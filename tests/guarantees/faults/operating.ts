import { expect } from 'vitest';
import { inCash } from '../../support/cash';
import { addPlace } from '../../support/catalogue';
import { addLink, addParty, addPublishedRun, phoneOf } from '../../support/crew';
import { editSection } from '../../support/desk';
import { addSupplier } from '../../support/people';
import { addNeed, addResource } from '../../support/resources';
import { retimingOf } from '../../support/retimings';
import { runOf } from '../../support/runs';
import { booking, party } from '../../support/tours';
import { addBus, addDriver, formFields, setFiling, traveller } from '../../support/uetds';
import { UETDS_PASSWORD } from '../../support/uetds-server';
import { addCurrentTour, addTourLeavingSoon, bellOf, day, historyOf, messagesAbout } from './scene';

async function addPickUp(supplier, tour) {
  const { id } = await addPlace(supplier);
  const pickUpPlaces = [{ placeId: id, minutesBefore: 30 }];
  await editSection(supplier, tour, 'points', { transferType: 'PICK_UP', pickUpPlaces });
  return id;
}

/**
 * Gives a function that spares filings their waits, and ends the lease of an attempt that was cut off.
 * Time cannot tell such an attempt from one on a stalled machine, whose call may yet arrive. So a lease
 * ends only when it has stood unrenewed while the processes answered many requests.
 */
function hurryingFilings(callers, askAProcess) {
  const lease = `attempt || ' ' || extract(epoch from busy_until)`;
  const looks = new Map();
  return async () => {
    const rows = await callers.query(
      `select ${lease} as held from filings where attempt is not null`,
    );
    for (const { held } of rows) looks.set(held, (looks.get(held) ?? 0) + 1);
    // Calls go to the two processes in turn.
    if (rows.length > 0) for (let call = 0; call < 2; call++) await askAProcess();
    await callers.query(
      `update filings set busy_until = now(), retry_at = now()
        where retry_at is not null and (attempt is null or ${lease} = any($1))`,
      [[...looks.keys()].filter((held) => looks.get(held) >= 12)],
    );
  };
}

/** A sale that takes a basket, a retiming, a run made by hand or proposed, its publication, its filing, and cash collected. */
export async function eveningPlan({ kervan, admin, ministry }, callers) {
  const carrier = await addSupplier(kervan, admin);
  const account = { userName: '700001', password: UETDS_PASSWORD };
  await setFiling(carrier, { mode: 'LIVE', ...account });
  const tour = await addCurrentTour(carrier);
  const pickUpPlaceId = await addPickUp(carrier, tour);
  await addNeed(carrier, tour, [await addResource(carrier)]);
  const [bus, driver] = [await addBus(carrier), await addDriver(carrier)];
  const staff = callers.as(carrier);
  ministry.once('seferEkle', (carryOut) => (carryOut(), 'drop'));

  return async (round) => {
    const date = day(2 + round);
    const guests = [traveller('Hans Müller'), traveller('Greta Müller')];
    const contact = { name: 'Hans Müller', email: `rider${round}@example.test` };
    const { id } = await staff.post(
      '/reservations',
      booking(tour, { date, guests, contact, pickUpPlaceId, confirm: true }),
    );
    const later = retimingOf(tour, '07:00', { date });
    const { result } = await staff.preview('/retimings', later);
    await staff.attempt('POST', '/retimings', { ...later, fingerprint: result.fingerprint });
    if (round === 1) {
      const proposal = await staff.preview('/plan/proposal', { date });
      await staff.attempt('POST', '/plan/proposal', { date, fingerprint: proposal.fingerprint });
    } else
      await staff.attempt('POST', '/runs', {
        ...{ kind: 'RIDE', date, departsAt: `${date}T07:00:00+03:00`, reservationIds: [id] },
        ...{ carrierId: bus.id, driverId: driver.id },
      });
    const { fingerprint } = await staff.preview('/plan/publication', { date });
    await staff.attempt('POST', '/plan/publication', { date, fingerprint });
    await staff.post(`/reservations/${id}/collect`, {
      balance: 40_000,
      tenders: inCash({ EUR: 15_000 }),
    });

    const filings = async () => (await staff.get('/filings', { date })).filings;
    const onFile = () =>
      ministry.tripsOf(account).filter((trip) => trip.hareketTarihi.startsWith(date));
    const hurryFilings = hurryingFilings(callers, filings);
    await callers.until(async () => {
      await hurryFilings();
      const [{ state, runId }] = await filings();
      // Only a person can tell that a call which was about to be made never was.
      if (state === 'UNSURE' && onFile().length === 0)
        await staff.attempt('POST', `/runs/${runId}/filing/answer`, { reference: null });
      return state === 'FILED';
    }, 'file-runs');

    return async () => {
      expect(await staff.get(`/reservations/${id}`)).toMatchObject({
        time: '07:00',
        total: 40_000,
        received: 15_000,
      });
      expect(
        (await staff.get('/plan', { date })).runs.filter(({ kind }) => kind === 'RIDE'),
      ).toHaveLength(1);
      expect(onFile().map(({ crew, passengers }) => [crew.length, passengers.length])).toEqual([
        [1, 2],
      ]);
      expect(ministry.breaches).toEqual([]);
    };
  };
}

/** Staff move a party from one bus to another, give it a time of its own, publish the plan and write to the run. */
export async function planByHand({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addCurrentTour(supplier);
  const buses = [await addBus(supplier), await addBus(supplier)];
  const driver = await addDriver(supplier);
  const parties = [];
  for (const round of [0, 1]) {
    const contact = { name: 'Ayşe Öz', email: `moved${round}@example.test` };
    parties.push(await addParty(supplier, tour, day(10 + round), 'Kaya', { contact }));
  }
  const staff = callers.as(supplier);

  return async (round) => {
    const { id, date, startsAt: departsAt } = parties[round];
    const board = () => staff.get('/plan', { date });
    const ride = { kind: 'RIDE', date };
    const ofParty = { ...ride, reservationIds: [id] };
    await staff.attempt('POST', '/runs', { ...ofParty, departsAt, carrierId: buses[0].id });
    await staff.attempt('POST', '/runs', {
      ...{ ...ride, departsAt },
      ...{ carrierId: buses[1].id, driverId: driver.id },
    });
    const { runs } = await board();
    const [from, to] = buses.map((bus) => runs.find(({ carrierId }) => carrierId === bus.id));
    await staff.attempt('POST', '/plan/moves', { ...ofParty, runId: to.id, seenOn: from.id });
    const moved = runOf(await board(), { id });
    const stops = moved.stops.map(({ key }) => ({ key, time: '05:20' }));
    await staff.attempt('PUT', `/runs/${to.id}/stops`, { version: moved.version, stops });
    const { version } = runOf(await board(), { id });
    const ownTime = { version, reservationId: id, time: '05:10' };
    await staff.attempt('POST', `/runs/${to.id}/pick-up-time`, ownTime);
    await staff.attempt('DELETE', `/runs/${from.id}`);
    const { fingerprint } = await staff.preview('/plan/publication', { date });
    await staff.attempt('POST', '/plan/publication', { date, fingerprint });
    const message = { runId: to.id, channel: 'EMAIL', text: 'Bring a coat' };
    await staff.attempt('POST', '/guest-messages', message);
    await callers.until(async () => (await messagesAbout(callers, id)).reservation_pick_up);

    return async () => {
      const left = await board();
      expect(left.runs).toMatchObject([{ id: to.id, publishedAt: expect.any(String) }]);
      expect(runOf(left, { id }).id).toBe(to.id);
      expect(await messagesAbout(callers, id)).toEqual({
        reservation_confirmed: 1,
        reservation_pick_up: 1,
        reservation_message: 1,
      });
      const [{ body }] = await callers.query(
        `select body from outbox where reservation_id = $1 and kind = 'reservation_pick_up'`,
        [id],
      );
      expect(body).toContain('05:10');
    };
  };
}

/** A driver's phone delivers a scan and a corrected no-show. A second phone has scanned the same voucher. */
export async function crew({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const { tour, date, time } = await addTourLeavingSoon(supplier);
  const parties = [];
  for (const name of ['Ada', 'Bora', 'Can', 'Defne'])
    parties.push(await addParty(supplier, tour, date, name, { time }));
  const { driverId } = await addPublishedRun(supplier, parties);
  const link = await addLink(supplier, driverId, date);
  let isOnTheRoad = false;
  async function post(path, body) {
    if (!isOnTheRoad) return kervan.anonymous.post(path, body);
    const send = () => callers.as({}).once(path, { body });
    const [first, again] = [await send(), await send()];
    expect(again.results).toEqual(first.results);
    return again;
  }
  const network = { clock: kervan.clock, anonymous: { post } };
  const [phone, other] = [await phoneOf(network, link), await phoneOf(network, link)];
  isOnTheRoad = true;

  return async (round) => {
    const [came, late] = parties.slice(2 * round);
    const outcomes = [
      await phone.send(
        phone.scan(came),
        phone.tap(late, 'NO_SHOW'),
        phone.tap(late, 'CHECKED_IN', [0]),
      ),
      await other.send(other.scan(came)),
    ];

    const attendanceOf = async ({ id }) =>
      (await callers.as(supplier).get(`/reservations/${id}`)).guests.map((one) => one.attendance);
    return async () => {
      expect(outcomes).toEqual([['MERGED', 'MERGED', 'MERGED'], ['SCANNED_TWICE']]);
      expect([await attendanceOf(came), await attendanceOf(late)]).toEqual([
        ['CHECKED_IN', 'CHECKED_IN'],
        ['CHECKED_IN', 'NO_SHOW'],
      ]);
      expect(await historyOf(callers, came.id)).toMatchObject({ checked_in: 1 });
      expect(await historyOf(callers, late.id)).toMatchObject({ no_show: 1, checked_in: 1 });
      expect(await bellOf(callers, supplier)).toMatchObject({ crew_mark: 2 });
    };
  };
}

/** A guest of tomorrow is asked for what the Ministry needs, and gives it. */
export async function passengerDetails({ kervan, admin }, callers) {
  const carrier = await addSupplier(kervan, admin);
  await setFiling(carrier, { mode: 'SHEET' });
  const tour = await addCurrentTour(carrier, 2, { startTimes: ['23:00'] });
  const pickUpPlaceId = await addPickUp(carrier, tour);
  const staff = callers.as(carrier);

  return async (round) => {
    const contact = { name: 'Ivan Petrov', email: `passenger${round}@example.test` };
    const trip = { date: day(1), time: '23:00', pickUpPlaceId, guests: party({ ADULT: 1 }) };
    const { id, guests } = await staff.post(
      '/reservations',
      booking(tour, { ...trip, contact, confirm: true }),
    );
    const link = await callers.linkMailedTo(
      contact.email,
      'passengers',
      'ask-for-passenger-details',
    );
    const ivan = { firstName: 'Ivan', lastName: 'Petrov', sex: 'MALE', nationality: 'RU' };
    const form = formFields(guests[0], { ...ivan, number: '751234598' });
    const guest = callers.guest();
    await guest.post(link, form);
    await guest.post(link, form);

    return async () => {
      expect(await messagesAbout(callers, id)).toEqual({
        reservation_confirmed: 1,
        reservation_passengers: 1,
      });
      expect((await staff.get(`/reservations/${id}/passenger-details`)).guests).toMatchObject([
        ivan,
      ]);
    };
  };
}
