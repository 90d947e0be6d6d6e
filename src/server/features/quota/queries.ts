import { and, between, eq, getTableColumns, gt, isNull, or, sql, sum, type SQL } from 'drizzle-orm';
import { poolKey, type PoolTerms } from '../../../shared/features/quota/rules';
import type { QuotaContract } from '../../../shared/features/quota/schemas';
import type { Transaction } from '../../platform/context';
import { found } from '../../platform/refusal';
import {
  pools,
  quotaContracts,
  quotaPackages,
  seatClaims,
  type QuotaContractRow,
} from '../../schema/quota';
import { findPart, partsOf, type ProductKey } from '../products/record';

export type StoredQuotaContract = QuotaContractRow & QuotaContract;

export function quotaContractsOf(tx: Transaction, key: ProductKey): Promise<StoredQuotaContract[]> {
  const { packageId } = quotaPackages;
  return tx.db
    .select({
      ...getTableColumns(quotaContracts),
      packageIds: sql<string[]>`json_agg(${packageId} order by ${packageId})`,
    })
    .from(quotaContracts)
    .innerJoin(quotaPackages, eq(quotaPackages.quotaContractId, quotaContracts.id))
    .where(partsOf(quotaContracts, key))
    .groupBy(quotaContracts.id)
    .orderBy(quotaContracts.startDate, quotaContracts.priority, quotaContracts.id);
}

export async function getQuotaContract(tx: Transaction, id: string): Promise<StoredQuotaContract> {
  const contracts = await quotaContractsOf(tx, await findPart(tx, quotaContracts, id));
  return found(contracts.filter((contract) => contract.id === id));
}

export function claimStands({ now }: Transaction): SQL | undefined {
  return or(isNull(seatClaims.expiresAt), gt(seatClaims.expiresAt, now));
}

/** Reads the seats in use on some days. What has lapsed is left out, released yet or not. */
export async function seatsTaken(
  tx: Transaction,
  key: ProductKey,
  { from, to }: { from: string; to: string },
): Promise<(pool: PoolTerms) => number> {
  const rows = await tx.db
    .select({
      packageId: pools.packageId,
      date: pools.date,
      time: pools.time,
      taken: sum(seatClaims.seats).mapWith(Number),
    })
    .from(pools)
    .innerJoin(seatClaims, eq(seatClaims.poolId, pools.id))
    .where(and(partsOf(pools, key), between(pools.date, from, to), claimStands(tx)))
    .groupBy(pools.id);
  const taken = new Map(rows.map((row) => [poolKey(row), row.taken]));
  return (pool) => taken.get(poolKey(pool)) ?? 0;
}
