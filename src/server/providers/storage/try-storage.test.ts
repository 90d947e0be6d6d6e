import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { addAdmin } from '../../../../tests/support/people';
import { useKervan } from '../../../../tests/support/use-kervan';

const objects = new Map();
let withheld;

/** Decides as Amazon's S3 does. A missing key is 403 to a caller who may not list. */
function answer({ method, url }, body) {
  const needed = { PUT: 'PutObject', GET: 'GetObject', DELETE: 'DeleteObject' }[method];
  const isMissing = method === 'GET' && !objects.has(url);
  if (withheld === `s3:${isMissing ? 'ListBucket' : needed}`)
    return [403, '<Error><Code>AccessDenied</Code></Error>'];
  if (isMissing) return [404, '<Error><Code>NoSuchKey</Code></Error>'];
  if (method === 'PUT') objects.set(url, body);
  if (method === 'DELETE') objects.delete(url);
  return [200, method === 'GET' ? objects.get(url) : ''];
}

const server = createServer(async (request, response) => {
  const [status, body] = answer(request, Buffer.concat(await request.toArray()));
  response.writeHead(status, { connection: 'close' }).end(body);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void server.close());

const kervan = await useKervan({
  settings: {
    S3_URL: `http://127.0.0.1:${server.address().port}/kervan`,
    S3_ACCESS_KEY_ID: 'kervan',
    S3_SECRET_ACCESS_KEY: 'secret',
  },
});
const admin = await addAdmin(kervan);
const trial = () => admin.post('/diagnostics/providers/storage/trial');

test('with all four permissions the trial passes, and leaves nothing in the bucket', async () => {
  expect([await trial(), objects.size]).toEqual([{ ok: true, error: null }, 0]);
});

test.each([
  ['s3:PutObject', 'Writing a file'],
  ['s3:GetObject', 'Reading it'],
  ['s3:DeleteObject', 'Deleting it'],
  ['s3:ListBucket', 'Looking for a missing file'],
])('without %s the trial names it', async (permission, step) => {
  withheld = permission;
  expect(await trial()).toEqual({
    ok: false,
    error: expect.stringMatching(new RegExp(`^${step} failed: .*needs .*${permission}.*$`)),
  });
});
