// The method is in docs/performance.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openKervan } from '../src/server/app';
import { readConfig } from '../src/server/config';
import { startCluster } from '../tests/support/cluster';
import { runCommand, serveApart } from '../tests/support/command';
import { driverOf } from '../tests/support/kervan';
import { addAdmin } from '../tests/support/people';
import { newPlace } from '../tests/support/templates';
import { importRanges } from './imports.js';
import { load, makeSamples, PRODUCTS_EACH, RESERVATIONS_EACH } from './load.js';
import { compare, measure } from './measure.js';
import { comparedCases, makeCast, screenCases } from './requests.js';

const POSTGRES = {
  fsync: 'on',
  full_page_writes: 'on',
  shared_buffers: '2GB',
  max_wal_size: '16GB',
  random_page_cost: 1.1,
};

function show(title, rows) {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
}

/** Gives a function that stops watching, and tells the most resident memory that was seen, in MB. */
function watchMemory(pid) {
  let most = 0;
  const timer = setInterval(
    () => (most = Math.max(most, Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])))),
    1000,
  ).unref();
  return () => (clearInterval(timer), Math.round(most / 1024));
}

const folder = await mkdtemp(path.join(tmpdir(), 'kervan-bench-'));
const cluster = await startCluster(path.join(folder, 'cluster'), POSTGRES);
const stops = [() => rm(folder, { recursive: true, force: true }), cluster.stop];
/** A database of its own with so many organizations, and both servers on it. */
async function install(size) {
  console.log(
    `Loading ${size} organizations, ${size * PRODUCTS_EACH} products and ${size * RESERVATIONS_EACH} reservations…`,
  );
  const { variables } = await newPlace({ folder, clusterUrl: cluster.url });
  const server = await serveApart(variables, ['dist/server/cli.js', 'serve']);
  const baseline = await serveApart(variables, ['bench/baseline.js']);
  const installation = await openKervan(readConfig(variables), {});
  stops.push(server.stop, baseline.stop, installation.close);

  const kervan = driverOf(server.url, installation.services);
  const admin = await addAdmin(kervan);
  const superuser = variables.DATABASE_URL.replace('//kervan@', '//postgres@');
  await load(superuser, await makeSamples(kervan, admin), size);
  return { variables, server, baseline, kervan, admin, cast: await makeCast(kervan, admin) };
}

async function compareAll(title, { server, baseline, kervan, cast }) {
  const cases = comparedCases(kervan, cast);
  const results = [];
  for (const asked of cases)
    results.push(await compare({ kervan: server.url, baseline: baseline.url }, asked));
  show(
    `Requests per second beside the baseline, ${title}`,
    results.map((result, index) => ({ ...result, goal: cases[index].goal })),
  );
  return results;
}

try {
  const [tenth, full] = [await install(20), await install(200)];
  const { variables, server, admin, cast } = full;

  let memory = watchMemory(server.pid);
  const screens = [];
  for (const index of screenCases(cast).keys())
    screens.push(
      await measure([tenth, full].map((each) => [each.server.url, screenCases(each.cast)[index]])),
    );
  show('Screens: ten connections, and the median of one alone', screens);
  await compareAll('at a tenth of the data', tenth);
  const results = await compareAll('at full size', full);
  await writeFile('bench/results.json', `${JSON.stringify(results, null, 2)}\n`);
  console.log(`Most memory: ${memory()} MB`);

  memory = watchMemory(server.pid);
  console.log('\nImporting card ranges');
  console.table([
    await importRanges(admin, cast.reader, 10_000, 10_000_000),
    await importRanges(admin, cast.reader, 100_000, 20_000_000),
  ]);
  console.log(`Most memory: ${memory()} MB`);

  const start = performance.now();
  const { code, stdout } = await runCommand(['check'], variables);
  console.log(`\nkervan check, in ${Math.round((performance.now() - start) / 1000)} s\n${stdout}`);
  assert(!code, 'The data does not add up');
} finally {
  for (const stop of stops.reverse()) await stop();
}
