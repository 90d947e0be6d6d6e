// The method is in docs/performance.md. Tables go to the standard output, and progress to the other.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { apiClient } from '../tests/support/client';
import { runCommand } from '../tests/support/command';
import { PASSWORD } from '../tests/support/kervan';
import { buildOf, serve, serveKervan, TODAY } from './builds.js';
import { openDatabases } from './databases.js';
import { planEvening } from './evening-plan.js';
import { importRanges } from './imports.js';
import { tryLargest } from './largest.js';
import { PRODUCTS_EACH } from './load.js';
import { awake, measure } from './measure.js';
import { readOptions } from './options.js';
import { loadPayees, payMonth } from './payouts.js';
import { CASES } from './requests.js';
import { loadAsResellers, withFarEnd } from './resellers.js';
import {
  printCases,
  printImport,
  printLargest,
  printMemory,
  printPayouts,
  printPlan,
  printResellers,
} from './tables.js';

const { against, size, keep, wants, needsData, loadOnly } = readOptions(
  CASES.map(({ name }) => name),
);
const stops = [];

async function stopAll() {
  while (stops.length > 0) await stops.pop()();
}

async function started(starting) {
  const server = await starting;
  stops.push(server.stop);
  return server;
}

/** A build on a new copy of a database, with the cast signed in. It is paused until its turn. */
async function sideOf(name, build, variables, cast) {
  const server = await started(serveKervan(build, variables));
  const database = new pg.Client(variables.DATABASE_URL);
  await database.connect();
  stops.push(() => database.end());
  const sql = async (text, values) => (await database.query(text, values)).rows;
  const due = `select from pgboss.job
    where state <= 'active' and start_after <= now() and name not like '%pgboss%' limit 1`;
  async function settled() {
    while ((await sql(due)).length > 0) await setTimeout(20);
  }

  const signedIn = { ...cast, middlePage: (size * PRODUCTS_EACH) / 20 + 1 };
  const side = { name, servers: [server], variables, cast: signedIn, lane: 0, sql, settled };
  await awake(side, async () => {
    for (const who of ['admin', 'reader', 'writer']) {
      const credentials = { email: cast[who].email, password: PASSWORD };
      const { token } = await apiClient(server.url).post('/auth/login', credentials);
      signedIn[who] = { ...cast[who], token };
    }
  });
  return side;
}

/** Adds the sides that share today's database. */
async function withNeighbours(today) {
  const { variables } = today;
  const baseline = await started(serve(variables, path.join(TODAY.root, 'bench/baseline.js')));
  const servers = [...today.servers, await started(serveKervan(TODAY, variables))];
  const pair = { ...today, name: 'pair', servers, lane: 2 };
  await awake(pair, pair.settled);
  return {
    today,
    pair,
    baseline: { ...today, name: 'baseline', servers: [baseline], lane: 1, settled: undefined },
  };
}

async function measureCases(sides, olderName) {
  const results = [];
  for (const asked of CASES.filter(({ name }) => wants(name))) {
    console.error(`Measuring ${asked.name}…`);
    await goingOn(asked.name, async () => results.push(await measure(sides, asked)));
    // Written after each case, so that an interrupted run leaves its figures.
    await writeFile('bench/results.json', `${JSON.stringify(results, null, 2)}\n`);
  }
  printCases(results, olderName);
  const { today } = sides;
  printMemory((await awake(today, today.servers[0].probe)).mostMb);
}

/** A part that fails makes the run fail, but does not cost the other parts' results. */
async function goingOn(name, work) {
  try {
    await work();
  } catch (error) {
    console.log(`\n${name} failed: ${error.message.slice(0, 3000)}`);
    process.exitCode = 1;
  }
}

/** A process of its own shows a part's own memory, and what a first request costs. */
async function inNewProcess({ variables, cast, sql }, work, settings = {}) {
  const server = await started(serveKervan(TODAY, { ...variables, ...settings }));
  const clientOf = (who) => ({
    ...apiClient(server.url, { token: cast[who].token }),
    ...cast[who],
  });
  try {
    return await work({
      server,
      cast,
      sql,
      goingOn,
      admin: clientOf('admin'),
      supplier: clientOf('writer'),
      reader: clientOf('reader'),
    });
  } finally {
    await server.stop();
  }
}

async function check({ variables }) {
  const start = performance.now();
  const { code, stdout, stderr } = await runCommand(['check'], variables);
  if (code) throw new Error(`The data does not add up:\n${stdout}${stderr}`);
  console.log(`\n\`kervan check\` passes in ${Math.round((performance.now() - start) / 1000)} s.`);
}

async function payouts(databases) {
  console.error('Measuring payouts…');
  const variables = await databases.copyOf('template0');
  const token = await loadPayees(variables);
  const server = await started(serveKervan(TODAY, variables));
  printPayouts(await payMonth(server, token).finally(server.stop));
}

async function run() {
  const folder = keep ?? (await mkdtemp(path.join(tmpdir(), 'kervan-bench-')));
  if (keep) await mkdir(folder, { recursive: true });
  else stops.push(() => rm(folder, { recursive: true, force: true }));
  const older = against && (await buildOf(against, folder));
  const databases = await openDatabases(folder);
  stops.push(databases.close);
  if (wants('payouts') && !loadOnly) await goingOn('payouts', () => payouts(databases));
  if (!needsData) return;

  const original = await databases.madeBy(older ?? TODAY, size);
  const current = older ? await databases.upgraded(original) : original;
  if (loadOnly) return;

  console.error('Copying the data…');
  const cast = databases.castOf(original);
  const today = await sideOf('today', TODAY, await databases.copyOf(current), cast);
  if (CASES.some(({ name }) => wants(name))) {
    const sides = await withNeighbours(today);
    if (older) sides.older = await sideOf('older', older, await databases.copyOf(original), cast);
    await measureCases(sides, older?.name);
  }
  const parts = {
    check: () => check(today),
    largest: async () => printLargest(await inNewProcess(today, tryLargest)),
    plan: async () => printPlan(await inNewProcess(today, planEvening)),
    import: async () => printImport(await inNewProcess(today, importRanges)),
    resellers: async () =>
      printResellers(await withFarEnd((urls) => inNewProcess(today, loadAsResellers, urls))),
  };
  for (const [name, part] of Object.entries(parts))
    if (wants(name)) {
      console.error(`Measuring ${name}…`);
      await goingOn(name, part);
    }
}

// A paused server would not end by itself.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => stopAll().finally(() => process.exit(1)));
await run().finally(stopAll);
