import { and, gte, isNull, sql } from 'drizzle-orm';
import { instantAt, localDateAt } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import { defineMessage } from '../../../../shared/message';
import { carriedOverrides } from '../../../../shared/offer/quota/carried-overrides';
import { type DepartureParams, departureText } from '../../../../shared/offer/quota/departure-text';
import { carriedRetimings, type Retiming } from '../../../../shared/offer/quota/retimings';
import {
  poolKey,
  type Override,
  type PoolKey,
  type QuotaPlan,
  startTimesOn,
} from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import type { ProductRow } from '../../../schema/products';
import { departureOverrides } from '../../../schema/quota';
import { keyOf, partsOf, type ProductKey } from '../products/record';
import { applyQuotaPlan } from './apply-plan';
import { quotaContractsOf, quotaPlanOf } from './queries';

/** Drizzle builds an insert value by value, and holds up other requests meanwhile. */
const BATCH = 500;

const COLUMNS = [
  ['closed', 'closed'],
  ['capacity', 'capacity'],
  ['movedFrom', 'moved_from'],
] as const;

const retimedIsInTheWay = defineMessage<DepartureParams & { movedFrom: string }>(
  'departure_clash',
  {
    en: ({ movedFrom, ...departure }) =>
      `This would make two departures on ${departureText(departure, 'en')}, because that day’s ${movedFrom} has been moved there. Give that one another time first.`,
    tr: ({ movedFrom, ...departure }) =>
      `Bu değişiklikle ${departureText(departure, 'tr')} için iki kalkış olurdu, çünkü o günün ${movedFrom} kalkışı bu saate alınmış. Önce ona başka bir saat verin.`,
  },
);

/** Each override sets a closure, a capacity or a retiming, and leaves the others as they are. */
export async function storeOverrides(
  tx: Transaction,
  key: ProductKey,
  overrides: (PoolKey & Partial<Override & { movedFrom: string | null }>)[],
): Promise<void> {
  const { organizationId, productId, date, time, packageId } = departureOverrides;
  const { closed, capacity, movedFrom } = departureOverrides;
  for (const [column, name] of COLUMNS) {
    const setting = overrides.filter((each) => column in each);
    const rows = [...new Map(setting.map((each) => [poolKey(each), { ...each, ...key }])).values()];
    for (let start = 0; start < rows.length; start += BATCH) {
      await tx.db
        .insert(departureOverrides)
        .values(rows.slice(start, start + BATCH))
        .onConflictDoUpdate({
          target: [organizationId, productId, date, time, packageId],
          set: { [column]: sql`excluded.${sql.identifier(name)}` },
        });
    }
  }
  await tx.db
    .delete(departureOverrides)
    .where(
      and(partsOf(departureOverrides, key), isNull(closed), isNull(capacity), isNull(movedFrom)),
    );
}

/** Keeps retimed departures where they are under new contracts, and gives the retimings that remain. */
async function carryRetimings(
  tx: Transaction,
  product: ProductRow,
  before: QuotaPlan,
  quotaContracts: QuotaPlan['quotaContracts'],
): Promise<Retiming[]> {
  if (before.retimings.length === 0) return [];
  const listed = { ...before, retimings: [] };
  const carried = [...groupedBy(before.retimings, ({ date }) => date)].flatMap(([date, own]) => {
    const times = startTimesOn({ ...listed, quotaContracts }, date);
    const day = carriedRetimings(own, startTimesOn(listed, date), times);
    for (const { time, movedFrom } of day) {
      const isTaken = times.includes(time) && !day.some((other) => other.movedFrom === time);
      if (movedFrom && isTaken && instantAt(date, time, product.timeZone) > tx.now)
        throw conflict(retimedIsInTheWay({ date, time, movedFrom }));
    }
    return day;
  });
  await storeOverrides(
    tx,
    keyOf(product),
    carried.map((each) => ({ ...each, packageId: null })),
  );
  return carried.flatMap(({ movedFrom, ...each }) => (movedFrom ? { ...each, movedFrom } : []));
}

/** What was set on a product's coming days, as it stood before a change of contracts. */
export interface Calendar {
  product: ProductRow;
  changed: { date: string }[];
  /** Null if nothing was set on any of those days. */
  before: QuotaPlan | null;
}

/** Read this under the product's lock before a change of contracts, and end the change with `carryCalendar`. */
export async function readCalendar(tx: Transaction, product: ProductRow): Promise<Calendar> {
  const key = keyOf(product);
  const { date } = departureOverrides;
  const changed = await tx.db
    .selectDistinct({ date })
    .from(departureOverrides)
    .where(and(partsOf(departureOverrides, key), gte(date, localDateAt(tx.now, product.timeZone))))
    .orderBy(date);
  const [from, to] = [changed[0]?.date, changed.at(-1)?.date];
  const before = from && to ? await quotaPlanOf(tx, key, { from, to }) : null;
  return { product, changed, before };
}

/** Keeps what was set in the calendar under the new contracts, and refuses them if they harm a reservation. */
export async function carryCalendar(
  tx: Transaction,
  { product, changed, before }: Calendar,
): Promise<void> {
  const key = keyOf(product);
  if (before) {
    const quotaContracts = await quotaContractsOf(tx, key);
    const retimings = await carryRetimings(tx, product, before, quotaContracts);
    const after = { ...before, quotaContracts, retimings };
    await storeOverrides(
      tx,
      key,
      await flatMapYielding(changed, (day) => carriedOverrides(before, after, day.date)),
    );
  }
  await applyQuotaPlan(tx, product);
}
