import { eq } from 'drizzle-orm';
import { priceTie } from '../../../../shared/offer/pricing/choose-rates';
import type { Rate } from '../../../../shared/offer/pricing/rate';
import type { PriceContractFields } from '../../../../shared/offer/pricing/schemas';
import type { CopyInput } from '../../../../shared/offer/products/contract-fields';
import type { PackageType } from '../../../../shared/package-types';
import { guestTypeNotOffered } from '../../../../shared/offer/availability/reasons';
import { fixedMessage, type Message } from '../../../../shared/message';
import { changedBy, MAX_AMOUNT } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { insertMany } from '../../../platform/db/rows';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, invalidAt } from '../../../platform/refusal';
import { priceContracts, rates } from '../../../schema/pricing';
import { contractsTie, notThisProductsPackage } from '../products/contract-messages';
import { recordProductChange } from '../products/domain-events';
import { guestTypesOf } from '../products/guest-types';
import { packagesOf } from '../products/packages';
import { aboutPart, keyOf, lockPart, lockProduct, type ProductKey } from '../products/record';
import { getPriceContract, priceContractsOf } from './queries';

const WRONG_KIND: Record<PackageType, Message> = {
  PRIMARY: fixedMessage('rate_needs_guest_or_group', {
    en: 'A primary package’s rate needs a guest type or a group size',
    tr: 'Ana paketin fiyatında misafir tipi veya grup kapasitesi olmalıdır',
  }),
  ADD_ON: fixedMessage('rate_needs_guest', {
    en: 'An add-on is priced per guest type',
    tr: 'İlave paket, misafir tipine göre fiyatlanır',
  }),
  EXTRA_SERVICE: fixedMessage('rate_is_per_unit', {
    en: 'An extra service is priced per unit',
    tr: 'Ek hizmet, adet başına fiyatlanır',
  }),
};

const tooDear = fixedMessage('price_too_high', {
  en: 'This would take a price past the limit of 100 million.',
  tr: 'Bu değişiklikle bir fiyat 100 milyon sınırını aşar.',
});

function suits(type: PackageType, { guestType, groupSize }: Rate): boolean {
  return {
    PRIMARY: guestType !== null || groupSize !== null,
    ADD_ON: guestType !== null,
    EXTRA_SERVICE: guestType === null && groupSize === null,
  }[type];
}

async function checkContract(
  tx: Transaction,
  key: ProductKey,
  fields: PriceContractFields,
  ownId?: string,
): Promise<void> {
  const packages = await packagesOf(tx, key);
  const guestTypes = await guestTypesOf(tx, key);
  fields.rates.forEach((rate, index) => {
    const { packageId, guestType } = rate;
    const priced = packages.find(({ id }) => id === packageId);
    if (!priced) throw invalidAt(`rates.${index}.packageId`, notThisProductsPackage);
    if (!suits(priced.type, rate))
      throw invalidAt(`rates.${index}.amount`, WRONG_KIND[priced.type]);
    if (guestType && !guestTypes.some(({ type }) => type === guestType)) {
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
  await insertMany(
    tx.db,
    rates,
    cells.map((cell, ordinal) => ({ ...cell, organizationId, priceContractId: id, ordinal })),
  );
}

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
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
    rates: contract.rates.map(({ packageId, ...rate }) => ({
      package: packages.find((each) => each.id === packageId)?.name,
      ...rate,
      currency,
    })),
  };
}

const contractKind: RecordKind<typeof priceContracts> = {
  table: priceContracts,
  lock: async (tx, id) => (await lockPart(tx, priceContracts, id)).row,
  about: (row) => aboutPart('PriceContract', row),
  snapshot,
  record: recordProductChange,
};

export async function addPriceContract(
  tx: Transaction,
  productId: string,
  fields: PriceContractFields,
): Promise<string> {
  const key = keyOf(await lockProduct(tx, productId));
  await checkContract(tx, key, fields);
  const { rates: cells, ...columns } = fields;
  const added = await createRecord(tx, contractKind, { ...columns, ...key }, (row) =>
    storeRates(tx, row, cells),
  );
  return added.id;
}

export async function updatePriceContract(
  tx: Transaction,
  id: string,
  input: PriceContractFields & { version: number },
): Promise<void> {
  const { rates: cells, ...columns } = input;
  await updateRecord(
    tx,
    contractKind,
    id,
    input,
    async (row) => {
      await checkContract(tx, row, input, id);
      return columns;
    },
    (row) => storeRates(tx, row, cells),
  );
}

/** Reservations keep their own copy of the quote, so they never prevent the deletion. */
export async function deletePriceContract(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, contractKind, id);
}

export async function copyPriceContract(
  tx: Transaction,
  id: string,
  { change, ...season }: CopyInput,
): Promise<string> {
  const {
    productId,
    currency,
    taxRate,
    priority,
    channel,
    rates: cells,
  } = await getPriceContract(tx, id);
  const changed = cells.map((rate) => ({ ...rate, amount: changedBy(rate.amount, change) }));
  if (changed.some(({ amount }) => amount > MAX_AMOUNT)) throw invalidAt('change', tooDear);
  return addPriceContract(tx, productId, {
    ...season,
    currency,
    taxRate,
    priority,
    channel,
    rates: changed,
  });
}
