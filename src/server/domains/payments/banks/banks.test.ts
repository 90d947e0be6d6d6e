import { expect, test } from 'vitest';
import { addAdmin } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

test('the history has every field of a new bank, then what each edit changed, then the deletion', async () => {
  const fields = {
    name: 'Island Bank',
    code: '9001',
    swift: 'ISLBTRIS',
    country: 'TR',
    programme: 'World',
    active: true,
  };
  const { id } = await admin.post('/banks', fields);
  const renamed = { ...fields, name: 'Isle Bank' };
  await admin.put(`/banks/${id}`, { ...renamed, version: 1 });
  expect((await admin.put(`/banks/${id}`, { ...renamed, version: 2 })).version).toBe(3);
  await admin.delete(`/banks/${id}`);

  const { items } = await admin.get('/audit', { subject: 'Bank' });
  const entries = items.filter(({ subjectId }) => subjectId === id);
  expect(entries.map(({ action, subjectName, changes }) => [action, subjectName, changes])).toEqual(
    [
      [
        'delete',
        'Isle Bank',
        Object.entries(renamed).map(([field, before]) => ({ field, before, after: null })),
      ],
      ['update', 'Isle Bank', [{ field: 'name', before: 'Island Bank', after: 'Isle Bank' }]],
      [
        'create',
        'Island Bank',
        Object.entries(fields).map(([field, after]) => ({ field, before: null, after })),
      ],
    ],
  );
});

test('of two edits of the same version, one is saved and the other is refused', async () => {
  const { id } = await admin.post('/banks', { name: 'Harbour Bank', code: '9002' });
  const replies = await Promise.all(
    ['North', 'South'].map((name) =>
      admin.send('PUT', `/banks/${id}`, { body: { name, code: '9002', version: 1 } }),
    ),
  );
  const [saved, refused] = replies.toSorted((a, b) => a.status - b.status);
  expect(refused).toMatchObject({ status: 409, body: { code: 'stale_version' } });
  expect(await admin.get(`/banks/${id}`)).toMatchObject({ name: saved.body.name, version: 2 });
});

test('a taken code is refused at its field, for a new bank and for an edit', async () => {
  await admin.post('/banks', { name: 'Hill Bank', code: '9003' });
  const { id } = await admin.post('/banks', { name: 'Lake Bank', code: '9004' });
  const fields = { name: 'Lake Bank', code: '9003' };
  const refusal = { code: 'code_taken', errors: [{ path: 'code' }] };
  expect(await admin.refused.post('/banks', fields)).toMatchObject(refusal);
  expect(await admin.refused.put(`/banks/${id}`, { ...fields, version: 1 })).toMatchObject(refusal);
});
