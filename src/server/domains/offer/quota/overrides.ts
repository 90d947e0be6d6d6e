import { and, gte, isNull, sql } from 'drizzle-orm';
import { localDateAt } from '../../../../shared/dates';
import { carriedOverrides } from '../../../../shared/offer/quota/carried-overrides';
import { poolKey, type Override, type PoolKey } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import type { ProductRow } from '../../../schema/products';
import { departureOverrides } from '../../../schema/quota';
import { keyOf, partsOf, type ProductKey } from '../products/record';
import { applyQuotaPlan } from './apply-plan';
import { quotaContractsOf, quotaPlanOf } from './queries';

/** Drizzle builds an insert value by value, and holds up other requests meanwhile. */
const BATCH = 500;

/** Each override sets a closure or a capacity, and leaves the other as it is. */
export async function storeOverrides(
  tx: Transaction,
  key: ProductKey,
  overrides: (PoolKey & Partial<Override>)[],
): Promise<void> {
  const { organizationId, productId, date, time, packageId, closed, capacity } = departureOverrides;
  for (const column of ['closed', 'capacity'] as const) {
    const setting = overrides.filter((each) => column in each);
    const rows = [...new Map(setting.map((each) => [poolKey(each), { ...each, ...key }])).values()];
    for (let start = 0; start < rows.length; start += BATCH) {
      await tx.db
        .insert(departureOverrides)
        .values(rows.slice(start, start + BATCH))
        .onConflictDoUpdate({
          target: [organizationId, productId, date, time, packageId],
          set: { [column]: sql`excluded.${sql.identifier(column)}` },
        });
    }
  }
  await tx.db
    .delete(departureOverrides)
    .where(and(partsOf(departureOverrides, key), isNull(closed), isNull(capacity)));
}

/** Runs a change of contracts so that it undoes nothing set in the calendar, and harms no reservation. */
export async function changingContracts<Result>(
  tx: Transaction,
  product: ProductRow,
  change: () => Promise<Result>,
): Promise<Result> {
  const key = keyOf(product);
  const { date } = departureOverrides;
  const changed = await tx.db
    .selectDistinct({ date })
    .from(departureOverrides)
    .where(and(partsOf(departureOverrides, key), gte(date, localDateAt(tx.now, product.timeZone))))
    .orderBy(date);
  const [from, to] = [changed[0]?.date, changed.at(-1)?.date];
  const before = from && to && (await quotaPlanOf(tx, key, { from, to }));

  const result = await change();
  if (before) {
    const after = { ...before, quotaContracts: await quotaContractsOf(tx, key) };
    await storeOverrides(
      tx,
      key,
      await flatMapYielding(changed, (day) => carriedOverrides(before, after, day.date)),
    );
  }
  await applyQuotaPlan(tx, product);
  return result;
}
