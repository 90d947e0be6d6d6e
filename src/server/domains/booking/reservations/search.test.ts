import { describe, expect, test } from 'vitest';
import { addAgent, agentBooking } from '../../../../../tests/support/agents';
import { addPlace, called } from '../../../../../tests/support/catalogue';
import { addAdmin, addAgentsPerson, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { RESERVATION_SORTS } from '../../../../shared/booking/reservations/schemas';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const stranger = await addSupplier(kervan, admin);
const tour = await addTour(supplier);
const agent = await addAgent(supplier, { name: 'Lobby' });
const person = await addAgentsPerson(kervan, supplier, agent);
const place = await addPlace(supplier, { ...called('Su Kelebek Cave'), address: 'Aydınlı Sokak' });

const book = (name, fields) =>
  supplier.post('/reservations', booking(tour, { confirm: true, contact: { name }, ...fields }));
const noteOn = ({ id }, text) => supplier.post(`/reservations/${id}/notes`, { text });

await book('Plain');
await book('Spaced', { hotel: 'GÜNEŞ IŞIĞI Otel', flight: 'TK 2010' });
await book('Joined', {
  hotel: 'Отель Жемчуг',
  flight: 'pc12',
  note: 'Call 0532 111 22 33, 100% vegan',
});
const resold = await book('Resold');
await kervan.sql(`update reservations set partner_reference = 'BR-7781-90' where id = $1`, [
  resold.id,
]);
const viaAgent = await supplier.post(
  '/reservations',
  agentBooking(
    tour,
    agent,
    1,
    { ticket: 'A 00-4217' },
    {
      contact: { name: 'Fetched', email: 'fetched@example.test' },
      flight: 'XQ 981',
      note: 'Wheelchair',
    },
  ),
);
await kervan.sql('update reservations set pick_up_place_id = $1 where id = $2', [
  place.id,
  viaAgent.id,
]);
await noteOn(viaAgent, 'Şikâyetçi misafir');
await noteOn(viaAgent, 'Yine şikâyetçi');

async function found(client, q, more = {}) {
  const { items, total } = await client.get('/reservations', { q, sort: 'name', ...more });
  expect(total).toBe(items.length);
  return items.map(({ name }) => name).join();
}

describe.each([
  ['a supplier', supplier, {}],
  ['an admin', admin, {}],
  ['an admin who chose a supplier', admin, { organizationId: supplier.organizationId }],
])('%s', (_who, client, more) => {
  test('finds a booking by its hotel, flight, note or ticket number', async () => {
    const searches = {
      'gunes isigi': 'Spaced',
      ЖЕМЧУГ: 'Joined',
      kelebek: 'Fetched',
      'Su Kelebek': 'Fetched',
      aydinli: '',
      'TK 2010': 'Spaced',
      tk2010: 'Spaced',
      'tk-2010': 'Spaced',
      'PC 12': 'Joined',
      vegan: 'Joined',
      '100%': 'Joined',
      '1%n': '',
      '0532 111 22 33': 'Joined',
      wheelchair: 'Fetched',
      sikayetci: 'Fetched',
      a004217: 'Fetched',
      'A/004217': 'Fetched',
      br778190: 'Resold',
      'fetched kelebek xq981 misafir': 'Fetched',
      'spaced vegan': '',
    };
    const results = {};
    for (const q of Object.keys(searches)) results[q] = await found(client, q, more);
    expect(results).toEqual(searches);
  });
});

test('an admin’s search lists a booking once, however many of its texts match, and obeys the filters', async () => {
  const twice = await book('Lale', { hotel: 'Lale Palas' });
  await noteOn(twice, 'Lale will be late');
  const { id } = await book('Gone', { hotel: 'Lale Palas' });
  await supplier.post(`/reservations/${id}/cancel`);
  for (const sort of RESERVATION_SORTS)
    expect((await found(admin, 'lale', { sort })).split(',').sort()).toEqual(['Gone', 'Lale']);
  expect(await found(admin, 'lale', { sort: '-name' })).toBe('Lale,Gone');
  expect(await found(admin, 'lale', { status: 'CANCELLED' })).toBe('Gone');
  expect((await admin.get('/reservations/totals', { q: 'lale' })).items[0].count).toBe(2);
});

test('nobody finds a booking by text that they may not read', async () => {
  for (const q of ['kelebek', 'xq981', 'a004217']) {
    expect([await found(person, q), await found(stranger, q)], q).toEqual(['Fetched', '']);
  }
  for (const q of ['wheelchair', 'sikayetci', 'fetched wh', 'fetched yi', 'tk2010']) {
    expect([await found(person, q), await found(stranger, q)], q).toEqual(['', '']);
    expect((await person.get('/reservations/totals', { q })).items).toEqual([]);
  }
});

test('the quick way of folding a text equals the usual one', async () => {
  const differing = await kervan.sql(
    'select chr(code) from generate_series(1, 1300) code where quick_fold(chr(code)) <> fold(chr(code))',
  );
  expect(differing).toEqual([]);
});

test('the search forgets what an erasure removes', async () => {
  kervan.clock.set('2027-05-20T00:00:00Z');
  await supplier.post('/personal-data/erase', { email: 'fetched@example.test' });
  for (const q of ['kelebek', 'xq981', 'wheelchair', 'sikayetci'])
    expect([await found(supplier, q), await found(admin, q)], q).toEqual(['', '']);
});
