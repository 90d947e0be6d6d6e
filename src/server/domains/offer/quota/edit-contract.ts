import { eq } from 'drizzle-orm';
import { addYears, covers } from '../../../../shared/dates';
import type { CopyInput } from '../../../../shared/offer/products/contract-fields';
import { quotaTie } from '../../../../shared/offer/quota/rules';
import { MAX_CAPACITY, type QuotaContractFields } from '../../../../shared/offer/quota/schemas';
import { sortedSet } from '../../../../shared/fields';
import { fixedMessage } from '../../../../shared/message';
import { changedBy } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, found, invalidAt } from '../../../platform/refusal';
import { quotaContracts, quotaPackages } from '../../../schema/quota';
import { contractsTie } from '../products/contract-messages';
import { recordProductChange } from '../products/domain-events';
import { packagesOf } from '../products/packages';
import { aboutPart, keyOf, lockPart, lockProduct, type ProductKey } from '../products/record';
import { changingContracts } from './overrides';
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

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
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

export async function addQuotaContract(
  tx: Transaction,
  productId: string,
  fields: QuotaContractFields,
): Promise<string> {
  const product = await lockProduct(tx, productId);
  await checkContract(tx, keyOf(product), fields);

  const { packageIds, ...columns } = fields;
  const row = await changingContracts(tx, product, async () => {
    const added = found(
      await tx.db
        .insert(quotaContracts)
        .values({ ...columns, ...keyOf(product), ...created(tx) })
        .returning(),
    );
    await storePackages(tx, added, packageIds);
    return added;
  });
  await recordProductChange(tx, aboutPart('QuotaContract', row), {
    action: 'create',
    after: await snapshot(tx, row.id),
  });
  return row.id;
}

export async function updateQuotaContract(
  tx: Transaction,
  id: string,
  input: QuotaContractFields & { version: number },
): Promise<void> {
  const { product, row } = await lockPart(tx, quotaContracts, id);
  checkVersion(row, input);
  await checkContract(tx, row, input, id);

  const before = await snapshot(tx, id);
  const { packageIds, ...columns } = input;
  await changingContracts(tx, product, async () => {
    await tx.db
      .update(quotaContracts)
      .set({ ...columns, ...edited(tx, row) })
      .where(eq(quotaContracts.id, id));
    await storePackages(tx, row, packageIds);
  });
  await recordProductChange(tx, aboutPart('QuotaContract', { ...row, name: input.name }), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

export async function deleteQuotaContract(tx: Transaction, id: string): Promise<void> {
  const { product, row } = await lockPart(tx, quotaContracts, id);
  const before = await snapshot(tx, id);
  await changingContracts(tx, product, () =>
    tx.db.delete(quotaContracts).where(eq(quotaContracts.id, id)),
  );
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
