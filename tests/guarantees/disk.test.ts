import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { firstId, upload } from '../support/catalogue';
import { apiClient } from '../support/client';
import { BRIEFLY } from '../support/command';
import { launchKervan, PASSWORD } from '../support/kervan';
import { addAdmin } from '../support/people';

const isEmbedded = !inject('templates').clusterUrl;
const KERVAN = [BRIEFLY, '--import=./tests/support/watched-disk.js', 'dist/server/cli.js'];

// One installation goes through these tests in order, because each start takes seconds.
describe.runIf(isEmbedded)('an embedded installation, with its system calls watched', () => {
  let folder, env, server, admin, owner;
  const inData = (...names) => path.join(folder, 'data', ...names);
  const fill = (pathsWith) => writeFile(path.join(folder, 'full'), pathsWith);
  const makeRoom = () => rm(path.join(folder, 'full'));
  const run = (args) =>
    promisify(execFile)(process.execPath, [...KERVAN, ...args], {
      env,
    }).catch((failure) => failure);

  async function callsDuring(work) {
    const read = async () => (await readFile(path.join(folder, 'calls'), 'utf8')).split('\n');
    const earlier = (await read()).length - 1;
    await work();
    return (await read()).slice(earlier);
  }

  /** Each of `names` was synced as a draft and renamed, and then its folder was synced. */
  function expectMovedSafely(calls, names) {
    expect(names).not.toEqual([]);
    for (const name of names) {
      const at = calls.findIndex((call) => call.startsWith('rename') && call.endsWith(` ${name}`));
      expect(calls.slice(0, at)).toContain(`sync ${calls[at].split(' ')[1]}`);
      expect(calls.slice(at)).toContain(`sync ${path.dirname(name)}`);
    }
  }

  async function filesBelow(name) {
    const entries = await readdir(name, { recursive: true, withFileTypes: true });
    return entries
      .filter((each) => each.isFile())
      .map((each) => path.join(each.parentPath, each.name));
  }

  async function serve() {
    const child = spawn(process.execPath, [...KERVAN, 'serve'], { env });
    const started = { child, ended: once(child, 'close'), output: '' };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (started.output += text));
    server = started;
    await expect.poll(() => started.output, { timeout: 100_000 }).toContain('ready at');
    return /ready at (\S+)/.exec(started.output)[1];
  }

  const plan = (name) => ({ name, type: 'PRIMARY', price: 1, currency: 'EUR', period: 'MONTHLY' });
  const account = { email: 'admin@example.test', password: PASSWORD };
  async function signIn(url) {
    const { token } = await apiClient(url).post('/auth/login', account);
    admin = apiClient(url, { token: () => token });
  }

  beforeAll(async () => {
    folder = await mkdtemp(path.join(tmpdir(), 'kervan-disk-'));
    env = { DATA_DIR: inData(), PORT: '0', WATCHED_DISK: folder };
    await writeFile(path.join(folder, 'calls'), '');
  });
  afterAll(async () => {
    server?.child.kill('SIGKILL');
    await server?.ended;
    await rm(folder, { recursive: true, force: true });
  });

  test('a first start that finds no room says so, having synced the new data folder', async () => {
    await fill('database.new');
    expect(await run(['serve'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The disk is full/),
    });
    await makeRoom();
    expect(await readFile(path.join(folder, 'calls'), 'utf8')).toContain(`sync ${folder}\n`);
  });

  test('the first start syncs the new database, the secret key and their folders', async () => {
    let url;
    const calls = await callsDuring(async () => (url = await serve()));
    expectMovedSafely(calls, [inData('database'), inData('secret-key')]);
    expect(calls).toContain(`sync ${inData('database.new', 'PG_VERSION')}`);

    const token = /token=(\S+)/.exec(server.output)[1];
    await apiClient(url).post('/auth/first-admin', { ...account, token, name: 'Ada' });
    await signIn(url);
  });

  test('a write is answered only after the database has synced its log', async () => {
    for (const name of ['One', 'Two', 'Three'])
      expect(await callsDuring(() => admin.post('/saas-packages', plan(name)))).toContainEqual(
        expect.stringMatching(/^sync .*pg_wal.[\dA-F]{24}$/),
      );
  });

  test('an upload is answered only after its files and their new folders are synced', async () => {
    owner = `/destinations/${await firstId(admin, '/destinations', 'Van')}`;
    const calls = await callsDuring(() => upload(admin, owner));
    expectMovedSafely(calls, await filesBelow(inData('files')));
    expect(calls).toEqual(expect.arrayContaining([`sync ${inData()}`, `sync ${inData('files')}`]));
  });

  test('an upload that finds no room gets 503, leaves nothing, and works later', async () => {
    const before = await filesBelow(inData('files'));
    await fill(inData('files'));
    expect(await upload(admin, owner)).toMatchObject({ status: 503, code: 'disk_full' });
    expect(await filesBelow(inData('files'))).toEqual(before);
    await makeRoom();
    expect(await upload(admin, owner)).toHaveProperty('image');
  });

  test('with no room for its log Kervan exits, naming the cause, and opens whole once there is room', async () => {
    await fill('pg_wal');
    await expect(admin.post('/saas-packages', plan('Lost'))).rejects.toThrow();
    expect((await server.ended)[0]).toBe(1);
    expect(server.output).toMatch(/No space left on device.*\nThe disk is full/);

    expect(await run(['serve'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The disk is full: .*\nMake room/),
    });

    await makeRoom();
    await signIn(await serve());
    const { items } = await admin.get('/saas-packages', { sort: 'name' });
    expect(items.map(({ name }) => name)).toEqual(['One', 'Three', 'Two', 'Unlimited']);
    server.child.kill();
    expect((await server.ended)[0]).toBe(0);
  });

  test('a backup is synced into its folder', async () => {
    const file = path.join(folder, 'backup.zip');
    expectMovedSafely(await callsDuring(() => run(['backup', file])), [file]);
  });
});

test.runIf(isEmbedded)('the embedded database trims its log while it runs', async () => {
  const kervan = await launchKervan(inject('templates'));
  onTestFinished(kervan.close);
  const checkpoint = async () =>
    (await kervan.sql('select redo_lsn::text from pg_control_checkpoint()'))[0];
  const before = await checkpoint();
  await kervan.sql(`select pg_logical_emit_message(true, 'test', repeat('x', 40000000))`);
  for (let turn = 0; turn < 100; turn++) await kervan.sql('select');
  expect(await checkpoint()).not.toEqual(before);
});

test.runIf(isEmbedded)('the embedded database plans anew once much has been written', async () => {
  const kervan = await launchKervan(inject('templates'));
  onTestFinished(kervan.close);
  await kervan.sql('create table grown (id int primary key)');
  await kervan.sql('insert into grown values (0)');
  await kervan.sql('analyze grown');
  const lookUp = 'select from grown where id = $1';
  for (let use = 0; use < 20; use++) await kervan.sql(lookUp, [0]);
  const [{ name }] = await kervan.sql(
    'select name from pg_prepared_statements where statement = $1',
    [lookUp],
  );
  const plan = async () => JSON.stringify(await kervan.sql(`explain execute ${name} (0)`));

  await kervan.sql('insert into grown select generate_series(1, 10000)');
  expect(await plan()).toContain('Seq Scan');
  await kervan.sql(`select pg_logical_emit_message(true, 'test', repeat('x', 40000000))`);
  for (let turn = 0; turn < 100; turn++) await kervan.sql('select');
  expect(await plan()).toContain('Index');
});

test('a database that reports a full disk gives 503 with that cause', async () => {
  const kervan = await launchKervan(inject('templates'), { settings: { LOG_LEVEL: 'silent' } });
  onTestFinished(kervan.close);
  const admin = await addAdmin(kervan);
  await kervan.sql(
    `create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$`,
  );
  await kervan.sql('create trigger no_room before insert on plans execute function no_room()');
  const fields = { name: 'Plan', type: 'PRIMARY', price: 1, currency: 'EUR', period: 'MONTHLY' };
  expect(await admin.refused.post('/saas-packages', fields)).toMatchObject({
    status: 503,
    code: 'disk_full',
  });
});
