import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { PriceContract } from '../../../../shared/offer/pricing/schemas';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { found } from '../../../platform/refusal';
import { type PriceContractRow, priceContracts, rates } from '../../../schema/pricing';
import { findPart, partsOf, type ProductKey } from '../products/record';

export type StoredPriceContract = PriceContractRow & PriceContract;

const itsRates = sql<PriceContract['rates']>`coalesce(
  json_agg(
    json_build_object(
      'packageId', ${rates.packageId}, 'guestType', ${rates.guestType}, 'amount', ${rates.amount},
      'minParty', ${rates.minParty}, 'groupSize', ${rates.groupSize}, 'label', ${rates.label},
      'weekdays', ${rates.weekdays}, 'fromTime', ${rates.fromTime}, 'toTime', ${rates.toTime})
    order by ${rates.ordinal}
  ) filter (where ${rates.id} is not null),
  '[]')`;

export const priceContractsOf = builtOnce<ProductKey, StoredPriceContract[]>((db, key) =>
  db
    .select({ ...getTableColumns(priceContracts), rates: itsRates.as('rates') })
    .from(priceContracts)
    .leftJoin(rates, eq(rates.priceContractId, priceContracts.id))
    .where(partsOf(priceContracts, key))
    .groupBy(priceContracts.id)
    .orderBy(priceContracts.startDate, priceContracts.priority, priceContracts.id),
);

export async function getPriceContract(tx: Transaction, id: string): Promise<StoredPriceContract> {
  const contracts = await priceContractsOf(tx, await findPart(tx, priceContracts, id));
  return found(contracts.filter((contract) => contract.id === id));
}
