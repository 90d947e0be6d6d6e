import { expect, test } from 'vitest';
import { formWith } from '../../../../../tests/support/catalogue';
import { addAdmin, addApplicant } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

async function newThread() {
  const manager = await addApplicant(kervan);
  const { organizationId } = manager;
  const unread = async (client) =>
    (await client.get('/threads', { organizationId })).items[0].unread;
  return { manager, path: `/organizations/${organizationId}/messages`, unread };
}

test('an applicant and the platform write to each other, with unread counts and the bell', async () => {
  const { manager, path, unread } = await newThread();
  const first = await manager.post(path, { text: '<b>Hello</b>' });
  await manager.post(path, { text: 'Anyone?' });
  expect([await unread(admin), await unread(manager)]).toEqual([2, 0]);
  expect((await admin.get('/notifications')).items.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/sent a message$/),
  );

  await admin.post(`${path}/read`, { upTo: first.id });
  await admin.post(path, { text: 'Yes' });
  expect([await unread(admin), await unread(manager)]).toEqual([1, 1]);
  await admin.post(`/organizations/${manager.organizationId}/reject`, { reason: 'No licence' });
  expect((await manager.get(path)).items).toMatchObject([
    { type: 'NOTICE', data: { event: 'reject', text: 'No licence' } },
    { type: 'MESSAGE', side: 'PLATFORM', authorName: 'Ada Admin', readAt: null },
    { data: { text: 'Anyone?' }, readAt: null },
    { data: { text: '<b>Hello</b>' }, locale: 'EN', readAt: kervan.clock.now().toISOString() },
    { type: 'NOTICE', data: { event: 'submit' } },
  ]);
  expect((await manager.refused.post(path, { text: ' ' })).errors).toMatchObject([
    { path: 'text', code: 'required' },
  ]);
});

test('a note and its file are for admins alone, and ring no bell', async () => {
  const { manager, path } = await newThread();
  const raw = formWith('%PDF-1.7 complaint', 'complaint.pdf');
  raw.set('type', 'NOTE');
  const { body: note } = await admin.send('POST', `${path}/attachments`, { raw });

  expect((await admin.get(path)).items[0].id).toBe(note.id);
  expect(await manager.get(path)).toMatchObject({ total: 1, items: [{ type: 'NOTICE' }] });
  expect((await manager.get('/threads')).total).toBe(0);
  expect((await manager.get('/notifications')).total).toBe(0);
  expect((await manager.refused.get(`/messages/${note.id}/attachment`)).status).toBe(404);
  expect((await manager.refused.post(path, { type: 'NOTE', text: 'Trust us' })).status).toBe(403);
});

test('an attachment is judged and named by its content, and never cached', async () => {
  const { manager, path } = await newThread();
  const attach = async (...file) =>
    (await manager.send('POST', `${path}/attachments`, { raw: formWith(...file) })).body;
  expect((await attach('<html>', 'licence.pdf')).errors).toMatchObject([{ code: 'file_type' }]);
  const { id, data } = await attach('%PDF-1.7 belge', 'İzin.html');
  expect(data.attachment).toEqual({ name: 'İzin.html.pdf', type: 'application/pdf', size: 14 });

  const reply = await fetch(`${kervan.url}/api/v1/messages/${id}/attachment`, {
    headers: { authorization: `Bearer ${await admin.token()}` },
  });
  expect([await reply.text(), reply.headers.get('cache-control')]).toEqual([
    '%PDF-1.7 belge',
    'no-store',
  ]);
});
