// Viator's calls at its peak rates for 10,000 products, and then GetYourGuide's.
import { Agent } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { serveOnLoopback } from '../tests/support/loopback';
import { addPartner } from '../tests/support/octo';
import { percentile, send } from './measure.js';
import { getYourGuideCalls, viatorCalls } from './reseller-calls.js';

const SUPPLIERS = 20;
const WARM_S = 3;
/** Made beforehand, for the calls that need a booking or a hold. */
const HEAD_START = 20;
/** Viator's longest wait for any of these calls but the tour list. */
const GIVE_UP_MS = 28_000;

/** Gives `work` the settings that send Kervan's pushes to a server that accepts them all. */
export async function withFarEnd(work) {
  let pushes = 0;
  const { url, close } = await serveOnLoopback(() => (pushes++, [204, '']));
  try {
    return { calls: await work({ VIATOR_URL: url, GETYOURGUIDE_URL: url }), pushes };
  } finally {
    await close();
  }
}

/**
 * Every connection has the default rate limit. Gives the options that were loaded, since those that
 * other parts of a run add have other days and times.
 */
async function connect({ admin, sql }) {
  const suppliers = await sql(
    `select id from organizations where name like 'Bench Tours %' order by length(name), name limit ${SUPPLIERS}`,
  );
  const partners = {
    VIATOR: await addPartner(admin, { name: 'Viator', code: 'VIATOR' }),
    GETYOURGUIDE: await addPartner(admin, { name: 'GetYourGuide', code: 'GYG' }),
  };
  const options = [];
  for (const [index, { id: organizationId }] of suppliers.entries()) {
    async function connected(protocol, credentials) {
      const terms = { partnerId: partners[protocol].id, commissionRate: 2000 };
      const made = await admin.post('/connections', { organizationId, protocol, ...terms });
      await admin.put(`/connections/${made.id}/credentials`, { protocol, ...credentials });
      return made;
    }
    const viator = { supplierId: index + 1, key: `a-key-for-the-benchmark-${index}` };
    await connected('VIATOR', viator);
    const made = await connected('GETYOURGUIDE', { username: 'bench', password: 'bench' });
    const getYourGuide = { username: made.externalId, password: made.key };
    const own = await sql(
      `select product_id as id, packages.id as "packageId" from packages join products on products.id = product_id
       where products.organization_id = $1 and products.code ~ '^P[0-9]+$' and packages.type = 'PRIMARY'
       order by packages.id`,
      [organizationId],
    );
    options.push(...own.map((option) => ({ ...option, viator, getYourGuide })));
    // As after a first reading of every calendar, so that each sale is pushed.
    await sql(
      `insert into followed_options (organization_id, connection_id, package_id, told)
       select organization_id, connections.id, packages.id, '{}' from connections join packages using (organization_id)
       where organization_id = $1 and protocol <> 'OCTO' and type = 'PRIMARY'`,
      [organizationId],
    );
  }
  await sql('analyze connections, webhooks, followed_options');
  return options;
}

/**
 * Each call is sent when it is due, whether or not earlier ones have been answered, and its time
 * counts from then.
 */
async function atRates(calls, seconds, nextTurn) {
  const start = performance.now();
  return Promise.all(
    calls.map(async ([title, perSecond, targetMs, call], place) => {
      const [times, errors, answering] = [[], [], []];
      for (let sent = 0; sent < (WARM_S + seconds) * perSecond; sent++) {
        const due = start + ((sent + place / calls.length) * 1000) / perSecond;
        await setTimeout(Math.max(0, due - performance.now()));
        const answered = () => sent >= WARM_S * perSecond && times.push(performance.now() - due);
        answering.push(
          call(nextTurn())
            .catch((error) => errors.push(error))
            .then(answered),
        );
      }
      await Promise.all(answering);
      if (errors[0]) console.error(`${title}: ${errors[0].message}`);
      const [p50Ms, p90Ms] = [0.5, 0.9].map((share) => percentile(times, share));
      return { title, perSecond, p50Ms, p90Ms, targetMs, errors: errors.length };
    }),
  );
}

export async function loadAsResellers(installation) {
  const options = await connect(installation);
  const agent = new Agent({ keepAlive: true });
  const post = (path, headers, body) =>
    send(
      installation.server.url,
      {
        path,
        method: body ? 'POST' : 'GET',
        body: JSON.stringify(body),
        headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
        signal: AbortSignal.timeout(GIVE_UP_MS),
      },
      agent,
    );
  // A prime step visits every option, and a new supplier on almost every turn.
  const optionAt = (turn) => options[(turn * 7919) % options.length];
  let turn = 0;
  const results = [];
  const round = (name, { calls, prepare }, seconds) =>
    installation.goingOn(name, async () => {
      for (let made = 0; made < HEAD_START; made++) await prepare(turn++);
      results.push(...(await atRates(calls, seconds, () => turn++)));
    });

  try {
    await round('Viator', viatorCalls(post, optionAt), 60);
    await round('GetYourGuide', getYourGuideCalls(post, optionAt), 20);
    return results;
  } finally {
    agent.destroy();
  }
}
