import { rm } from 'node:fs/promises';
import path from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { testClock } from '../support/clock';
import { runCommand } from '../support/command';
import { driverOf } from '../support/kervan';
import { newPlace } from '../support/templates';

test('`kervan check` passes the demo, and finds each difference that is planted', async () => {
  const { variables, discard } = await newPlace(inject('templates'), 'demo');
  onTestFinished(discard);
  const clean = await runCommand(['check'], variables);
  expect([clean.code, clean.stdout]).toEqual([
    undefined,
    'seats     ok\nledger    ok\npayments  ok\nlists     ok\nfiles     ok\n',
  ]);

  const installation = await openKervan(readConfig(variables), { clock: testClock(), demo: {} });
  const { sql } = driverOf('', installation.services);
  const [{ reference }] =
    await sql(`update reservations set seats = seats + 1, received = received + 2
    where id = (select id from reservations where status = 'CONFIRMED' limit 1) returning reference`);
  const [repriced] = await sql(`update reservations set total = total + 1, waived = waived + 2
    where id = (select id from reservations where status = 'CONFIRMED' and channel = 'DESK' limit 1) returning id, reference`);
  await sql('delete from reservation_terms where reservation_id = $1', [repriced.id]);
  const [pool] = await sql(
    'update pools set taken = taken - 1 where id = (select id from pools where taken > 0 limit 1) returning id',
  );
  for (const table of ['ledger_lines', 'payments'])
    await sql(`alter table ${table} disable trigger user`);
  const [line] = await sql(
    `delete from ledger_lines where id = (select min(id) from ledger_lines where account = 'COMMISSION') returning entry_id`,
  );
  const [owed] = await sql(`update ledger_lines set debtor = 'GUEST', debtor_id = null
    where id = (select min(id) from ledger_lines where debtor = 'PARTNER') returning id`);
  const [card] = await sql(`update payments set amount = amount + 1
    where id = (select id from payments where card_transaction_id is not null limit 1) returning card_transaction_id as id`);
  await sql('alter table card_transactions disable trigger user');
  await sql(`update card_transactions set kind = 'REFUND', charge_id = id, status = 'PENDING', amount = 3
    where id = (select id from card_transactions where collector = 'PLATFORM' and id <> '${card.id}' limit 1)`);
  const [subscriber] = await sql(`update subscriptions set periods_charged = periods_charged + 1
    where id = (select id from subscriptions where price > 0 limit 1) returning organization_id as id`);
  const [statement] = await sql(`update statements set total = total + 1
    where id = (select id from statements where total is not null limit 1) returning id`);
  const [lost, cut] = await sql('select file_id from documents');
  await rm(path.join(variables.DATA_DIR, 'demo/files/private', lost.file_id));
  await installation.services.providers.storage.put(`private/${cut.file_id}`, Buffer.from('%PDF'));
  await installation.close();

  const { code, stdout } = await runCommand(['check'], variables);
  expect(code).toBe(1);
  for (const words of [
    `Pool ${pool.id}`,
    `Reservation ${reference} (CONFIRMED) needs`,
    `Entry ${line.entry_id} is off`,
    `Reservation ${reference} has a balance`,
    `${owed.id}, that is not owed by its buyer`,
    `Organization ${subscriber.id} was charged`,
    `Statement ${statement.id}`,
    '_CASH, and the ledger has',
    `Reservation ${reference} counts`,
    'on its way back to cards, and its refunds say 3',
    'has 3 on its way back through the platform',
    `Card transaction ${card.id}`,
    `Reservation ${repriced.reference} has no terms`,
    `Reservation ${repriced.reference} has a total of`,
    'as let off, and its adjustments say',
    `Reservation ${repriced.reference} charges`,
    `${lost.file_id} is missing`,
    `${cut.file_id} has 4 bytes`,
  ])
    expect(stdout).toContain(words);
});
