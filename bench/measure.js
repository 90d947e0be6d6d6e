import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const CONNECTIONS = 10;
const ROUNDS = 4;
const agent = new Agent({ keepAlive: true });

function send(url, { path, body, ...options }) {
  return new Promise((resolve, reject) => {
    request(url + path, { ...options, agent }, resolve)
      .on('error', reject)
      .end(body);
  }).then(async (response) => {
    const reply = await text(response);
    assert(
      response.statusCode < 300,
      `${options.method} ${url}${path} gave ${response.statusCode}: ${reply.slice(0, 300)}`,
    );
    return reply;
  });
}

/** Every request that is begun is waited for and counted, so slow ones are not cut from the tail. */
async function drive(url, { prepare }, seconds, connections) {
  const next = await prepare();
  const times = [];
  const start = performance.now();
  let turn = 0;
  await Promise.all(
    Array.from({ length: connections }, async () => {
      for (let sent = start; sent < start + seconds * 1000; sent = performance.now()) {
        await send(url, next(turn++));
        times.push(performance.now() - sent);
      }
    }),
  );
  return { times, seconds: (performance.now() - start) / 1000 };
}

export function percentile(times, share) {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
}

function summed(rounds) {
  const times = rounds.flatMap((round) => round.times);
  const seconds = rounds.reduce((sum, round) => sum + round.seconds, 0);
  return {
    perSecond: Math.round((10 * times.length) / seconds) / 10,
    medianMs: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
  };
}

async function answerOf(url, { prepare }) {
  const { items, total, code } = JSON.parse(await send(url, (await prepare())(0)));
  return { ids: items?.map(({ id }) => id), total, code };
}

/** After a warm-up the sides take turns, so that a change in the machine's speed hits them alike. */
async function inTurns(sides, connections) {
  const results = sides.map(() => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [side, [url, asked]] of sides.entries())
      results[side].push(await drive(url, asked, connections === 1 ? 0.5 : 2, connections));
  return results.map((rounds) => summed(rounds.slice(1)));
}

export async function compare(urls, asked) {
  assert.deepEqual(
    await answerOf(urls.baseline, asked),
    await answerOf(urls.kervan, asked),
    `The answers to ${asked.name} differ`,
  );
  const [kervan, baseline] = await inTurns(
    [urls.kervan, urls.baseline].map((url) => [url, asked]),
    CONNECTIONS,
  );
  return {
    name: asked.name,
    kervan: kervan.perSecond,
    baseline: baseline.perSecond,
    ratio: Math.round((100 * kervan.perSecond) / baseline.perSecond) / 100,
    p99Ms: kervan.p99Ms,
  };
}

/** One screen at a tenth of the data and at all of it, each given as `[url, case]`. */
export async function measure(sizes) {
  const [tenth, full] = await inTurns(sizes, CONNECTIONS);
  const [tenthAlone, fullAlone] = await inTurns(sizes, 1);
  return {
    name: sizes[0][1].name,
    tenthPerSecond: tenth.perSecond,
    perSecond: full.perSecond,
    tenthP99Ms: tenth.p99Ms,
    p99Ms: full.p99Ms,
    tenthAloneMs: tenthAlone.medianMs,
    aloneMs: fullAlone.medianMs,
  };
}
