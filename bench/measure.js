// A side is one or two servers on a database, with the `cast` that is signed in there.
import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';

export const CONNECTIONS = 10;
const TURN_MS = 1000;
const WARM_ROUNDS = 2;
const ROUNDS = 5;
/** Ten of anything slower would take minutes to measure, and miss every aim. */
const TOO_SLOW_MS = 2500;

export function send(url, { path, body, ...options }, agent = false) {
  return new Promise((resolve, reject) => {
    request(url + path, { ...options, agent }, resolve)
      .on('error', reject)
      .end(body);
  }).then(async (response) => {
    const reply = Buffer.concat(await response.toArray());
    if (response.statusCode >= 300)
      assert.fail(
        `${options.method} ${path} gave ${response.statusCode}: ${reply.subarray(0, 300)}`,
      );
    return reply;
  });
}

export function percentile(times, share) {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
}

/** `measure` times one step, and adds it to `results` with what the server's probe saw meanwhile. */
export function timedSteps(server) {
  const results = [];
  async function step(title, work) {
    await server.probe();
    const start = performance.now();
    const reply = await work();
    results.push({ title, ms: performance.now() - start, ...(await server.probe()) });
    return reply;
  }
  return { results, measure: step };
}

/** Servers run only during their own turn, and the turn lasts until the jobs that it caused are done. */
export async function awake({ servers, settled }, work) {
  for (const server of servers) server.resume();
  try {
    const result = await work();
    await settled?.();
    return result;
  } finally {
    for (const server of servers) server.pause();
  }
}

/** Every request that is begun is waited for and counted, so slow ones are not cut from the tail. */
async function drive({ servers }, next) {
  const agent = new Agent({ keepAlive: true });
  const times = [];
  const start = performance.now();
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async (_, connection) => {
      const { url } = servers[connection % servers.length];
      for (let sent = start; sent < start + TURN_MS; sent = performance.now()) {
        await send(url, next(connection), agent);
        times.push(performance.now() - sent);
      }
    }),
  );
  agent.destroy();
  return { times, seconds: (performance.now() - start) / 1000 };
}

/** After a warm-up the sides take turns, so that a change in the machine's speed hits them alike. */
async function inTurns(sides, asked) {
  const runs = sides.map((side) => ({ side, turn: 0, times: [], seconds: 0 }));
  for (let round = -WARM_ROUNDS; round < ROUNDS; round++)
    for (const run of runs) {
      const requestAt = await asked.prepare(run.side);
      const { times, seconds } = await awake(run.side, () =>
        drive(run.side, (connection) => requestAt(run.turn++, connection)),
      );
      if (round < 0) continue;
      run.times.push(...times);
      run.seconds += seconds;
    }
  return Object.fromEntries(
    runs.map(({ side, times, seconds }) => [
      side.name,
      { perSecond: times.length / seconds, p99Ms: percentile(times, 0.99) },
    ]),
  );
}

/** The first requests of a case, one at a time. Every side is asked the same. */
async function alone(side, asked, count) {
  const requestAt = await asked.prepare({ ...side, lane: 0 });
  const [server] = side.servers;
  return awake(side, async () => {
    await server.probe();
    const [answers, times] = [[], []];
    for (let turn = 0; turn < count && !(times.at(-1) > TOO_SLOW_MS); turn++) {
      const sent = performance.now();
      const reply = await send(server.url, requestAt(turn, 0));
      times.push(performance.now() - sent);
      answers.push(asked.answer(String(reply)));
    }
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    return { answers, aloneMs: mean, ...(await server.probe()) };
  });
}

/** Measures one case. `sides` has `today`, and may have `older`, `baseline` and `pair`. */
export async function measure({ today, older, baseline, pair }, asked) {
  const others = [!asked.isTodays && older, asked.share && baseline].filter(Boolean);
  const { answers, ...first } = await alone(today, asked, 2);
  for (const side of others) {
    const theirs = (await alone(side, asked, answers.length)).answers;
    assert.deepEqual(
      answers.slice(0, theirs.length),
      theirs,
      `Today’s answers to ${asked.name} differ from those of the ${side.name} side`,
    );
  }

  const isTooSlow = first.aloneMs > TOO_SLOW_MS;
  const sides = [today, asked.times && older, asked.share && baseline, asked.inPair && pair];
  const loaded = asked.isAlone || isTooSlow ? {} : await inTurns(sides.filter(Boolean), asked);
  const { aloneMs, heldMs } = isTooSlow ? first : await alone(today, asked, 6);
  const { name, title, share, times } = asked;
  return { name, title, share, times, ...loaded, aloneMs, heldMs };
}
