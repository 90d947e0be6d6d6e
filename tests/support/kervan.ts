import { isIP } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { systemContext } from '../../src/server/platform/context';
import { DAY } from '../../src/shared/dates';
import { apiClient } from './client';
import { testClock } from './clock';
import { newPlace } from './templates';

/** The demo's password, which the accounts that tests make have too. */
export const PASSWORD = 'kervan-demo';

/** All that a test's Kervan can resolve. Nothing is ever sent to the public one. */
const HOSTS = {
  'public.example.test': ['93.184.215.14'],
  'inside.example.test': ['127.0.0.1'],
  'mixed.example.test': ['127.0.0.1', '93.184.215.14'],
};

/** Signs in on first use, and again when a test has moved the clock past the token's life. */
function tokenOf(anonymous, clock, credentials) {
  let session;
  return () => {
    if (!session || clock.now() - session.at >= 29 * DAY) {
      const token = anonymous.post('/auth/login', credentials).then((reply) => reply.token);
      session = { token, at: clock.now() };
    }
    return session.token;
  };
}

/** A whole Kervan on loopback, with a database of its own and a clock that the test moves. */
export async function launchKervan(templates, { demo = false, settings = {}, log } = {}) {
  const place = await newPlace(templates, demo ? 'demo' : 'empty');
  const variables = { ...place.variables, ...settings };
  const clock = testClock();
  const running = await startKervan(readConfig(variables), {
    clock,
    log,
    resolve: (host) =>
      Promise.resolve(HOSTS[host]?.map((address) => ({ address, family: isIP(address) })) ?? []),
    demo: demo ? {} : undefined,
  });
  return {
    ...driverOf(running.url, running.services),
    variables,
    async close() {
      await running.close();
      await place.discard();
    },
  };
}

/** The means to use and inspect the Kervan at `url`, whose database `services` has open. */
export function driverOf(url, services) {
  const { clock } = services;
  const anonymous = apiClient(url);
  const system = systemContext(services);
  const sql = (text, values?) => services.engine.connect(({ query }) => query(text, values));

  return {
    url,
    clock,
    services,
    anonymous,
    /** For calling a use case that has no route yet. */
    system,
    /** Past row-level security, to see what was stored. */
    sql,
    as: (email, password = PASSWORD) =>
      apiClient(url, { token: tokenOf(anonymous, clock, { email, password }) }),
    runJob: (job, payload = null) => job.run(system, payload, { isLast: false }),
    /** Waits until no job is running or due. */
    async settled() {
      const due = `select from pgboss.job
        where state <= 'active' and start_after <= now() and name not like $1 limit 1`;
      // With a value, the query is prepared. Planning it takes far longer than running it.
      for (let pause = 10; (await sql(due, ['%pgboss%'])).length > 0; pause *= 1.3)
        await setTimeout(Math.min(pause, 200));
    },
  };
}
