import { createHash, randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { apiClient } from '../../../../../tests/support/client';
import {
  addCrewedRun,
  addLink,
  addParty,
  addPublishedRun,
  linkedPhone,
  phoneOf,
} from '../../../../../tests/support/crew';
import { scanVoucherOf } from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addResource, editResource } from '../../../../../tests/support/resources';
import { retime } from '../../../../../tests/support/retimings';
import { boardOf, publishPlan } from '../../../../../tests/support/runs';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { addDays, DAY, HOUR, MINUTE } from '../../../../shared/dates';
import { forgetOldCrewDays } from './sync';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier);

// Each test has a day of its own, and begins on the evening before it.
let date = '2027-04-06';
const at = (time, days = 0) => new Date(`${addDays(date, days)}T${time}:00+03:00`);
beforeEach(() => {
  date = addDays(date, 1);
  kervan.clock.set(at('20:00', -1));
});

const book = (name, fields?) => addParty(supplier, tour, date, name, fields);
const crewOfDay = () => supplier.get(`/organizations/${supplier.organizationId}/crew`, { date });
const reported = async () => (await crewOfDay()).reports.map((each) => [each.name, each.outcome]);
const guestsOf = async ({ id }) => (await supplier.get(`/reservations/${id}`)).guests;
const marksOf = async (party) => (await guestsOf(party)).map(({ attendance }) => attendance);
const refusalOf = ({ token }) =>
  kervan.anonymous.refused.post('/crew-links/sync', { token, deviceId: randomUUID() });
const BOTH_IN = ['CHECKED_IN', 'CHECKED_IN'];

async function bellAbout({ reference }) {
  const { items } = await supplier.get('/notifications');
  return items.filter(({ kind, text }) => kind === 'crew_mark' && text.includes(reference));
}

async function editRun({ id }, changes) {
  const run = (await boardOf(supplier, date)).runs.find((each) => each.id === id);
  const { version, carrierId, driverId, guideId } = run;
  await supplier.put(`/runs/${id}`, { version, carrierId, driverId, guideId, ...changes });
}

/** Parties on a published bus, whose driver has opened the link. It is then 05:00 on the day. */
async function onTheRoad(...names) {
  const parties = [];
  for (const name of names) parties.push(await book(name));
  const run = await addPublishedRun(supplier, parties);
  const link = await addLink(supplier, run.driverId, date);
  const phone = await phoneOf(kervan, link);
  kervan.clock.set(at('05:00'));
  return { parties, run, link, phone };
}

describe('a crew member’s runs', () => {
  test('are the published ones, with stops in order, and nothing that makes a voucher', async () => {
    const driver = await addStaff(kervan, supplier, 'DRIVER');
    expect((await driver.get('/auth/me')).isCrew).toBe(false);
    const [ada, bo, other] = [
      await book('Ada', { contact: { name: 'Ada', phone: { number: '5550001122' } } }),
      await book('Bo'),
      await book('Other'),
    ];
    const run = await addCrewedRun(supplier, [ada, bo], { userId: driver.id });
    await addCrewedRun(supplier, [other]);
    expect((await driver.get('/auth/me')).isCrew).toBe(true);
    const phone = await phoneOf(kervan, { user: driver });
    expect(phone.runs).toEqual([]);
    expect(
      await supplier.refused.post('/crew-links', { resourceId: run.driverId, date }),
    ).toMatchObject({ code: 'no_published_run' });

    const keyOf = ({ id }) => run.stops.find((stop) => stop.reservationIds.includes(id)).key;
    await supplier.put(`/runs/${run.id}/stops`, {
      version: run.version,
      stops: [
        { key: keyOf(ada), time: '05:20' },
        { key: keyOf(bo), time: '05:00' },
      ],
    });
    await publishPlan(supplier, date);
    await phone.send();
    expect(phone.runs).toMatchObject([
      {
        id: run.id,
        stops: [
          { name: 'Bo’s hotel', at: at('05:00').toISOString(), parties: [{ name: 'Bo' }] },
          {
            name: 'Ada’s hotel',
            at: at('05:20').toISOString(),
            parties: [{ phone: '+905550001122', guests: [{}, {}] }],
          },
        ],
      },
    ]);
    for (const path of [
      `/manifest?date=${date}`,
      `/plan?date=${date}`,
      `/reservations/${other.id}`,
    ])
      expect((await driver.refused.get(path)).status).toBe(403);
    const code = await scanVoucherOf(supplier, ada);
    expect(phone.party(ada).voucherDigest).toBe(createHash('sha256').update(code).digest('hex'));
    expect(JSON.stringify(phone.runs).toUpperCase()).not.toContain(code.slice(-20));

    kervan.clock.set(at('05:20'));
    expect(await phone.send(phone.scan(ada))).toEqual(['MERGED']);
    kervan.clock.set(at('00:00', 1));
    await phone.send();
    expect(phone.runs).toEqual([]);
  });

  test('show an amount only where guides collect', async () => {
    const { parties, phone } = await onTheRoad('Ada');
    expect(phone.party(parties[0])).toMatchObject({ balanceOpen: true, toCollect: null });
    expect(JSON.stringify(phone.runs)).not.toMatch(/\b40000\b|EUR/);
    const allow = (guidesCollect) =>
      supplier.put(`/organizations/${supplier.organizationId}/cash-settings`, {
        guidesCollect,
        opensDrawers: false,
      });
    await allow(true);
    onTestFinished(() => allow(false));
    await phone.send();
    expect(phone.party(parties[0]).toCollect).toEqual({ amount: 40_000, currency: 'EUR' });
  });
});

describe('a link', () => {
  test('is stored hashed, goes by WhatsApp, and is revoked with the holder’s others', async () => {
    const { link, run, phone, parties } = await onTheRoad('Ada');
    const { origin, pathname, searchParams } = new URL(link.whatsAppUrl);
    expect(origin + pathname).toBe('https://wa.me/905321112233');
    expect(searchParams.get('text')).toContain(link.url);
    expect(JSON.stringify(await kervan.sql('select * from crew_links'))).not.toContain(link.token);

    const second = await addLink(supplier, run.driverId, date);
    await phone.send();
    expect((await crewOfDay()).members).toMatchObject([
      { runs: [run.name], link: { id: link.id, syncedAt: at('05:00').toISOString() } },
    ]);
    const waiting = phone.scan(parties[0]);
    await supplier.delete(`/crew-links/${link.id}`);
    expect(await refusalOf(second)).toMatchObject({ status: 404, code: 'crew_link_dead' });
    await expect(phone.send(waiting)).rejects.toThrow('crew_link_dead');
    expect((await crewOfDay()).members[0].link).toBeNull();
  });

  test('ends for good when its holder is taken off the run, and still delivers', async () => {
    const { parties, run, phone } = await onTheRoad('Ada', 'Bo');
    const before = phone.scan(parties[0]);
    kervan.clock.advance(MINUTE);
    await editRun(run, { driverId: (await addResource(supplier, { kind: 'DRIVER' })).id });
    await editRun(run, { driverId: run.driverId });
    expect(await phone.send(before, phone.scan(parties[1]))).toEqual(['MERGED', 'LINK_ENDED']);
    expect(phone).toMatchObject({ hasEnded: true, runs: [] });
    expect([await marksOf(parties[0]), await marksOf(parties[1])]).toEqual([BOTH_IN, [null, null]]);
    expect(await reported()).toEqual([['Bo', 'LINK_ENDED']]);
  });

  test('lasts as long as a run that is made longer, and dies with a driver who is switched off', async () => {
    const { run, link, phone } = await onTheRoad('Ada');
    await editRun(run, { end: { date, time: '23:00' } });
    kervan.clock.set(at('04:59', 1));
    await phone.send();
    expect(phone.runs).toHaveLength(1);
    await editResource(supplier, { id: run.driverId }, { active: false });
    expect((await refusalOf(link)).code).toBe('crew_link_dead');
  });

  test('is made by no API key, and at most ten times', async () => {
    const { run } = await onTheRoad('Ada');
    const input = { resourceId: run.driverId, date };
    const { key } = await supplier.post('/api-keys', { name: 'Office', staffRole: 'MANAGER' });
    const program = apiClient(kervan.url, { token: key });
    expect((await program.refused.post('/crew-links', input)).status).toBe(403);
    for (let count = 1; count < 10; count++) await supplier.post('/crew-links', input);
    expect((await supplier.refused.post('/crew-links', input)).code).toBe('too_many_crew_links');
  });
});

describe('a phone’s marks', () => {
  test('keep their own time, and count once however often they are sent', async () => {
    const {
      parties: [ada],
      phone,
      run,
    } = await onTheRoad('Ada');
    const scan = phone.scan(ada);
    kervan.clock.advance(3 * HOUR);
    const outcomes = await Promise.all([phone.send(scan, scan), phone.send(scan)]);
    expect(outcomes.flat()).toEqual(['MERGED', 'MERGED', 'MERGED']);
    expect((await guestsOf(ada)).map(({ attendanceAt }) => attendanceAt)).toEqual([
      scan.at,
      scan.at,
    ]);
    const { items } = await supplier.get(`/reservations/${ada.id}/history`);
    expect(items.filter(({ action }) => action === 'checked_in')).toMatchObject([
      { actorName: run.name },
    ]);

    await supplier.post(`/reservations/${ada.id}/attendance`, { attendance: null });
    await phone.send(scan);
    expect(await marksOf(ada)).toEqual([null, null]);
    expect(await reported()).toEqual([]);
  });

  test('arrive the next day, when the link shows nothing any more, but not after a week', async () => {
    const {
      parties: [ada],
      phone,
      link,
    } = await onTheRoad('Ada');
    const scan = phone.scan(ada);
    kervan.clock.set(at('09:00', 1));
    expect(await phone.send(scan)).toEqual(['MERGED']);
    expect(phone).toMatchObject({ hasEnded: true, runs: [] });
    expect((await guestsOf(ada))[0].attendanceAt).toBe(scan.at);

    kervan.clock.advance(7 * DAY);
    expect((await refusalOf(link)).code).toBe('crew_link_dead');
    await kervan.runJob(forgetOldCrewDays);
    expect(await kervan.sql('select from crew_links where id = $1', [link.id])).toEqual([]);
  });

  test('replace the phone’s own marks and those that it showed, and nobody else’s', async () => {
    const {
      parties: [ada, bo],
      phone,
    } = await onTheRoad('Ada', 'Bo');
    const changedMind = [phone.tap(ada, 'NO_SHOW'), phone.tap(ada, 'CHECKED_IN', [0])];
    const unaware = [phone.tap(bo, 'NO_SHOW'), phone.tap(bo, null, [0])];
    const [first] = await guestsOf(bo);
    await supplier.post(`/reservations/${bo.id}/attendance`, {
      attendance: 'CHECKED_IN',
      guestIds: [first.id],
    });

    expect(await phone.send(...changedMind, ...unaware)).toEqual([
      'MERGED',
      'MERGED',
      'OTHER_MARK_KEPT',
      'OTHER_MARK_KEPT',
    ]);
    const mixed = ['CHECKED_IN', 'NO_SHOW'];
    expect([await marksOf(ada), await marksOf(bo)]).toEqual([mixed, mixed]);
    expect(await reported()).toEqual([['Bo', 'OTHER_MARK_KEPT']]);
    expect(await bellAbout(bo)).toHaveLength(1);

    expect(await phone.send(phone.scan(ada), phone.tap(bo, null, [0]))).toEqual([
      'OTHER_MARK_KEPT',
      'MERGED',
    ]);
    expect([await marksOf(ada), await marksOf(bo)]).toEqual([mixed, [null, 'NO_SHOW']]);
  });

  test('are reported where the booking has been cancelled, moved or made smaller', async () => {
    const { parties, phone } = await onTheRoad('Cancelled', 'Moved', 'Smaller', 'Reseated');
    const [cancelled, moved, smaller, reseated] = parties;
    const scans = parties.map(phone.scan);
    await supplier.post(`/reservations/${cancelled.id}/cancel`);
    await supplier.post(`/reservations/${moved.id}/changes`, {
      departure: { packageId: tour.packageId, date: '2027-06-01', time: '06:00' },
    });
    const [{ id, type }] = await guestsOf(smaller);
    await supplier.post(`/reservations/${smaller.id}/changes`, { guests: [{ id, type }] });
    await supplier.post('/plan/moves', {
      date,
      kind: 'RIDE',
      reservationIds: [reseated.id],
      runId: null,
    });

    expect(await phone.send(...scans)).toEqual(['CANCELLED', 'MOVED', 'GUEST_CANCELLED', 'MERGED']);
    expect(await Promise.all(parties.map(marksOf))).toEqual([
      [null, null],
      [null, null],
      ['CHECKED_IN'],
      BOTH_IN,
    ]);
    expect(phone.parties().map(({ name }) => name)).toEqual(['Smaller']);
    expect((await reported()).sort()).toEqual([
      ['Cancelled', 'CANCELLED'],
      ['Moved', 'MOVED'],
      ['Smaller', 'GUEST_CANCELLED'],
    ]);
  });

  test('from someone who was taken off the run are only the check-ins made before', async () => {
    const user = await addStaff(kervan, supplier, 'DRIVER');
    const parties = [await book('Ada'), await book('Bo'), await book('Cem'), await book('Dee')];
    const [ada, bo, cem, dee] = parties;
    const run = await addPublishedRun(supplier, parties, { userId: user.id });
    const phone = await phoneOf(kervan, { user });
    kervan.clock.set(at('05:00'));
    const before = [phone.scan(ada), phone.tap(bo, 'NO_SHOW')];
    kervan.clock.advance(MINUTE);
    await editRun(run, { driverId: null });
    const after = [phone.scan(cem), phone.tap(dee, 'NO_SHOW')];
    await addPublishedRun(supplier, [dee], { driverId: run.driverId });

    expect(await phone.send(...before, ...after)).toEqual([
      'MERGED',
      'TAKEN_OFF',
      'TAKEN_OFF',
      'MERGED',
    ]);
    expect(await Promise.all(parties.map(marksOf))).toEqual([
      BOTH_IN,
      [null, null],
      [null, null],
      ['NO_SHOW', 'NO_SHOW'],
    ]);
    expect((await reported()).sort()).toEqual([
      ['Bo', 'TAKEN_OFF'],
      ['Cem', 'TAKEN_OFF'],
    ]);
  });

  test('count where the departure has been retimed since', async () => {
    const { parties, phone } = await onTheRoad('Ada');
    const scan = phone.scan(parties[0]);
    await retime(supplier, tour, '06:40', { date });
    expect(await phone.send(scan)).toEqual(['MERGED']);
    expect(phone.runs[0].departsAt).toBe(at('06:40').toISOString());
    expect(await marksOf(parties[0])).toEqual(BOTH_IN);
  });

  test('are not applied before the day, and never dated in the future', async () => {
    const {
      parties: [ada],
      phone,
    } = await onTheRoad('Ada');
    const dated = (moment) => ({ ...phone.scan(ada), at: moment });
    expect(await phone.send(dated(at('23:00', -1)), dated('0001-01-01T00:00:00Z'))).toEqual([
      'WRONG_TIME',
      'WRONG_TIME',
    ]);
    expect(await phone.send(dated(at('05:00', 30)))).toEqual(['MERGED']);
    expect((await guestsOf(ada))[0].attendanceAt).toBe(at('05:00').toISOString());
  });

  test('reach only the holder’s own parties, even one that the phone did not know', async () => {
    const [own, late, other] = [await book('Own'), await book('Late'), await book('Other')];
    const run = await addCrewedRun(supplier, [own]);
    const theirs = await linkedPhone(kervan, supplier, await addPublishedRun(supplier, [other]));
    const phone = await linkedPhone(kervan, supplier, run);
    await supplier.post('/plan/moves', {
      date,
      kind: 'RIDE',
      reservationIds: [late.id],
      runId: run.id,
    });
    const codes = [await scanVoucherOf(supplier, other), await scanVoucherOf(supplier, late)];
    kervan.clock.set(at('05:00'));

    const withTheirGuests = { ...theirs.tap(other, 'NO_SHOW'), seal: phone.party(own).seal };
    await phone.send(withTheirGuests);
    expect(await phone.send(theirs.scan(other), ...codes.map(phone.scanUnknown))).toEqual([
      'NOT_YOURS',
      'NOT_YOURS',
      'MERGED',
    ]);
    expect([await marksOf(other), await marksOf(late)]).toEqual([[null, null], BOTH_IN]);
  });
});

describe('a voucher', () => {
  test('that is scanned on two devices is reported to both, and to the office', async () => {
    const {
      parties: [ada, bo],
      phone,
      run,
    } = await onTheRoad('Ada', 'Bo');
    const second = await linkedPhone(kervan, supplier, run);
    const first = phone.scan(ada);
    kervan.clock.advance(10 * MINUTE);
    const [copy, afterTheDesk] = [second.scan(ada), second.scan(bo)];
    expect(await phone.send(first, phone.scan(ada))).toEqual(['MERGED', 'MERGED']);
    await supplier.post('/check-ins', { code: await scanVoucherOf(supplier, bo) });

    expect(await second.send(copy, copy, afterTheDesk)).toEqual(Array(3).fill('SCANNED_TWICE'));
    await phone.send();
    expect([phone, second].map((each) => each.party(ada).isScannedTwice)).toEqual([true, true]);
    expect((await guestsOf(ada))[0].attendanceAt).toBe(first.at);
    expect((await reported()).sort()).toEqual([
      ['Ada', 'SCANNED_TWICE'],
      ['Bo', 'SCANNED_TWICE'],
    ]);
    expect(await bellAbout(ada)).toMatchObject([
      { text: expect.stringContaining('two devices'), link: `/plan?date=${date}` },
    ]);
  });

  test('may be shown once at the bus and once at the basket', async () => {
    const ada = await book('Ada');
    const ride = await addCrewedRun(supplier, [ada]);
    const load = await addPublishedRun(supplier, [ada], { kind: 'LOAD' });
    const phones = [];
    for (const run of [ride, load, load]) phones.push(await linkedPhone(kervan, supplier, run));
    kervan.clock.set(at('05:00'));
    const outcomes = [];
    for (const phone of phones) outcomes.push(...(await phone.send(phone.scan(ada))));
    expect(outcomes).toEqual(['MERGED', 'MERGED', 'SCANNED_TWICE']);
  });
});
