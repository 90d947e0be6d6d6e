import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { useKervan } from '../../../tests/support/use-kervan';
import { PAYMENT_STATES, paidOf, paymentStateOf } from '../../shared/booking/reservations/balance';
import { rowsOf } from '../platform/db/rows';
import { paid, paymentStateAt } from './payment-state';

const kervan = await useKervan();

test('the filter’s SQL and the pure function agree on every combination of amounts', async () => {
  const rows = await kervan.system.transaction(({ db, now }) =>
    rowsOf(
      db,
      sql`select charged, received, refunded, refunding, lapsed, ${paid} as paid, ${paymentStateAt(now)} as state
      from (
        select *, ${now.toISOString()}::timestamptz + case lapsed when true then '0' when false then '1 second' end::interval as expires_at
        from generate_series(0, 3) charged, generate_series(0, 3) received, generate_series(0, 3) refunded,
          generate_series(0, 3) refunding, unnest(array[true, false, null]) lapsed
      ) reservations`,
    ),
  );
  expect(rows).toEqual(
    rows.map((row) => ({
      ...row,
      paid: paidOf(row),
      state: paymentStateOf(row.lapsed ? { ...row, charged: 0 } : row),
    })),
  );
  expect(new Set(rows.map(({ state }) => state))).toEqual(new Set(PAYMENT_STATES));
});
