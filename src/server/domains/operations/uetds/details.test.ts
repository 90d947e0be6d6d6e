import { expect, test } from 'vitest';
import { agentBooking, addAgent } from '../../../../../tests/support/agents';
import { bookOn, sameGuests } from '../../../../../tests/support/desk';
import { rowsMatching } from '../../../../../tests/support/dump';
import { addAdmin, addAgentsPerson } from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import { visitorOf } from '../../../../../tests/support/storefront';
import {
  addCarrier,
  addParty,
  addRide,
  detailsLinkSentTo,
  filingOf,
  formFields,
  publishAndFile,
  setFiling,
  traveller,
} from '../../../../../tests/support/uetds';
import { useUetds } from '../../../../../tests/support/use-uetds';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { LOCALES } from '../../../../shared/language';
import { askForDetails } from './ask-guests';
import { dropPassengerDetails } from './erase';

const ministry = await useUetds();
const kervan = await useKervan({ settings: ministry.settings });
const admin = await addAdmin(kervan);
const carrier = await addCarrier(kervan, admin, 'SHEET');
const guest = visitorOf(kervan);

const DATE = '2027-04-07';
const ADULT = { type: 'ADULT' };
const IVAN = {
  firstName: 'Ivan',
  lastName: 'Petrov',
  sex: 'MALE',
  nationality: 'RU',
  number: '75 1234598',
};

const pathOf = ({ id }) => `/reservations/${id}/passenger-details`;
const detailsOf = (party, owner = carrier) => owner.get(pathOf(party));

async function give(party, index, details, owner = carrier) {
  const { link, guests } = await detailsOf(party, owner);
  return guest.post(link, formFields(guests[index], details));
}

test('a party fills its form in bit by bit, in any language, and is never shown a stored number', async () => {
  const party = await addParty(carrier, DATE, [
    ADULT,
    ADULT,
    traveller('Olga Petrova', { passport: 'AB7654321' }),
  ]);
  const saved = await give(party, 0, IVAN);
  expect(saved.html).toContain('Some guests’ details are still missing');
  expect(saved.html).toContain('ends in 98');
  expect(saved.html).not.toMatch(/1234598|7654321/);
  expect(saved.headers['cache-control']).toBe('no-store');

  // The number is kept only for the same person.
  for (const [changes, status] of [
    [{ firstName: 'Ivana' }, 422],
    [{ lastName: 'Orlov' }, 422],
    [{ nationality: 'BG' }, 422],
    [{ firstName: 'IVAN Ilyich' }, 200],
  ])
    expect((await give(party, 0, { ...IVAN, ...changes, number: '' })).status).toBe(status);
  const { link, guests } = await detailsOf(party);
  expect(guests).toMatchObject([
    { name: 'IVAN Ilyich Petrov', number: '751234598', missing: [] },
    { name: 'Ayşe Öz (2)', missing: ['NAME', 'NATIONALITY', 'NUMBER'] },
    { missing: [] },
  ]);
  const headings = [];
  for (const locale of LOCALES)
    headings.push(
      (await guest.open(link.replace(/\/_\/\w\w\//, `/_/${locale.toLowerCase()}/`))).heading,
    );
  expect(headings).toEqual([
    'Yolcu bilgileri',
    'Passenger details',
    'Данные пассажиров',
    'Fahrgastdaten',
    'Dane pasażerów',
  ]);
  expect((await guest.open(`${link}x`)).status).toBe(404);
});

test('a fault is marked at its field, and what was typed is kept', async () => {
  const party = await addParty(carrier, DATE, [ADULT, ADULT]);
  await give(party, 0, IVAN);
  for (const [details, words] of [
    [{ nationality: 'TR', number: '17291716050' }, 'not a valid Turkish identity number'],
    [{ number: '???' }, '5 to 30 Latin letters and digits'],
    [{}, 'Another guest has this number'],
    [{ lastName: 'Петров' }, 'in Latin letters'],
    [{ sex: '' }, 'This is needed'],
  ]) {
    const { status, html } = await give(party, 1, { ...IVAN, firstName: 'Pavel', ...details });
    expect([status, html.includes(words), html.includes('value="Pavel"')], words).toEqual([
      422,
      true,
      true,
    ]);
  }
  expect((await give(party, 1, { ...IVAN, nationality: 'TR', number: '17291716060' })).status).toBe(
    200,
  );
});

test('staff enter details too, but not over a guest’s newer ones, and a new name needs new details', async () => {
  const party = await addParty(carrier, DATE, [{ ...ADULT, name: 'Ivan' }, ADULT]);
  const { version, guests } = await detailsOf(party);
  await give(party, 0, IVAN);
  const body = { version, guests: [null, { ...IVAN, id: guests[1].id, number: 'N5550001' }] };
  expect((await carrier.refused.put(pathOf(party), body)).code).toBe('stale_version');
  const saved = await carrier.put(pathOf(party), { ...body, version: version + 1 });
  expect(saved.guests.map(({ number }) => number)).toEqual(['751234598', 'N5550001']);

  const [first, second] = sameGuests(party);
  await carrier.post(`/reservations/${party.id}/changes`, {
    version: party.version,
    guests: [{ ...first, name: 'Ivana Petrova' }, second],
  });
  expect((await detailsOf(party)).guests).toMatchObject([
    { name: 'Ivana Petrova', number: null },
    { number: 'N5550001' },
  ]);
});

test('only guests who will be driven, and lack details, are asked, once, whoever sold to them', async () => {
  const agent = await addAgent(carrier);
  const contact = { name: 'Olga Petrova', email: 'olga@example.test' };
  const trip = { date: DATE, time: '05:00', hotel: 'Kaya Hotel', contact, confirm: true };
  const ofAgent = await carrier.post(
    '/reservations',
    agentBooking(carrier.tour, agent, 2, {}, trip),
  );
  const ofReseller = {
    id: await bookOn(kervan, 'PARTNER', carrier.tour, { ...trip, locale: 'RU' }),
  };
  const complete = await addParty(carrier, DATE, [traveller('Anna Berg')]);
  const walking = await addParty(carrier, DATE, [ADULT]);
  const later = await addParty(carrier, '2027-04-08', [ADULT]);
  await addRide(carrier, DATE, [ofAgent, ofReseller, complete]);
  await addRide(carrier, '2027-04-08', [later]);

  await setFiling(carrier, { mode: 'OFF' });
  await kervan.runJob(askForDetails);
  expect(await detailsLinkSentTo(kervan, ofAgent)).toBeUndefined();
  await setFiling(carrier, { mode: 'SHEET' });
  await kervan.runJob(askForDetails);
  await kervan.runJob(askForDetails);
  const asked = await kervan.sql(
    `select reservation_id as id from outbox where kind = 'reservation_passengers'`,
  );
  expect(asked.map(({ id }) => id).sort()).toEqual([ofAgent.id, ofReseller.id].sort());
  expect((await guest.open(await detailsLinkSentTo(kervan, ofReseller))).heading).toBe(
    'Данные пассажиров',
  );

  const desk = await addAgentsPerson(kervan, carrier, agent);
  const whatsApp = async () =>
    decodeURIComponent((await desk.get(`/agent/reservations/${ofAgent.id}`)).voucher.whatsAppUrl);
  expect(await whatsApp()).toContain('/passengers/');
  await give(ofAgent, 0, IVAN);
  await give(ofAgent, 1, { ...IVAN, number: 'N5550002' });
  expect(await whatsApp()).not.toContain('/passengers/');

  expect(await carrier.post(`${pathOf(walking)}/ask`)).toEqual({ sending: 'NO_PROVIDER' });
  expect((await carrier.refused.post(`${pathOf(complete)}/ask`)).code).toBe('nothing_to_ask');
});

test('a supplier with no credentials gets the list as a spreadsheet, and is told when it changes after filing', async () => {
  const date = '2027-04-09';
  const party = await addParty(carrier, date, [
    traveller('Anna Maria Berg', { passport: 'C0000001' }),
    ADULT,
  ]);
  const ride = await addRide(carrier, date, [party], { name: 'Bus 1' });
  await publishAndFile(kervan, carrier, date);
  const rows = csvRecords(await carrier.get('/filings/export', { date, format: 'csv' }));
  expect(rows).toMatchObject([
    {
      Run: 'Bus 1',
      'On board as': 'Driver',
      'Passport or ID number': '17291716060',
      Sex: 'E',
      'From district': '1707',
    },
    {
      'First name': 'Anna Maria',
      Surname: 'Berg',
      Nationality: 'DE',
      'Passport or ID number': 'C0000001',
      Missing: '',
    },
    { Reference: party.reference, Missing: 'name, nationality, passport or ID number' },
  ]);

  const path = `/runs/${ride.id}/filing/by-hand`;
  const { fingerprint } = await filingOf(carrier, date, ride);
  await carrier.put(path, { fingerprint });
  expect((await filingOf(carrier, date, ride)).state).toBe('BY_HAND');
  await give(party, 1, IVAN);
  expect((await filingOf(carrier, date, ride)).state).toBe('CHANGED_SINCE');
  expect((await carrier.refused.put(path, { fingerprint })).code).toBe('list_changed');
  await carrier.delete(`/runs/${ride.id}`);
  expect((await filingOf(carrier, date, ride)).state).toBe('TO_CANCEL');
  expect(ministry.calls).toEqual([]);
});

test('details leave every table seven days after the trip, or with an erasure, and a product’s answers stay', async () => {
  const sender = await addCarrier(kervan, admin);
  const [kept, erased] = [
    await addParty(sender, DATE, [traveller('Anna Berg', { passport: 'OWN000111' }), ADULT]),
    await addParty(sender, '2027-04-06', [ADULT]),
  ];
  await give(kept, 1, { ...IVAN, lastName: 'Zelenko', number: 'ZZ4400001' }, sender);
  await give(erased, 0, { ...IVAN, lastName: 'Yurchenko', number: 'YY4400002' }, sender);
  await addRide(sender, '2027-04-06', [erased]);
  ministry.refuses.set('YY4400002', 'YY4400002 YURCHENKO geçersiz');
  await publishAndFile(kervan, sender, '2027-04-06');
  const tablesWith = async (pattern) =>
    (await rowsMatching(kervan, pattern)).map((row) => row.split(':')[0]).sort();
  const BOTH = ['public.filings', 'public.passenger_details'];

  kervan.clock.set('2027-04-06T12:00:00+03:00');
  const { email } = erased.contact;
  const { reservations } = await sender.post('/personal-data/export', { email });
  expect(reservations[0].passengerDetails).toMatchObject([
    { lastName: 'Yurchenko', number: 'YY4400002' },
  ]);
  expect(await tablesWith('yy4400002|yurchenko')).toEqual(BOTH);
  await sender.post('/personal-data/erase', { email });
  expect(await tablesWith('yy4400002|yurchenko')).toEqual([]);

  const ride = await addRide(sender, DATE, [kept]);
  ministry.refuses.set('ZZ4400001', 'ZZ4400001 ZELENKO geçersiz');
  await publishAndFile(kervan, sender, DATE);
  const { link } = await detailsOf(kept, sender);
  kervan.clock.set('2027-04-14T04:59:00+03:00');
  await kervan.runJob(dropPassengerDetails);
  expect(await tablesWith('zz4400001|zelenko')).toContain('public.passenger_details');
  expect((await guest.open(link)).html).not.toContain('Zelenko');
  expect((await guest.post(link, formFields(kept.guests[1], IVAN))).status).toBe(409);

  kervan.clock.set('2027-04-14T05:00:00+03:00');
  await kervan.runJob(dropPassengerDetails);
  expect(await tablesWith('zz4400001|zelenko')).toEqual([]);
  expect((await sender.get(`/reservations/${kept.id}`)).guests[0].passport).toBe('OWN000111');
  expect(await filingOf(sender, DATE, ride)).toMatchObject({
    reference: ministry.tripsOf(sender)[1].reference,
    onFile: 1,
  });
});
