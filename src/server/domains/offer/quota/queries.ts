import { and, between, eq, getTableColumns, gt, gte, isNotNull, sql, type SQL } from 'drizzle-orm';
import {
  type DepartureKey,
  type Override,
  poolKey,
  type PoolKey,
  type QuotaPlan,
} from '../../../../shared/offer/quota/rules';
import type { Retiming } from '../../../../shared/offer/quota/retimings';
import type { Days, QuotaContract } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { builtOnce, type Query } from '../../../platform/db/built-once';
import type { Db } from '../../../platform/db/engine';
import { found } from '../../../platform/refusal';
import type { PackageRow } from '../../../schema/products';
import {
  departureOverrides,
  pools,
  type QuotaContractRow,
  quotaContracts,
  quotaPackages,
  seatClaims,
} from '../../../schema/quota';
import { packagesOf } from '../products/packages';
import { findPart, partsOf, type ProductKey } from '../products/record';

export type StoredQuotaContract = QuotaContractRow & QuotaContract;

export const quotaContractsOf = builtOnce<ProductKey, StoredQuotaContract[]>((db, key) => {
  const { packageId } = quotaPackages;
  return db
    .select({
      ...getTableColumns(quotaContracts),
      packageIds: sql<string[]>`json_agg(${packageId} order by ${packageId})`.as('package_ids'),
    })
    .from(quotaContracts)
    .innerJoin(quotaPackages, eq(quotaPackages.quotaContractId, quotaContracts.id))
    .where(partsOf(quotaContracts, key))
    .groupBy(quotaContracts.id)
    .orderBy(quotaContracts.startDate, quotaContracts.priority, quotaContracts.id);
});

export async function getQuotaContract(tx: Transaction, id: string): Promise<StoredQuotaContract> {
  const contracts = await quotaContractsOf(tx, await findPart(tx, quotaContracts, id));
  return found(contracts.filter((contract) => contract.id === id));
}

export const overridesOn = builtOnce(
  (db, { from, to, organizationId, productId }: ProductKey & Days) =>
    db
      .select()
      .from(departureOverrides)
      .where(
        and(
          partsOf(departureOverrides, { organizationId, productId }),
          between(departureOverrides.date, from, to),
        ),
      ),
);

export function overridesByKey(rows: (PoolKey & Override)[]): QuotaPlan['overrides'] {
  return new Map(rows.map((row) => [poolKey(row), row]));
}

/** All from a day on, however far ahead, since OCTO lists the start times of a whole product. */
export function selectRetimings(db: Db, key: ProductKey & { since: SQL }): Query<Retiming[]> {
  const { date, time, movedFrom } = departureOverrides;
  return db
    .select({ date, time, movedFrom })
    .from(departureOverrides)
    .where(
      and(partsOf(departureOverrides, key), isNotNull(movedFrom), gte(date, key.since)),
    ) as Query<Retiming[]>;
}

/** What decides the departures of some days. */
export async function quotaPlanOf(
  tx: Transaction,
  key: ProductKey,
  { from, to }: Days,
): Promise<Omit<QuotaPlan, 'packages'> & { packages: PackageRow[] }> {
  const overrides = await overridesOn(tx, { ...key, from, to });
  return {
    packages: await packagesOf(tx, key),
    quotaContracts: await quotaContractsOf(tx, key),
    overrides: overridesByKey(overrides),
    retimings: overrides.flatMap(({ date, time, movedFrom }) =>
      time && movedFrom ? { date, time, movedFrom } : [],
    ),
  };
}

export interface SeatCounts {
  takenIn: (pool: PoolKey) => number;
  soldOf: (departure: DepartureKey) => number;
  /** The days on which either may be above zero. */
  datesInUse: string[];
}

interface SeatsInUse extends PoolKey {
  soldPackageId: string;
  seats: number;
}

/**
 * The seats in use on some days. What has lapsed is left out, released yet or not. Only a shared
 * pool's claims are all read, to tell its packages apart.
 */
export function selectSeatsInUse(
  db: Db,
  key: ProductKey & Days & { now: string },
): Query<SeatsInUse[]> {
  const claims = sql`${seatClaims} where ${eq(seatClaims.poolId, pools.id)}`;
  const hasLapsed = sql`${seatClaims.expiresAt} <= ${key.now}`;
  const used = sql`lateral (
    select ${pools.packageId},
      ${pools.taken} - (select coalesce(sum(${seatClaims.seats}), 0) from ${claims} and ${hasLapsed})
    where ${pools.packageId} is not null
    union all
    select ${seatClaims.packageId}, sum(${seatClaims.seats})
    from ${claims} and ${pools.packageId} is null and (${hasLapsed}) is not true
    group by ${seatClaims.packageId}) used (package_id, seats)`;
  return db
    .select({
      packageId: pools.packageId,
      date: pools.date,
      time: pools.time,
      soldPackageId: sql<string>`used.package_id`.as('sold_package_id'),
      seats: sql`used.seats`.mapWith(Number).as('seats'),
    })
    .from(pools)
    .crossJoin(used)
    .where(and(partsOf(pools, key), between(pools.date, key.from, key.to), gt(pools.taken, 0)));
}

export function seatCountsOf(rows: SeatsInUse[]): SeatCounts {
  function counter(keyOfRow: (row: SeatsInUse) => PoolKey): (key: PoolKey) => number {
    const counts = new Map<string, number>();
    for (const row of rows)
      counts.set(poolKey(keyOfRow(row)), (counts.get(poolKey(keyOfRow(row))) ?? 0) + row.seats);
    return (wanted) => (counts.size > 0 ? (counts.get(poolKey(wanted)) ?? 0) : 0);
  }
  return {
    datesInUse: rows.map(({ date }) => date),
    takenIn: counter((row) => row),
    soldOf: counter((row) => ({ ...row, packageId: row.soldPackageId })),
  };
}
