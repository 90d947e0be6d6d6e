import { expect, test } from 'vitest';
import { addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { AUDITED } from '../../../../shared/console/audit/schemas';

const kervan = await useKervan({ demo: true });
const admin = kervan.as('admin@demo.test');

test('the log is searched by record, person and reason, and cut by the platform’s days', async () => {
  const supplier = await addSupplier(kervan, admin, { name: 'Şahin Tur' });
  kervan.clock.set('2027-04-06T00:30+03:00');
  await admin.post(`/organizations/${supplier.organizationId}/ban`, { reason: 'Sahte belge' });
  const actions = async (query) =>
    (await admin.get('/audit', query)).items.map(({ action }) => action);

  expect(await actions({ q: 'sahin' })).toEqual(['ban', 'approve', 'submit', 'create']);
  expect(await actions({ q: 'sahin deniz', sort: 'at' })).toEqual(['create', 'submit']);
  expect(await actions({ q: 'SAHTE' })).toEqual(['ban']);
  expect(await actions({ q: 'sahin', from: '2027-04-06' })).toEqual(['ban']);
  expect(await actions({ q: 'sahin', from: '2027-04-05', to: '2027-04-05' })).toEqual([
    'approve',
    'submit',
    'create',
  ]);
  expect((await supplier.get('/audit')).items.map(({ action }) => action)).toEqual([
    'ban',
    'offer',
    'approve',
    'submit',
    'create',
  ]);
});

test('every kind of record in the demo’s history is one that the log can word', async () => {
  const kinds = await kervan.sql('select distinct subject from history');
  expect(kinds.length).toBeGreaterThan(12);
  expect(AUDITED).toEqual(expect.arrayContaining(kinds.map(({ subject }) => subject)));
});

test('a product’s name finds the entries of its parts', async () => {
  const { items } = await admin.get('/audit', {
    q: 'kekova',
    subject: 'PriceContract',
    sort: 'at',
  });
  expect(items[0]).toMatchObject({
    subjectName: 'Regular season',
    product: { name: 'Kekova sunken city boat trip' },
  });
});
