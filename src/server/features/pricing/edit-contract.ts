import { eq } from 'drizzle-orm';
import { priceTie } from '../../../shared/features/pricing/rules';
import type { PriceContractFields } from '../../../shared/features/pricing/schemas';
import { guestTypeNotOffered } from '../../../shared/features/sales/reasons';
import type { Transaction } from '../../platform/context';
import { recordHistory, type Snapshot } from '../../platform/history';
import { created, edited } from '../../platform/records';
import { checkVersion, conflict, found, invalidAt } from '../../platform/refusal';
import { priceContracts, rates } from '../../schema/pricing';
import { contractsTie, notThisProductsPackage } from '../products/contract-messages';
import { guestTypesOf } from '../products/guest-types';
import { packagesOf } from '../products/packages';
import { aboutPart, keyOf, lockPart, lockProduct, type ProductKey } from '../products/record';
import { getPriceContract, priceContractsOf } from './queries';

async function checkContract(
  tx: Transaction,
  key: ProductKey,
  fields: PriceContractFields,
  ownId?: string,
): Promise<void> {
  const packages = await packagesOf(tx, key);
  const guestTypes = await guestTypesOf(tx, key);
  fields.rates.forEach(({ packageId, guestType }, index) => {
    if (!packages.some(({ id }) => id === packageId)) {
      throw invalidAt(`rates.${index}.packageId`, notThisProductsPackage);
    }
    if (!guestTypes.some(({ type }) => type === guestType)) {
      throw invalidAt(`rates.${index}.guestType`, guestTypeNotOffered({ guestType }));
    }
  });

  for (const other of await priceContractsOf(tx, key)) {
    const days = other.id !== ownId && priceTie(fields, other);
    if (days) throw conflict(contractsTie({ other: other.name, ...days }));
  }
}

async function storeRates(
  tx: Transaction,
  { id, organizationId }: { id: string; organizationId: string },
  cells: PriceContractFields['rates'],
): Promise<void> {
  await tx.db.delete(rates).where(eq(rates.priceContractId, id));
  if (cells.length === 0) return;
  await tx.db
    .insert(rates)
    .values(
      cells.map((cell, ordinal) => ({ ...cell, organizationId, priceContractId: id, ordinal })),
    );
}

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
  const contract = await getPriceContract(tx, id);
  const packages = await packagesOf(tx, contract);
  const { name, startDate, endDate, currency, taxRate, priority, channel } = contract;
  return {
    name,
    startDate,
    endDate,
    currency,
    taxRate,
    priority,
    channel,
    rates: contract.rates.map(({ packageId, guestType, amount }) => ({
      package: packages.find((each) => each.id === packageId)?.name,
      guestType,
      amount,
      currency,
    })),
  };
}

export async function addPriceContract(
  tx: Transaction,
  productId: string,
  fields: PriceContractFields,
): Promise<string> {
  const key = keyOf(await lockProduct(tx, productId));
  await checkContract(tx, key, fields);

  const { rates: cells, ...columns } = fields;
  const row = found(
    await tx.db
      .insert(priceContracts)
      .values({ ...columns, ...key, ...created(tx) })
      .returning(),
  );
  await storeRates(tx, row, cells);
  await recordHistory(tx, aboutPart('PriceContract', row), {
    action: 'create',
    after: await snapshot(tx, row.id),
  });
  return row.id;
}

export async function updatePriceContract(
  tx: Transaction,
  id: string,
  input: PriceContractFields & { version: number },
): Promise<void> {
  const { row } = await lockPart(tx, priceContracts, id);
  checkVersion(row, input);
  await checkContract(tx, row, input, id);

  const before = await snapshot(tx, id);
  const { rates: cells, ...columns } = input;
  await tx.db
    .update(priceContracts)
    .set({ ...columns, ...edited(tx, row) })
    .where(eq(priceContracts.id, id));
  await storeRates(tx, row, cells);
  await recordHistory(tx, aboutPart('PriceContract', { ...row, name: input.name }), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

/** Reservations keep their own copy of the quote, so none stands in the way. */
export async function deletePriceContract(tx: Transaction, id: string): Promise<void> {
  const { row } = await lockPart(tx, priceContracts, id);
  const before = await snapshot(tx, id);
  await tx.db.delete(priceContracts).where(eq(priceContracts.id, id));
  await recordHistory(tx, aboutPart('PriceContract', row), { action: 'delete', before });
}
