import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, localDateAt } from '../../src/shared/dates';
import { serveApart } from '../support/command';
import { withD2 } from '../support/dealings';
import { addAdmin, addSupplier } from '../support/people';
import { useKervan } from '../support/use-kervan';

// The second process reads the real clock, so the platform is put where it is now about noon.
const hoursAhead = 12 - new Date().getUTCHours();
const TIME_ZONE = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
const kervan = await useKervan({ settings: { TIME_ZONE } });

test('a reminder that two processes find due at the same moment is sent once', async () => {
  kervan.clock.set(Date.now());
  const other = await serveApart(kervan.variables);
  onTestFinished(() => other.stop());

  const gate = new pg.Client(kervan.variables.DATABASE_URL);
  await gate.connect();
  onTestFinished(() => gate.end());
  await gate.query('begin; lock table reminders');

  const expirationDate = addDays(localDateAt(new Date(), TIME_ZONE), 7);
  const supplier = await addSupplier(kervan, await addAdmin(kervan), withD2({ expirationDate }));
  await kervan.sql(
    `insert into pgboss.job (name, data) select 'remind-of-expiry', '{"scope": {"kind": "unrestricted"}}' from generate_series(1, 2)`,
  );
  await expect
    .poll(() =>
      kervan.sql(
        `select from pg_locks where relation = 'reminders'::regclass and not granted and database = (select oid from pg_database where datname = current_database())`,
      ),
    )
    .toHaveLength(2);
  await gate.query('commit');
  await kervan.settled();

  expect(
    await kervan.sql(
      `select channel, recipient from outbox where kind = 'document_expiring' order by 1`,
    ),
  ).toEqual([
    { channel: 'EMAIL', recipient: supplier.email },
    { channel: 'SMS', recipient: '+905321234567' },
  ]);
});
