import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, inject, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { createServer } from '../../src/server/platform/http/server';
import { createLogger } from '../../src/server/platform/log';
import { testClock } from '../support/clock';
import { open, placeFrom, sqlIn } from '../support/start-up';

const templates = inject('templates');

test.runIf(templates.clusterUrl)(
  'processes that start at once on a new database migrate it once',
  async () => {
    const variables = await placeFrom(undefined);
    const started = await Promise.all([open(variables), open(variables), open(variables)]);
    const countries = await sqlIn(started[0], `select from destinations where code = 'TR'`);
    for (const each of started) await each.close();
    expect(countries).toHaveLength(1);
  },
);

test('a database newer than the program is refused', async () => {
  const variables = await placeFrom('empty');
  const newer = await open(variables);
  await sqlIn(newer, `insert into migrations (name) values ('9999_from_the_future.sql')`);
  await newer.close();

  await expect(open(variables)).rejects.toThrow(
    'This database is newer than this program: it has migration 9999_from_the_future.sql',
  );
});

test('a secret key that does not match the database is refused', async () => {
  const variables = { ...(await placeFrom('empty')), SECRET_KEY: 'another-key-0123456789abcdef' };
  await expect(open(variables)).rejects.toThrow('The secret key does not match this database');
});

test.runIf(templates.clusterUrl)('real data on PostgreSQL needs SECRET_KEY', async () => {
  await expect(open({ ...(await placeFrom('empty')), SECRET_KEY: '' })).rejects.toThrow(
    'SECRET_KEY is required',
  );
});

test('a new installation has reference data and no accounts', async () => {
  const installation = await open(await placeFrom('empty'));
  const counts = await sqlIn(
    installation,
    `select (select count(*)::int from users) as users,
            (select count(*)::int from destinations where type = 'PROVINCE') as provinces,
            (select count(*)::int from categories where parent_id is null) as categories`,
  );
  await installation.close();
  expect(counts).toEqual([{ users: 0, provinces: 81, categories: 16 }]);
});

test.runIf(templates.clusterUrl)(
  'the demo and real data refuse each other’s database',
  async () => {
    await expect(open(await placeFrom('empty'), { demo: { reset: true } })).rejects.toThrow(
      'holds real data',
    );
    await expect(open(await placeFrom('demo'))).rejects.toThrow('holds the demo');
  },
);

test('the demo keeps what was changed in it, says when it is stale, and is renewed by a reset', async () => {
  const variables = await placeFrom('demo');
  const clock = testClock('2027-06-01T09:00+03:00');
  const renamed = `select from products where name = 'Renamed'`;

  const first = await open(variables, { demo: {} });
  await sqlIn(first, `update products set name = 'Renamed' where code = 'BALLOON'`);
  expect(first.runtimeSettings().demo.stale).toBe(false);
  await first.close();

  const later = await open(variables, { demo: {}, clock });
  expect([(await sqlIn(later, renamed)).length, later.runtimeSettings().demo.stale]).toEqual([
    1,
    true,
  ]);
  await later.close();

  const reset = await open(variables, { demo: { reset: true }, clock });
  expect([(await sqlIn(reset, renamed)).length, reset.runtimeSettings().demo.stale]).toEqual([
    0,
    false,
  ]);
  await reset.close();
});

test.each([
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be IP addresses or ranges'],
  [{ PORT: 'eighty' }, 'PORT must be a number from 0 to 65535.'],
  [{ TIME_ZONE: 'Mars/Olympus' }, 'TIME_ZONE must be an IANA time zone'],
  [{ DATABASE_URL: 'mysql://root:secret@db' }, 'DATABASE_URL must be an address such as'],
  [{ SMTP_URL: 'smtp://127.0.0.1' }, 'MAIL_FROM is required when SMTP_URL is set.'],
])('the settings %o stop the start with a message that names the setting', (variables, message) => {
  expect(() => readConfig(variables)).toThrow(message);
});

test('stopping does not wait for a connection that has never spoken', async () => {
  const running = await startKervan(readConfig(await placeFrom('empty')), {});
  const socket = connect(Number(new URL(running.url).port), '127.0.0.1');
  await fetch(`${running.url}/api/health`);
  await Promise.all([running.close(), once(socket, 'close')]);
  expect(socket.destroyed).toBe(true);
});

test('a route with no access rule stops the start', async () => {
  const server = await createServer({
    services: {},
    log: createLogger('silent'),
    routes: { Test: [] },
    runtimeSettings: () => ({ apiBaseUrl: '' }),
  });
  server.get('/api/v1/forgotten', () => 'secret');
  await expect(server.ready()).rejects.toThrow('No access rule on /api/v1/forgotten');
});
