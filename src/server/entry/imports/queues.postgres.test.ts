import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { addAdmin } from '../../../../tests/support/people';
import { uploadSheet } from '../../../../tests/support/sheets';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

test('a long import holds up no short one', async () => {
  const prefixes = Array.from({ length: 2001 }, (_, index) => `${990_000 + index},CREDIT`);
  const long = (await uploadSheet(admin, 'bins', ['BIN,Type', ...prefixes])).body;
  const short = (await uploadSheet(admin, 'destinations', ['Code,Name', 'TR-50,Nevşehir'])).body;
  const statusOf = async ({ id }) => (await admin.get(`/imports/${id}`)).status;

  // The long one cannot end while its table is locked.
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin; lock table bins');
  for (const { id, options } of [long, short]) await admin.post(`/imports/${id}/preview`, options);
  await expect.poll(() => statusOf(short)).toBe('PREVIEWED');
  expect(await statusOf(long)).toBe('PREVIEWING');

  await client.query('commit');
  await kervan.settled();
  expect(await admin.get(`/imports/${long.id}`)).toMatchObject({
    status: 'PREVIEWED',
    counts: { created: 2001 },
  });
});
