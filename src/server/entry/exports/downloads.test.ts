import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterEach, expect, test, vi } from 'vitest';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { csvRecords } from '../../../../tests/support/sheets';
import { useKervan } from '../../../../tests/support/use-kervan';
import { unzip } from '../../../../tests/support/zip';
import { MINUTE } from '../../../shared/dates';
import { userActor } from '../../platform/actor';
import { prepareDownload } from '../../platform/exports/download';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const { organizationId } = supplier;
const ARCHIVE = `/organizations/${organizationId}/export`;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/**
 * An entry has a 5 kB reason for the sheet, and 4 kB of random text for the archives, so that the
 * files are larger than a socket's buffers. The search index would take long over letters in a reason.
 */
const addEntries = (count) =>
  kervan.sql(
    `insert into history (organization_id, subject, subject_id, subject_name, root_id, action, reason, changes, at)
     select $1, 'Product', $1, 'Bulk ' || number, $1, 'update', number || repeat('🎈', 1250),
       jsonb_build_array(jsonb_build_object('field', 'name', 'after', noise)), now() + number * interval '1 second'
     from string_to_table($2, ' ') with ordinality as entries (noise, number)`,
    [
      organizationId,
      Array.from({ length: count }, () => randomBytes(3000).toString('base64')).join(' '),
    ],
  );
await addEntries(3000);

/** A reply whose body nobody reads yet. */
async function begin(client, path) {
  const headers = { authorization: `Bearer ${await client.token()}` };
  const [response] = await once(get(`${kervan.url}/api/v1${path}`, { headers }), 'response');
  expect(response.statusCode).toBe(200);
  return response;
}

async function attach(text) {
  const form = new FormData();
  form.set('file', new File([`%PDF-1.4 ${text}`], `${text}.pdf`));
  const { body } = await supplier.send(
    'POST',
    `/organizations/${organizationId}/messages/attachments`,
    { raw: form },
  );
  return body.id;
}

test('downloads that nobody reads hold no transaction, and writes meanwhile do not change them', async () => {
  const { total } = await supplier.get('/audit');
  const sheet = await begin(supplier, '/audit?format=csv');
  const rest = [await begin(supplier, ARCHIVE), await begin(admin, '/diagnostics/backup')];

  const OPEN = `select from pg_stat_activity where datname = current_database() and query like 'fetch%' and xact_start is not null`;
  expect(await kervan.sql(OPEN)).toEqual([]);
  await addEntries(48);

  const rows = csvRecords(await buffer(sheet));
  expect([rows.length, new Set(rows.map(({ Reason }) => Reason).filter(Boolean)).size]).toEqual([
    total,
    3000,
  ]);
  for (const response of rest) {
    const files = await unzip(await buffer(response));
    expect(files['tables/history.jsonl'].toString().match(/Bulk \d+/g)).toHaveLength(3000);
  }
});

test('a download that its client gives up no longer counts as open', async () => {
  for (let count = 0; count < 12; count++) (await begin(supplier, '/staff?format=xlsx')).destroy();
  expect(csvRecords(await supplier.get('/staff', { format: 'csv' }))).toHaveLength(1);
});

test('a download that takes nothing for five minutes is broken off', async () => {
  const context = kervan.system.as(
    userActor({ id: 'reader', name: '', email: '' }, { role: 'admin', duties: ['owner'] }),
    'en',
  );
  const endless = function* () {
    for (;;) yield Buffer.alloc(64 * 1024);
  };
  const bytes = await prepareDownload(context, async () => () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    return Readable.from(endless());
  });
  const failed = once(bytes, 'error');
  await vi.advanceTimersByTimeAsync(4 * MINUTE);
  bytes.read();
  await vi.advanceTimersByTimeAsync(4 * MINUTE);
  expect(bytes.destroyed).toBe(false);
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  expect((await failed)[0].message).toBe('The download has stalled');
});

test.runIf(process.platform === 'linux')(
  'with no room on the disk an export is refused by name',
  async () => {
    // This file system always reports that nothing is free.
    vi.stubEnv('TMPDIR', '/proc');
    expect(await supplier.refused.get('/staff', { format: 'csv' })).toMatchObject({
      status: 503,
      code: 'no_room_for_export',
    });
  },
);

test('an archive names a file that was deleted during the download, and breaks off for one that is lost', async () => {
  const { storage } = kervan.services.providers;
  const [deleted, lost] = [await attach('deleted'), await attach('lost')];
  const response = await begin(supplier, ARCHIVE);
  await kervan.sql('delete from messages where id = $1', [deleted]);
  await storage.remove(`private/${deleted}`);

  const files = await unzip(await buffer(response));
  expect(files['deleted-during-download.txt'].toString()).toBe(
    `documents/${deleted}-deleted.pdf\n`,
  );
  expect(files[`documents/${lost}-lost.pdf`].toString()).toBe('%PDF-1.4 lost');

  await storage.remove(`private/${lost}`);
  await expect(supplier.get(ARCHIVE)).rejects.toMatchObject({ code: 'ECONNRESET' });
});
