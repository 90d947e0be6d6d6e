/** Two real processes on a PostgreSQL of their own and one S3 store, while things around them break. */
import { findSeaweed } from '../../scripts/steps/programs.js';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import PgBoss from 'pg-boss';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { createLogger } from '../../src/server/platform/log';
import { sumOf } from '../../src/shared/money';
import { addPlatformBank, payOnline, WITH_CARDS } from '../support/cards';
import { formWith, picture } from '../support/catalogue';
import { apiClient } from '../support/client';
import { testClock } from '../support/clock';
import { startCluster } from '../support/cluster';
import { runCommand, serveApart } from '../support/command';
import { driverOf } from '../support/kervan';
import { startMailServer } from '../support/mail-server';
import { startNestpay } from '../support/nestpay-server';
import { addAdmin, addSupplier } from '../support/people';
import { startS3Server } from '../support/s3-server';
import { newPlace } from '../support/templates';
import { booking } from '../support/tours';
import { serveUetds } from '../support/uetds-server';
import * as accounting from './faults/accounting';
import { callersOf } from './faults/callers';
import * as managing from './faults/managing';
import * as operating from './faults/operating';
import { refuseFirstCommits } from './faults/refuse-commits';
import { serveResellers } from './faults/reseller-server';
import { addCurrentTour, day } from './faults/scene';
import * as selling from './faults/selling';
import * as travelling from './faults/travelling';

const SEATS = 12;

/**
 * A story sets itself up, and gives a round of work that is played twice among the faults. A round
 * gives a check of exactly what it must have left, which is made at the end.
 */
const STORIES = {
  // First, since the platform's test terminal takes nothing once it has a live one.
  testPayments: accounting.testPayments,
  ...selling,
  ...accounting,
  ...managing,
  ...operating,
  ...travelling,
};

describe.runIf(findSeaweed())('with two processes', () => {
  let folder,
    cluster,
    s3,
    mail,
    bank,
    testBank,
    ministry,
    resellers,
    pool,
    boss,
    variables,
    supplier,
    tour;
  let processes = [];
  let isOutage = false;
  const stories = [];
  const farEnds = () => [mail, bank, testBank, ministry, resellers];
  const sql = async (text, values?) => (await pool.query(text, values)).rows;

  beforeAll(async () => {
    folder = await mkdtemp(path.join(tmpdir(), 'kervan-faults-'));
    cluster = await startCluster(path.join(folder, 'cluster'));
    s3 = await startS3Server();
    mail = await startMailServer();
    ministry = await serveUetds();
    resellers = await serveResellers();
    const place = await newPlace({ folder, clusterUrl: cluster.url });
    variables = {
      ...place.variables,
      ...s3.settings,
      ...mail.settings,
      ...ministry.settings,
      ...resellers.settings,
      ...WITH_CARDS.settings,
    };
    pool = new pg.Pool({ connectionString: variables.DATABASE_URL }).on('error', () => {});
    // A connection can also be lost while it is lent out.
    pool.on('connect', (client) => client.on('error', () => {}));
    // Both start at once, on a database that has no tables yet.
    processes = await Promise.all([serveApart(variables), serveApart(variables)]);

    const installation = await openKervan(readConfig(variables), { log: createLogger('silent') });
    const kervan = driverOf(processes[0].url, installation.services);
    const admin = await addAdmin(kervan);
    supplier = await addSupplier(kervan, admin);
    // The banks' day never ends. A refund after it would be no void, and if its answer is lost, only a person can tell what became of it.
    bank = await addPlatformBank({ clock: testClock() }, supplier);
    testBank = await startNestpay(testClock());
    tour = await addCurrentTour(supplier, SEATS);
    for (const [name, setUp] of Object.entries(STORIES)) {
      const callers = callersOf({ processes, mail, sql, hurry });
      const play = await setUp(
        { kervan, admin, supplier, bank, testBank, ministry, resellers },
        callers,
      );
      stories.push({ name, play, tally: callers.tally });
    }
    await installation.close();
    boss = new PgBoss({
      connectionString: variables.DATABASE_URL,
      supervise: false,
      schedule: false,
      max: 1,
    });
    await boss.on('error', () => {}).start();
  });

  // Also after a set-up that failed half-way.
  afterAll(async () => {
    await Promise.all(processes.map((each) => each.stop('SIGKILL')));
    await Promise.all([boss?.stop(), pool?.end()]);
    await Promise.all([cluster?.stop(), s3?.stop(), ...farEnds().map((each) => each?.close())]);
    await rm(folder, { recursive: true, force: true });
  });

  /** Makes the jobs that wait for a later time due now, as if that time had passed, and runs a scheduled one. */
  async function hurry(scheduled?) {
    // Hours of an outage would use up a message's attempts.
    if (!isOutage)
      await sql(
        `update pgboss.job set start_after = now() where state < 'active' and start_after > now()`,
      );
    await sql(
      `update pgboss.job set started_on = started_on - interval '1 hour' where state = 'active' and started_on < now() - interval '10 seconds'`,
    );
    if (scheduled === 'push-to-resellers' && !isOutage)
      await sql(`update webhook_deliveries set due_at = now() where due_at > now()`);
    // Hurried retries can use up an import's job. The schedule resumes it once it has stalled for minutes.
    if (scheduled === 'run-imports')
      await sql(`update imports set updated_at = updated_at - interval '1 hour'
        where status in ('PREVIEWING', 'IMPORTING') and updated_at < now() - interval '20 seconds'`);
    await boss.expire();
    if (scheduled) await boss.send(scheduled, { scope: { kind: 'unrestricted' }, payload: null });
  }

  async function passTime() {
    await sql(`update card_transactions set due_at = now() where due_at is not null`);
    // A bulk message whose attempt was cut off is tried again after five minutes.
    await sql(
      `update outbox set bulk_due_at = now() where status = 'QUEUED' and bulk_due_at > now()`,
    );
    for (const name of ['check-card-payments', 'send-refunds', 'deliver-bulk']) await hurry(name);
  }

  /** Breaks the connection of one transaction that has begun to write. */
  const cutOneWriter = () =>
    sql(`select pg_terminate_backend(pid) from (
      select pid from pg_stat_activity
      where datname = current_database() and usename = current_user and backend_xid is not null order by random() limit 1
    ) writer`).catch(() => []);

  test('a kill, a database restart, cut connections, refused commits and outages of mail, bank, Ministry and resellers lose nothing, double nothing and oversell nothing', async () => {
    const token = await supplier.token();
    const acceptCommits = await refuseFirstCommits(sql);
    const acknowledged = { reservations: [], cash: [], cancelled: [] };
    const seen = { done: 0, failures: 0, soldOut: 0, unexpected: [] };

    /** As a careful program does: with one key, to either process, until there is an answer. */
    async function insist(path, body?) {
      const headers =
        body instanceof FormData || path.endsWith('cancel')
          ? {}
          : { 'idempotency-key': randomUUID() };
      for (let turn = seen.done; ; turn++) {
        const reply = await apiClient(processes[turn % 2].url, { token })
          .send('POST', path, body instanceof FormData ? { raw: body } : { body, headers })
          .catch(() => ({ status: 503 }));
        if (reply.status !== 503) {
          seen.done++;
          if (reply.status >= 300 && reply.status !== 409) seen.unexpected.push([path, reply.body]);
          return reply.status < 300 && reply.body;
        }
        seen.failures++;
        await setTimeout(100);
      }
    }

    let count = 0;
    async function book(number, date) {
      const contact = { name: `Guest ${number}`, email: `guest${number}@example.test` };
      const made = await insist('/reservations', booking(tour, { date, contact, confirm: true }));
      if (made) acknowledged.reservations.push(made.id);
      else seen.soldOut++;
      return made;
    }

    async function sell() {
      const number = count++;
      const made = await book(number, day(30 + Math.floor(number / 12)));
      if (!made) return;
      if (await insist(`/reservations/${made.id}/payments`, { method: 'CASH', amount: 1000 }))
        acknowledged.cash.push(made.id);
      // A guest whose page fails does not try again. The bank may have their money all the same.
      const driver = { url: processes[number % 2].url };
      await payOnline(driver, bank, apiClient(driver.url, { token }), made.id).catch(
        () => seen.failures++,
      );
      if (number % 3 === 0) {
        await insist(`/reservations/${made.id}/cancel`);
        acknowledged.cancelled.push(made.id);
      }
      if (number % 8 === 1)
        await insist(`/products/${tour.id}/media`, formWith(await picture().png().toBuffer()));
    }

    let isBusy = true;
    let isStarting = false;
    const sellers = Array.from({ length: 4 }, async () => {
      // On a busy machine a start is slow, and the vouchers of its sales would hold up all other mail.
      while (isBusy) await (isStarting ? setTimeout(100) : sell());
    });
    const progress = async (name, more) => {
      const goal = seen[name] + more;
      while (seen[name] < goal) await setTimeout(20);
    };

    let onCrash;
    const crash = new Promise((resolve) => (onCrash = resolve));
    let isPlaying = true;
    async function playTwice({ play }) {
      const first = await play(0);
      await crash;
      return [first, await play(1)];
    }
    const played = Promise.allSettled(
      stories.map((story) => playTwice(story).finally(() => (story.hasEnded = true))),
    ).finally(() => (isPlaying = false));
    let cuts = 0;
    const cutter = (async () => {
      for (; isPlaying; await setTimeout(300))
        if (!isStarting) cuts += (await cutOneWriter()).length;
    })();

    await progress('done', 15);
    await processes[1].stop('SIGKILL');
    await progress('done', 10);
    // A process that loses its database while it starts gives up.
    isStarting = true;
    processes[1] = await serveApart(variables);
    isStarting = false;
    await progress('done', 10);
    const before = stories.map(({ tally }) => tally.failures);
    await cluster.stop();
    onCrash();
    await progress('failures', 12);
    const spared = () =>
      stories
        .filter(({ tally, hasEnded }, index) => !hasEnded && tally.failures === before[index])
        .map(({ name }) => name);
    await expect.poll(spared, { timeout: 30_000 }).toEqual([]);
    await cluster.start();
    await progress('done', 10);
    isOutage = true;
    await Promise.all(farEnds().map((each) => each.close()));
    await progress('done', 25);
    await Promise.all(farEnds().map((each) => each.reopen()));
    isOutage = false;
    await expect.poll(() => bank.calls, { timeout: 60_000 }).toContain('Void');
    await progress('done', 10);
    isBusy = false;
    await Promise.all([...sellers, cutter]);
    const outcomes = await played;
    await acceptCommits();
    // The seats that cancellations freed sell again, and no more than those.
    await Promise.all(Array.from({ length: SEATS }, () => book(count++, day(30))));

    const atBank = () =>
      sumOf(
        [...bank.orders.values()].map(({ state, amount, refunded }) =>
          state === 'V' ? 0 : amount - refunded,
        ),
      );
    async function unfinished() {
      await passTime();
      const [left] = await sql(`select
        array(select concat_ws(': ', status, subject, error) from outbox where status <> 'SENT' and channel = 'EMAIL') as mail,
        (select count(*)::int from card_transactions where kind = 'REFUND' and status <> 'SUCCEEDED' and not is_task) as refunds,
        (select coalesce(sum(case kind when 'PAYMENT' then amount else -amount end), 0)::int from payments where card_transaction_id is not null) as money`);
      return { ...left, money: left.money - atBank() };
    }
    await expect
      .poll(unfinished, { interval: 1000, timeout: 120_000 })
      .toEqual({ mail: [], refunds: 0, money: 0 });

    for (const [index, { value = [], reason }] of outcomes.entries()) {
      const failures = reason ? [reason] : [];
      for (const check of value) await check().catch((error) => failures.push(error));
      expect.soft(failures, stories[index].name).toEqual([]);
    }

    const ofTour = (text) =>
      sql(`with reservations as (select * from reservations where product_id = $1) ${text}`, [
        tour.id,
      ]);
    const ids = async (text) => (await ofTour(text)).map(({ id }) => id).sort();
    expect([seen.unexpected, cuts > 0]).toEqual([[], true]);
    expect(await ids('select id from reservations')).toEqual(acknowledged.reservations.sort());
    expect(
      await ids(
        `select reservations.id from payments join reservations on reservations.id = reservation_id where method = 'CASH'`,
      ),
    ).toEqual(acknowledged.cash.sort());
    expect(await ids(`select id from reservations where status = 'CANCELLED'`)).toEqual(
      acknowledged.cancelled.sort(),
    );
    const [{ most }] = await ofTour(
      `select max(seats)::int as most from (select sum(seats) as seats from reservations where status = 'CONFIRMED' group by date) days`,
    );
    expect([most, seen.soldOut > 0, bank.calls.includes('Void')]).toEqual([SEATS, true, true]);
    const told = mail.received.flatMap(({ to }) => to);
    expect(
      (await ofTour('select contact_email from reservations')).filter(
        (row) => !told.includes(row.contact_email),
      ),
    ).toEqual([]);
    expect((await runCommand(['check'], variables)).stdout).toBe(
      'seats     ok\nledger    ok\npayments  ok\nlists     ok\nfiles     ok\n',
    );
  }, 300_000);

  test('SIGTERM finishes a request that is under way', async () => {
    const blocker = new pg.Client(variables.DATABASE_URL);
    await blocker.connect();
    // Only a request stores a key, so a job that waits for a lock is not taken for it.
    await blocker.query('begin; lock idempotency_keys in share mode');
    const reply = supplier.post('/reservations', booking(tour, { date: day(299) }), {
      'idempotency-key': randomUUID(),
    });
    const waiting = `select from pg_stat_activity
      where wait_event_type = 'Lock' and query like '%insert into "idempotency_keys"%'`;
    await expect.poll(() => sql(waiting)).toHaveLength(1);

    const exit = processes[0].stop('SIGTERM');
    await expect
      .poll(() =>
        fetch(`${processes[0].url}/api/health`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(false);
    await blocker.end();
    expect([(await reply).status, await exit]).toEqual(['CREATED', 0]);
  });
});
