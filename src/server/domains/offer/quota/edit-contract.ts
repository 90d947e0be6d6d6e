import { eq } from 'drizzle-orm';
import { addYears, covers } from '../../../../shared/dates';
import type { CopyInput } from '../../../../shared/offer/products/contract-fields';
import { quotaTie } from '../../../../shared/offer/quota/rules';
import { MAX_CAPACITY, type QuotaContractFields } from '../../../../shared/offer/quota/schemas';
import { sortedSet } from '../../../../shared/fields';
import { fixedMessage } from '../../../../shared/message';
import { changedBy } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  type RecordKind,
  type StoredKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, invalidAt } from '../../../platform/refusal';
import { type QuotaContractRow, quotaContracts, quotaPackages } from '../../../schema/quota';
import { contractsTie } from '../products/contract-messages';
import { recordProductChange } from '../products/domain-events';
import { packagesOf } from '../products/packages';
import { aboutPart, keyOf, lockPart, lockProduct, type ProductKey } from '../products/record';
import { type Calendar, carryCalendar, readCalendar } from './overrides';
import { getQuotaContract, quotaContractsOf } from './queries';

const notAPrimaryOfThis = fixedMessage('unknown_package', {
  en: 'This product has no such primary package',
  tr: 'Bu üründe böyle bir ana paket yok',
});

async function checkContract(
  tx: Transaction,
  key: ProductKey,
  fields: QuotaContractFields,
  ownId?: string,
): Promise<void> {
  const known = (await packagesOf(tx, key))
    .filter(({ type }) => type === 'PRIMARY')
    .map(({ id }) => id);
  if (!fields.packageIds.every((id) => known.includes(id))) {
    throw invalidAt('packageIds', notAPrimaryOfThis);
  }
  for (const other of await quotaContractsOf(tx, key)) {
    const days = other.id !== ownId && quotaTie(fields, other);
    if (days) throw conflict(contractsTie({ other: other.name, ...days }));
  }
}

async function storePackages(
  tx: Transaction,
  { id, organizationId }: { id: string; organizationId: string },
  packageIds: string[],
): Promise<void> {
  await tx.db.delete(quotaPackages).where(eq(quotaPackages.quotaContractId, id));
  await tx.db
    .insert(quotaPackages)
    .values(packageIds.map((packageId) => ({ organizationId, quotaContractId: id, packageId })));
}

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
  const contract = await getQuotaContract(tx, id);
  const covered = (await packagesOf(tx, contract)).filter((each) =>
    contract.packageIds.includes(each.id),
  );
  return {
    name: contract.name,
    packages: covered.map(({ name }) => name),
    startDate: contract.startDate,
    endDate: contract.endDate,
    weekdays: contract.weekdays,
    startTimes: contract.startTimes,
    openingHours: contract.openingHours,
    strategy: contract.strategy,
    capacity: contract.capacity,
    cutoffMinutes: contract.cutoffMinutes,
    closedDates: contract.closedDates,
    priority: contract.priority,
  };
}

const contractKind: StoredKind<typeof quotaContracts> = {
  table: quotaContracts,
  about: (row) => aboutPart('QuotaContract', row),
  snapshot,
  record: recordProductChange,
};

const withCalendar: RecordKind<typeof quotaContracts, QuotaContractRow & { calendar: Calendar }> = {
  ...contractKind,
  async lock(tx, id) {
    const { product, row } = await lockPart(tx, quotaContracts, id);
    return { ...row, calendar: await readCalendar(tx, product) };
  },
};

export async function addQuotaContract(
  tx: Transaction,
  productId: string,
  fields: QuotaContractFields,
): Promise<string> {
  const product = await lockProduct(tx, productId);
  await checkContract(tx, keyOf(product), fields);

  const { packageIds, ...columns } = fields;
  const calendar = await readCalendar(tx, product);
  const added = await createRecord(
    tx,
    contractKind,
    { ...columns, ...keyOf(product) },
    async (row) => {
      await storePackages(tx, row, packageIds);
      await carryCalendar(tx, calendar);
    },
  );
  return added.id;
}

export async function updateQuotaContract(
  tx: Transaction,
  id: string,
  input: QuotaContractFields & { version: number },
): Promise<void> {
  const { packageIds, ...columns } = input;
  await updateRecord(
    tx,
    withCalendar,
    id,
    input,
    async (row) => {
      await checkContract(tx, row, input, id);
      return columns;
    },
    async (row) => {
      await storePackages(tx, row, packageIds);
      await carryCalendar(tx, row.calendar);
    },
  );
}

/** Unlike `deleteRecord`, this emits the event last, so that listeners see the departures that remain. */
export async function deleteQuotaContract(tx: Transaction, id: string): Promise<void> {
  const row = await withCalendar.lock(tx, id);
  const before = await snapshot(tx, row);
  await tx.db.delete(quotaContracts).where(eq(quotaContracts.id, id));
  await carryCalendar(tx, row.calendar);
  await recordProductChange(tx, aboutPart('QuotaContract', row), { action: 'delete', before });
}

/** Closed dates move by whole years, and are kept where they then fall in the new season. */
export async function copyQuotaContract(
  tx: Transaction,
  id: string,
  { change, ...season }: CopyInput,
): Promise<string> {
  const source = await getQuotaContract(tx, id);
  const {
    packageIds,
    weekdays,
    startTimes,
    openingHours,
    strategy,
    capacity,
    cutoffMinutes,
    priority,
  } = source;
  const years = parseInt(season.startDate) - parseInt(source.startDate);
  return addQuotaContract(tx, source.productId, {
    ...{ packageIds, weekdays, startTimes, openingHours, strategy, cutoffMinutes, priority },
    ...season,
    capacity: capacity && Math.min(changedBy(capacity, change), MAX_CAPACITY),
    closedDates: sortedSet(source.closedDates.map((date) => addYears(date, years))).filter((date) =>
      covers(season, date),
    ),
  });
}
