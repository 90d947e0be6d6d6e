import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { partyOf } from '../../src/server/platform/workers/party';
import { systemActor } from '../../src/server/platform/actor';
import { formWith, upload } from '../support/catalogue';
import { NOISY_SVG } from '../support/heavy-files';
import { addAdmin, addApplicant, addSupplier } from '../support/people';
import { addDraft, addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const stranger = await addApplicant(kervan);
const tour = await addTour(supplier);
const draft = `/products/${(await addDraft(stranger)).id}`;

test('an SVG that cannot be drawn in time is refused by name, and holds up no sign-in, voucher or manifest', async () => {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const guestsWork = () =>
    Promise.all([
      kervan.anonymous.post('/auth/login', { email: supplier.email, password: 'kervan-demo' }),
      supplier.get(`/reservations/${id}/voucher`),
      supplier.get('/manifest/pdf', { date: '2027-05-14' }),
    ]);
  await guestsWork();

  let rounds = 0;
  let refusal;
  const uploading = upload(stranger, draft, NOISY_SVG).then((reply) => (refusal = reply));
  // In one queue with the SVG, only a round that arrived before it could end before it.
  for (; !refusal && rounds < 2; rounds++) await guestsWork();
  expect([rounds, refusal]).toEqual([2, undefined]);

  await uploading;
  expect(refusal.errors).toMatchObject([
    { code: 'svg_too_complex', path: 'file', params: { seconds: 10, megabytes: 640 } },
  ]);
  expect((await stranger.get(`${draft}/media`)).items).toEqual([]);
  expect((await upload(stranger, draft)).kind).toBe('IMAGE');
});

test('a refusal from a worker is worded in the caller’s language', async () => {
  const { body } = await stranger.speaking('tr').send('POST', `${draft}/media`, {
    raw: formWith('<svg><g>'),
  });
  expect(body.errors[0].message).toContain('yarım kalmış');
});

test('organizations that are not approved share one turn', async () => {
  const groupOf = async ({ organizationId }) =>
    (await partyOf(kervan.system.as(systemActor({ kind: 'organization', organizationId }), 'en')))
      .group;
  expect(await groupOf(await addApplicant(kervan))).toBe(await groupOf(stranger));
  expect(await groupOf(await addSupplier(kervan, admin))).not.toBe(await groupOf(supplier));
  expect(await groupOf(supplier)).not.toBe(await groupOf(stranger));
});

const ANNOUNCED = 10 * 1024 * 1024;
const OPENING = '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.png"\r\n\r\n';

/** Announces a file of 10 MB, and sends only its beginning. */
async function beginUpload(client, owner) {
  const sending = request(`${kervan.url}/api/v1${owner}/media`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${await client.token()}`,
      'content-type': 'multipart/form-data; boundary=edge',
      'content-length': ANNOUNCED,
    },
  }).on('error', () => {});
  sending.write(OPENING);
  return sending;
}

async function codeOfLargeFile(client, owner) {
  const reply = await upload(client, owner, Buffer.alloc(10_000_000));
  return reply.errors[0]?.code ?? reply.code;
}

const product = `/products/${tour.id}`;

test.each([
  ['64 MB of an approved organization', 7, [supplier, product], [stranger, draft]],
  ['25 MB of an applicant', 3, [stranger, draft], [supplier, product]],
])(
  'uploads past %s at once are refused unread, for it alone, until the others end',
  async (_name, length, sender, other) => {
    const begun = await Promise.all(Array.from({ length }, () => beginUpload(...sender)));
    const [response] = await Promise.race(begun.map((each) => once(each, 'response')));
    expect([response.statusCode, response.headers['retry-after']]).toEqual([429, '30']);

    expect(await codeOfLargeFile(...sender)).toBe('too_many_uploads');
    // An answered upload frees its room, so more than the limit passes one after another.
    for (let count = 0; count < 7; count++)
      expect(await codeOfLargeFile(...other)).toBe('not_an_image');

    for (const each of begun) each.destroy();
    await expect.poll(() => codeOfLargeFile(...sender)).toBe('not_an_image');
  },
);

test('an upload that stalls or trickles is ended and frees its room, and one that keeps pace goes on', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [stalled, trickling] = [
    await beginUpload(stranger, draft),
    await beginUpload(stranger, draft),
  ];
  const steady = await beginUpload(supplier, product);
  const ends = [stalled, trickling, steady].map(async (each) =>
    json((await once(each, 'response'))[0]),
  );
  await expect.poll(() => vi.getTimerCount()).toBeGreaterThanOrEqual(3);

  const write = (sending, bytes) =>
    new Promise((resolve) => sending.write(Buffer.alloc(bytes), resolve));
  await write(trickling, 100_000);
  await write(steady, 5_000_000);
  expect(await codeOfLargeFile(stranger, draft)).toBe('too_many_uploads');
  vi.advanceTimersByTime(10_000);
  for (const end of ends.slice(0, 2))
    expect(await end).toMatchObject({ status: 408, code: 'upload_too_slow' });
  await expect.poll(() => stalled.socket.destroyed && trickling.socket.destroyed).toBe(true);
  expect(await codeOfLargeFile(stranger, draft)).toBe('not_an_image');

  const closing = '\r\n--edge--\r\n';
  await write(steady, ANNOUNCED - OPENING.length - 5_000_000 - closing.length);
  steady.end(closing);
  expect((await ends[2]).errors).toMatchObject([{ code: 'not_an_image' }]);
});
