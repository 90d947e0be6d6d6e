import { expect, test, vi } from 'vitest';
import { sameGuests } from '../../../../../tests/support/desk';
import { rowsMatching } from '../../../../../tests/support/dump';
import { addAdmin } from '../../../../../tests/support/people';
import {
  addBus,
  addCarrier,
  addDriver,
  addParty,
  addRide,
  editRide,
  fileNow,
  filingOf,
  publishAndFile,
  runOn,
  setFiling,
  traveller,
  URGUP,
} from '../../../../../tests/support/uetds';
import { boardOf, publishPlan } from '../../../../../tests/support/runs';
import { retime } from '../../../../../tests/support/retimings';
import { visitorOf } from '../../../../../tests/support/storefront';
import { UETDS_PASSWORD } from '../../../../../tests/support/uetds-server';
import { useUetds } from '../../../../../tests/support/use-uetds';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { addDays, MINUTE } from '../../../../shared/dates';
import { fileRuns } from './file-runs';
import { warnOfFilings } from './warn';

const ministry = await useUetds();
const kervan = await useKervan({ settings: ministry.settings });
const admin = await addAdmin(kervan);
const carrier = await addCarrier(kervan, admin);

let lastDate = '2027-04-05';

/** A ride of two parties on a day of its own, at noon of the day before. It is not yet published. */
async function newRide(owner = carrier, fields = {}) {
  const date = (lastDate = addDays(lastDate, 2));
  kervan.clock.set(`${addDays(date, -1)}T12:00:00+03:00`);
  const parties = [
    await addParty(owner, date, [traveller('Anna Berg'), traveller('Nils Berg')]),
    await addParty(owner, date, [traveller('Ola Dahl')]),
  ];
  const ride = await addRide(owner, date, parties, fields);
  const trips = (service?) =>
    ministry.tripsOf(owner, service).filter(({ firmaSeferNo }) => firmaSeferNo === ride.id);
  return {
    ...{ date, parties, ride, trips },
    path: `/runs/${ride.id}/filing`,
    publish: () => publishAndFile(kervan, owner, date),
    filing: () => filingOf(owner, date, ride),
    names: () => trips().map(({ passengers }) => passengers.map(({ adi }) => adi).sort()),
  };
}

async function afterMinutes(minutes) {
  await kervan.settled();
  kervan.clock.advance(minutes * MINUTE);
  await fileNow(kervan);
}

async function warningsFor(date) {
  await kervan.runJob(warnOfFilings);
  const rows = await kervan.sql(`select text ->> 'en' as text from notifications where link = $1`, [
    `/uetds?date=${date}`,
  ]);
  return rows.map(({ text }) => text);
}

function gate() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}

const EVERYONE = [['Anna', 'Nils', 'Ola']];

test('credentials are sealed, and can be tried on either service', async () => {
  const path = `/organizations/${carrier.organizationId}/uetds-settings`;
  expect(JSON.stringify(await carrier.get(path))).not.toContain('gizli');
  expect(await rowsMatching(kervan, 'gizli')).toEqual([]);
  expect(await carrier.post(`${path}/test`, { service: 'TEST' })).toEqual({
    outcome: 'ACCEPTED',
    answer: 'PERİ TURİZM LTD. ŞTİ.',
  });
  expect(ministry.calls.at(-1)).toMatchObject({ service: 'test', operation: 'kullaniciKontrol' });

  ministry.once('kullaniciKontrol', (reply) =>
    reply({ sonucKodu: '1', sonucMesaji: `${UETDS_PASSWORD} için IP tanımsız` }),
  );
  expect(await carrier.post(`${path}/test`, { service: 'LIVE' })).toEqual({
    outcome: 'REFUSED',
    answer: '•••••• için IP tanımsız',
  });

  const { version } = await carrier.get(path);
  const renamed = await carrier.refused.put(path, {
    ...URGUP,
    mode: 'LIVE',
    userName: 'other',
    version,
  });
  expect(renamed.errors).toMatchObject([{ path: 'password', code: 'required' }]);
});

test('credentials can be tried before they are saved, and a stored password goes with no other name', async () => {
  const path = `/organizations/${carrier.organizationId}/uetds-settings`;
  const outcomeOf = async (typed) =>
    (await carrier.post(`${path}/test`, { service: 'LIVE', ...typed })).outcome;
  const saved = await carrier.get(path);
  expect(await outcomeOf({ password: 'wrong' })).toBe('REFUSED');
  expect(await outcomeOf({ userName: carrier.userName })).toBe('ACCEPTED');
  expect(await outcomeOf({ userName: '800001', password: UETDS_PASSWORD })).toBe('ACCEPTED');
  expect(ministry.calls.at(-1).userName).toBe('800001');
  const other = await carrier.refused.post(`${path}/test`, { service: 'LIVE', userName: '800001' });
  expect([other.code, await carrier.get(path)]).toEqual(['no_credentials', saved]);
});

test('a run that was refused for a wrong password is filed once the password is right', async () => {
  const { publish, filing, names } = await newRide();
  await setFiling(carrier, { mode: 'LIVE', password: 'wrong' });
  await publish();
  expect(await filing()).toMatchObject({ state: 'REFUSED', refusals: ['HTTP 401'] });
  await setFiling(carrier, { mode: 'LIVE', password: UETDS_PASSWORD });
  await kervan.settled();
  expect(names()).toEqual(EVERYONE);
});

test('the file follows guests, crew, times and route, and nothing is sent while nothing changes', async () => {
  const name = '<![CDATA[]]><x/>&<![CDATA[]]>';
  const { date, ride, parties, path, publish, filing, trips, names } = await newRide(carrier, {
    name,
  });
  await fileNow(kervan);
  expect(trips()).toEqual([]);
  expect(await filing()).toMatchObject({ state: 'UNPUBLISHED', vehicleId: ride.carrierId });
  await publish();
  expect(trips()).toMatchObject([{ seferAciklama: name }]);

  const calls = ministry.calls.length;
  await afterMinutes(20);
  expect(ministry.calls).toHaveLength(calls);
  await carrier.post(`${path}/send`);
  await kervan.settled();
  expect(ministry.calls.slice(calls).map(({ operation }) => operation)).toEqual(['bildirimOzeti']);

  const berg = await carrier.get(`/reservations/${parties[0].id}`);
  const [anna, nils] = sameGuests(berg);
  const guests = [{ ...anna, passport: 'X9999999' }, nils, traveller('Eva Berg')];
  await carrier.post(`/reservations/${berg.id}/changes`, { version: berg.version, guests });
  await carrier.post(`/reservations/${parties[1].id}/cancel`, { refund: 'FULL' });
  expect((await filing()).state).toBe('SENDING');
  await fileNow(kervan);
  expect(names()).toEqual([['Anna', 'Eva', 'Nils']]);
  expect(trips()[0].passengers.find(({ adi }) => adi === 'Anna').tcKimlikPasaportNo).toBe(
    'X9999999',
  );

  const driver = await addDriver(carrier, { identityNumber: '19090909018' });
  const guide = await addDriver(carrier, {
    kind: 'GUIDE',
    nationality: 'DE',
    identityNumber: 'C01X00T47',
  });
  await editRide(carrier, date, ride, { driverId: driver.id, guideId: guide.id });
  const { version, stops } = await runOn(carrier, date, ride);
  await carrier.put(`/runs/${ride.id}/stops`, {
    version,
    stops: [{ key: stops[0].key, time: '04:10' }],
  });
  const from = { province: 38, district: 1863, place: 'Havalimanı' };
  await carrier.put(`${path}/route`, {
    version: 1,
    from,
    to: { ...URGUP, place: 'Ürgüp' },
    fare: 150_050,
  });
  await fileNow(kervan);
  expect(trips()).toMatchObject([
    {
      hareketSaati: '04:10',
      crew: [
        { turKodu: '0', tcKimlikPasaportNo: '19090909018' },
        { turKodu: '5', tcKimlikPasaportNo: 'C01X00T47' },
      ],
      groups: [{ baslangicIl: '38', baslangicYer: 'Havalimanı', grupUcret: '1500.5' }],
    },
  ]);
  expect((await filing()).state).toBe('FILED');
});

test('a run that loses its parties is cancelled, restored when it gets one, and cancelled when removed', async () => {
  const { date, ride, parties, publish, filing, trips, names } = await newRide();
  await publish();
  for (const { id } of parties)
    await carrier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
  await fileNow(kervan);
  expect([trips()[0].status, (await filing()).state]).toEqual(['İptal', 'CANCELLED']);

  const { id } = await addParty(carrier, date, [traveller('Eva Lind')]);
  await carrier.post('/plan/moves', { date, kind: 'RIDE', runId: ride.id, reservationIds: [id] });
  await fileNow(kervan);
  expect([trips()[0].status, names()]).toEqual(['Geçerli', [['Eva']]]);

  await carrier.delete(`/runs/${ride.id}`);
  await kervan.settled();
  expect([trips()[0].status, (await filing()).state]).toEqual(['İptal', 'CANCELLED']);
});

test('guests stay on file when their flight is called off after the bus has left, or they are erased', async () => {
  const { date, parties, publish, trips, names } = await newRide();
  await publish();
  kervan.clock.set(`${date}T04:50:00+03:00`);
  for (const { id } of parties)
    await carrier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
  await fileNow(kervan);
  await carrier.post('/personal-data/erase', { email: parties[0].contact.email });
  await fileNow(kervan);
  expect(names()).toEqual(EVERYONE);
  expect(trips()).toMatchObject([{ status: 'Geçerli', groups: [{ baslangicYer: 'Kaya Hotel' }] }]);
});

test.each([
  ['before', '04:00', 'İptal'],
  ['after', '04:50', 'Geçerli'],
])(
  'guests who are asked to choose %s their bus has left, at %s, leave its trip %s',
  async (_, time, status) => {
    const { date, parties, publish, trips, names } = await newRide();
    await publish();
    kervan.clock.set(`${date}T${time}:00+03:00`);
    const { id } = await carrier.post('/departure-cancellations', {
      departures: [{ productId: carrier.tour.id, date, time: '05:00' }],
      cause: 'WEATHER',
      choice: {
        reservationIds: parties.map((party) => party.id),
        days: ['2027-08-20'],
        deadline: `${date}T06:00:00+03:00`,
      },
    });
    await afterMinutes(1);
    expect(trips()[0].status).toBe(status);

    const { items } = await carrier.get(`/departure-cancellations/${id}`);
    await (await visitorOf(kervan).open(items[0].link)).submit('choose', { to: '20270820_0500' });
    await (await visitorOf(kervan).open(items[1].link)).submit('refund');
    await afterMinutes(1);
    expect((await carrier.get(`/departure-cancellations/${id}`)).items).toMatchObject([
      { outcome: 'MOVED' },
      { outcome: 'CANCELLED' },
    ]);
    expect(trips()[0].status).toBe(status);
    if (status === 'Geçerli') expect(names()).toEqual(EVERYONE);
  },
);

test('a bus that has left stays on file when staff take note of its cancellations, or publish again', async () => {
  const { date, parties, publish, trips, names } = await newRide();
  const changes = async () =>
    (await boardOf(carrier, date)).work.filter(({ kind }) => kind === 'CHANGE');
  await publish();
  kervan.clock.set(`${date}T04:50:00+03:00`);
  for (const { id } of parties)
    await carrier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
  expect(await changes()).toHaveLength(2);

  await carrier.post('/plan/tidy', { date });
  expect(await changes()).toEqual([]);
  await publish();
  await fileNow(kervan);
  expect([trips()[0].status, names()]).toEqual(['Geçerli', EVERYONE]);
});

test('those who set out stay on file wherever they are moved, and nobody else does', async () => {
  const { date, ride, parties, publish, filing, trips, names } = await newRide();
  const [berg, dahl] = parties;
  const [early, later] = [
    await addParty(carrier, date, [traveller('Eva Lind')]),
    await addParty(carrier, date, [traveller('Per Holm')]),
  ];
  const seat = (runId, { id }) =>
    carrier.post('/plan/moves', { date, kind: 'RIDE', runId, reservationIds: [id] });
  const move = ({ id }, to, time) =>
    carrier.post(`/reservations/${id}/changes`, {
      departure: { packageId: carrier.tour.packageId, date: to, time },
    });
  await seat(ride.id, early);
  await seat(ride.id, later);
  await carrier.post(`/runs/${ride.id}/pick-up-time`, {
    version: (await runOn(carrier, date, ride)).version,
    reservationId: later.id,
    time: '04:50',
  });
  await publish();
  await move(early, '2027-08-01', '05:00');

  kervan.clock.set(`${date}T04:40:00+03:00`);
  await move(early, '2027-08-02', '05:00');
  await carrier.post(`/reservations/${later.id}/cancel`, { refund: 'FULL' });
  await carrier.post(`/reservations/${berg.id}/attendance`, {
    attendance: 'NO_SHOW',
    guestIds: [berg.guests[1].id],
  });
  await move(berg, '2027-08-01', '05:00');
  await move(dahl, date, '09:00');
  const second = await addRide(carrier, date, [dahl], { departsAt: `${date}T09:00:00+03:00` });
  await publish();
  await carrier.post(`/reservations/${dahl.id}/attendance`, { attendance: 'NO_SHOW' });
  await fileNow(kervan);
  expect(names()).toEqual([['Anna', 'Ola']]);
  expect(trips()).toMatchObject([{ status: 'Geçerli', hareketSaati: '04:30' }]);
  expect((await filing()).route.from.place).toBe('Kaya Hotel');
  expect((await filingOf(carrier, date, second)).onFile).toBe(0);
});

test('a retiming moves the filed start only until the bus has left', async () => {
  const { date, parties, publish, trips, names } = await newRide();
  await publish();
  await retime(carrier, carrier.tour, '05:20', { date, time: '05:00' });
  await fileNow(kervan);
  const [{ hareketSaati, seferBitisSaati }] = trips();
  expect(hareketSaati).toBe('04:50');

  kervan.clock.set(`${date}T05:10:00+03:00`);
  await retime(carrier, carrier.tour, '06:20', { date, time: '05:20' });
  await carrier.post(`/reservations/${parties[1].id}/attendance`, { attendance: 'NO_SHOW' });
  for (const { id } of parties)
    await carrier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
  await fileNow(kervan);
  expect([trips()[0].hareketSaati, names()]).toEqual(['04:50', [['Anna', 'Nils']]]);
  expect(parseInt(trips()[0].seferBitisSaati)).toBe(parseInt(seferBitisSaati) + 1);
});

test('a run that is removed once it has begun stays on file, unless nobody boarded', async () => {
  async function statusAfter(change) {
    const { date, ride, parties, publish, filing, trips } = await newRide();
    await publish();
    kervan.clock.set(`${date}T04:50:00+03:00`);
    for (const { id } of parties) await change(`/reservations/${id}`);
    await carrier.delete(`/runs/${ride.id}`);
    await afterMinutes(1);
    return [trips()[0].status, (await filing()).state];
  }
  const cancel = (path) => carrier.post(`${path}/cancel`, { refund: 'FULL' });
  const miss = (path) => carrier.post(`${path}/attendance`, { attendance: 'NO_SHOW' });
  expect(await statusAfter(() => {})).toEqual(['Geçerli', 'FILED']);
  expect(await statusAfter(cancel)).toEqual(['Geçerli', 'FILED']);
  expect(await statusAfter(miss)).toEqual(['İptal', 'CANCELLED']);
});

test('a run that is removed after its end took place, and stays on file', async () => {
  const { date, ride, publish, trips } = await newRide();
  ministry.refuses.set('17291716060', 'SRC belgesi yok');
  await publish();
  kervan.clock.set(`${date}T08:00:00+03:00`);
  await carrier.delete(`/runs/${ride.id}`);
  await fileNow(kervan);
  expect(trips()).toMatchObject([{ status: 'Geçerli' }]);
});

test('each refusal is shown in the Ministry’s words, and the others are filed', async () => {
  const { date, ride, parties, publish, filing, names } = await newRide();
  ministry.refuses.set(parties[0].guests[1].passport, 'Pasaport numarası geçersiz');
  ministry.refuses.set('17291716060', 'SRC belgesi yok');
  await publish();
  expect(names()).toEqual([['Anna', 'Ola']]);
  expect(await filing()).toMatchObject({
    state: 'REFUSED',
    onFile: 2,
    crew: [{ refusal: 'SRC belgesi yok' }],
    passengers: [
      { refusal: null },
      { name: 'Nils Berg', refusal: 'Pasaport numarası geçersiz' },
      { refusal: null },
    ],
  });
  expect(await warningsFor(date)).toHaveLength(1);

  ministry.refuses.clear();
  ministry.refuses.set('50YOK1', 'Araç yetki belgesinde kayıtlı değil');
  await editRide(carrier, date, ride, { carrierId: (await addBus(carrier, '50 YOK 1')).id });
  await kervan.settled();
  expect(names()).toEqual(EVERYONE);
  expect((await filing()).refusals).toEqual(['Araç yetki belgesinde kayıtlı değil']);
});

test.each(['seferEkle', 'personelEkle', 'seferGrupEkle'])(
  'a lost reply to %s is looked up, and doubles nothing',
  async (operation) => {
    const { path, publish, filing, trips, names } = await newRide();
    ministry.once(operation, (carryOut) => (carryOut(), [504, 'Gateway Timeout']));
    await publish();
    expect(await filing()).toMatchObject({ state: 'RETRYING', failure: 'HTTP 504' });

    // The Ministry may still be working on that call, so even a press of the button waits.
    const calls = ministry.calls.length;
    await carrier.post(`${path}/send`);
    await afterMinutes(1);
    expect(ministry.calls).toHaveLength(calls);
    await afterMinutes(1);
    expect([names(), trips()[0].groups.length, trips()[0].crew.length]).toEqual([EVERYONE, 1, 1]);
    expect(await filing()).toMatchObject({ state: 'FILED', reference: trips()[0].reference });
  },
);

test('a process that stops after the first call is taken over by another, and stores nothing when it wakes', async () => {
  const { date, filing, trips, names } = await newRide();
  const stall = gate();
  ministry.once('seferEkle', (carryOut) => {
    const reply = carryOut();
    return stall.promise.then(() => reply);
  });
  await publishPlan(carrier, date);
  await vi.waitUntil(() => trips().length === 1, { timeout: 15_000 });

  // Another process has lanes of its own.
  async function inLane(_name, steps) {
    const turn = steps();
    while (!(await turn.next()).done);
  }
  await fileRuns.run({ ...kervan.system, inLane });
  expect(names()).toEqual([[]]);
  kervan.clock.advance(2 * MINUTE);
  await fileRuns.run({ ...kervan.system, inLane });
  stall.resolve();
  await kervan.settled();
  expect([names(), (await filing()).state]).toEqual([EVERYONE, 'FILED']);
});

test('a trip that an empty list does not show is sent again only when a person says so', async () => {
  const { date, path, publish, filing, names } = await newRide();
  ministry.once('seferEkle', () => 'drop');
  await publish();
  await afterMinutes(2);
  await afterMinutes(30);
  expect([names(), (await filing()).state]).toEqual([[], 'UNSURE']);
  expect(await warningsFor(date)).toHaveLength(1);

  await carrier.post(`${path}/answer`, { reference: null });
  await kervan.settled();
  expect(names()).toEqual(EVERYONE);
  expect((await carrier.refused.post(`${path}/answer`, { reference: null })).code).toBe(
    'filing_state',
  );
});

test('a list that shows the day’s other trip proves that a lost one never arrived', async () => {
  const { date, publish } = await newRide();
  await publish();
  const second = await addRide(carrier, date, [
    await addParty(carrier, date, [traveller('Eva Lind')]),
  ]);
  ministry.once('seferEkle', () => 'drop');
  await publish();
  await afterMinutes(2);
  expect(await filingOf(carrier, date, second)).toMatchObject({ state: 'FILED', onFile: 1 });
});

test('where trips cannot be listed, a person gives the reference, and it is checked', async () => {
  const { path, publish, filing, trips, names } = await newRide();
  ministry.intercept = ({ operation }, carryOut) => {
    if (operation === 'seferBildirimListele')
      return carryOut({ sonucKodu: '9', sonucMesaji: 'Tarih hatalı' });
    const reply = carryOut();
    return operation === 'seferEkle' ? 'drop' : reply;
  };
  await publish();
  await afterMinutes(2);
  expect((await filing()).state).toBe('UNSURE');

  const answer = async (reference) =>
    (await carrier.refused.post(`${path}/answer`, { reference })).code;
  expect(await answer('12345')).toBe('trip_not_confirmed');
  expect(await answer(ministry.tripsOf(carrier)[0].reference)).toBe('another_trip');
  await carrier.post(`${path}/answer`, { reference: trips()[0].reference });
  await kervan.settled();
  expect(names()).toEqual(EVERYONE);
});

test('a database that has forgotten a filing, as after a restore, finds the trip', async () => {
  const { ride, publish, filing, names } = await newRide();
  await publish();
  await kervan.sql('delete from filings where run_id = $1', [ride.id]);
  await fileNow(kervan);
  expect([names(), (await filing()).state]).toEqual([EVERYONE, 'FILED']);
});

test('after a restore, a trip is found with another plate, past a lost list, and for a run that was made anew', async () => {
  const { date, ride, parties, publish, trips, names } = await newRide();
  const forget = () => kervan.sql('delete from filings where run_id = $1', [ride.id]);
  await publish();
  await forget();
  ministry.once('seferBildirimListele', () => [504, 'Gateway Timeout']);
  const bus = await addBus(carrier, '50 YEN 1');
  await editRide(carrier, date, ride, { carrierId: bus.id });
  await afterMinutes(2);
  expect([names(), trips()[0].aracPlaka]).toEqual([EVERYONE, '50YEN1']);

  const count = ministry.tripsOf(carrier).length;
  await forget();
  await carrier.delete(`/runs/${ride.id}`);
  const anew = await addRide(carrier, date, parties, { carrierId: bus.id });
  await publish();
  expect(ministry.tripsOf(carrier)).toHaveLength(count);
  expect(await filingOf(carrier, date, anew)).toMatchObject({
    state: 'FILED',
    reference: trips()[0].reference,
    onFile: 3,
  });
});

test('a list of trips that never answers delays a first filing once', async () => {
  const { publish, names } = await newRide();
  ministry.intercept = ({ operation }, carryOut) =>
    operation === 'seferBildirimListele' ? [504, 'Gateway Timeout'] : carryOut();
  await publish();
  expect(names()).toEqual([]);
  await afterMinutes(2);
  expect(names()).toEqual(EVERYONE);
});

test('a call that never reached the Ministry is made again, with no question to anyone', async () => {
  const { publish, filing, names } = await newRide();
  await ministry.close();
  await publish();
  await ministry.reopen();
  expect(await filing()).toMatchObject({ state: 'RETRYING', failure: 'ECONNREFUSED' });
  await afterMinutes(1);
  expect(names()).toEqual(EVERYONE);
});

test('a carrier whose calls hang delays no other, and a test filing does not count as the live one', async () => {
  const other = await addCarrier(kervan, admin, 'TEST');
  const quick = await newRide(other);
  const slow = await newRide();
  kervan.clock.set(`${addDays(quick.date, -1)}T12:00:00+03:00`);
  const [hang, isHanging] = [gate(), gate()];
  ministry.intercept = async ({ userName }, carryOut) => {
    if (userName === carrier.userName) await (isHanging.resolve(), hang.promise);
    return carryOut();
  };
  await publishPlan(carrier, slow.date);
  await isHanging.promise;
  await publishPlan(other, quick.date);
  await vi.waitUntil(async () => (await quick.filing()).state === 'FILED', { timeout: 15_000 });
  expect([quick.trips('test').length, quick.trips().length, slow.trips().length]).toEqual([
    1, 0, 0,
  ]);
  hang.resolve();

  await setFiling(other, { mode: 'LIVE' });
  await kervan.settled();
  expect([quick.names(), slow.names()]).toEqual([EVERYONE, EVERYONE]);
});

test('staff are warned six hours and one hour before a filing is due, once each, unless it is complete', async () => {
  const { date, publish, filing } = await newRide();
  await publish();
  const lacking = await addParty(carrier, date, [traveller('Eva Lind', { passport: null })]);
  const ride = await addRide(carrier, date, [lacking], { name: 'Second bus' });
  await publish();
  const counts = [];
  const eve = addDays(date, -1);
  for (const moment of [
    `${eve}T21:29`,
    `${eve}T21:30`,
    `${date}T02:29`,
    `${date}T02:30`,
    `${date}T03:30`,
  ]) {
    kervan.clock.set(`${moment}:00+03:00`);
    counts.push((await warningsFor(date)).length);
  }
  expect(counts).toEqual([0, 1, 1, 2, 2]);
  expect((await warningsFor(date))[0]).toMatch(
    /^The U-ETDS filing of Second bus needs attention.*03:30/,
  );
  const mails = await kervan.sql(
    `select from outbox where kind = 'filing_due' and channel = 'EMAIL' and body like '%Second bus%'`,
  );
  expect(mails).toHaveLength(2);
  expect(await filingOf(carrier, date, ride)).toMatchObject({ state: 'INCOMPLETE', isLate: true });
  expect(await filing()).toMatchObject({ state: 'FILED', isLate: false });
});
