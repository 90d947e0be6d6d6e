import { and, eq, gte, inArray, isNotNull, isNull, ne, or } from 'drizzle-orm';
import type { Content } from '../../../../shared/content/fields';
import { withoutBlanks } from '../../../../shared/content/schemas';
import { localDateAt } from '../../../../shared/dates';
import { type Locale, LOCALES } from '../../../../shared/language';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import type { PackageType } from '../../../../shared/package-types';
import {
  type Package,
  packageContent,
  type PackageFields,
} from '../../../../shared/offer/products/packages';
import { productStates } from '../../../../shared/offer/products/states';
import { type Finding, fixedMessage } from '../../../../shared/message';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { alphabetical } from '../../../platform/lists';
import { conflict, conflictAt, onConstraint, refuseIfUsed } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { rates } from '../../../schema/pricing';
import { type PackageRow, packages, type ProductRow } from '../../../schema/products';
import { departureOverrides } from '../../../schema/quota';
import { reservationExtras, reservations } from '../../../schema/reservations';
import { descriptionSaved, recordProductChange } from './domain-events';
import {
  aboutPart,
  findPart,
  keyOf,
  lockPart,
  lockProduct,
  partsOf,
  type ProductKey,
  readProduct,
} from './record';
import {
  isInOpenPool,
  priceContractsWithRate,
  quotaContractsWithPackage,
  reservationsOf,
} from './uses';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another package of this product has this code.',
  tr: 'Bu kod ürünün başka bir paketinde kullanılıyor.',
});

const onlyOnePackage = fixedMessage('only_one_package', {
  en: 'This product has its one primary package. Switch on “Multiple packages” to add more.',
  tr: 'Bu ürünün tek ana paketi var. Daha fazlası için “Birden fazla paket” seçeneğini açın.',
});

const typeInUse = fixedMessage('package_in_use', {
  en: 'This package is in use, so its type cannot change. Add a new one instead.',
  tr: 'Bu paket kullanımda olduğu için türü değiştirilemez. Yeni bir paket ekleyin.',
});

const sharingInUse = fixedMessage('sharing_in_use', {
  en: 'Quota sharing cannot change while coming departures have reservations.',
  tr: 'Gelecek kalkışlarda rezervasyon varken kontenjan paylaşımı değiştirilemez.',
});

const sharingUnderOwnCapacity = fixedMessage('sharing_under_own_capacity', {
  en: 'Quota sharing cannot change while coming departures have a capacity of their own. In the calendar, give them the contract’s capacity first.',
  tr: 'Gelecek kalkışlara özel kapasite verilmişken kontenjan paylaşımı değiştirilemez. Önce takvimden sözleşmedeki kapasiteye dönün.',
});

const refuseTakenCode = onConstraint('packages_code_taken', () => conflictAt('code', codeTaken));

const packageKind: RecordKind<typeof packages> = {
  table: packages,
  lock: async (tx, id) => (await lockPart(tx, packages, id)).row,
  about: (row) => aboutPart('Package', row),
  snapshot(_tx, row) {
    const { name, code, type, ordinal, durationMinutes, sharedQuota } = row;
    return { name, code, type, ordinal, durationMinutes, sharedQuota, ...contentSnapshot(row) };
  },
  constraints: [refuseTakenCode],
  record: recordProductChange,
};

export const packagesOf = builtOnce<ProductKey, PackageRow[]>((db, key) =>
  db
    .select()
    .from(packages)
    .where(partsOf(packages, key))
    .orderBy(packages.ordinal, alphabetical(packages.name), packages.id),
);

type Names = Pick<PackageRow, 'name' | 'contentLanguage' | 'content' | 'outdated'>;

function allNames({
  name,
  contentLanguage,
  content,
}: Omit<Names, 'outdated'>): Content<typeof packageContent> {
  return { ...content, [contentLanguage]: { name } };
}

export function presentPackage(tx: Transaction, row: PackageRow): Package {
  const content = allNames(row);
  const locales = LOCALES.filter((each) => content[each]);
  return withActions(tx, 'Package', productStates, { ...row, content, locales });
}

async function columnsOf(
  { content: given, contentLanguage: language, stillRight, ...fields }: PackageFields,
  usualLanguage: Locale,
  before?: PackageRow,
): Promise<typeof fields & Names> {
  const contentLanguage = language ?? usualLanguage;
  const stored = before && { ...before, content: allNames(before) };
  const translations = given ? withoutBlanks(packageContent, given) : (before?.content ?? {});
  const { content, outdated } = await contentToStore(
    packageContent,
    {
      contentLanguage,
      content: allNames({ ...fields, contentLanguage, content: translations }),
      stillRight,
    },
    stored,
  );
  delete content[contentLanguage];
  return { ...fields, contentLanguage, content, outdated };
}

export async function getPackage(tx: Transaction, id: string): Promise<Package> {
  return presentPackage(tx, await findPart(tx, packages, id));
}

/** Archived packages are not counted. */
export function countPrimaries(tx: Transaction, product: ProductRow): Promise<number> {
  const isPrimary = and(eq(packages.type, 'PRIMARY'), ne(packages.status, 'ARCHIVED'));
  return tx.db.$count(packages, and(partsOf(packages, keyOf(product)), isPrimary));
}

export async function checkRoomForPrimary(tx: Transaction, product: ProductRow): Promise<void> {
  if (!product.multiplePackages && (await countPrimaries(tx, product)) > 0) {
    throw conflict(onlyOnePackage, [{ message: onlyOnePackage, fix: editorPath(product.id) }]);
  }
}

export async function addPackage(
  tx: Transaction,
  productId: string,
  fields: PackageFields,
): Promise<string> {
  const product = await lockProduct(tx, productId);
  if (fields.type === 'PRIMARY') await checkRoomForPrimary(tx, product);
  const columns = {
    ...(await columnsOf(fields, product.contentLanguage)),
    ...keyOf(product),
    status: productStates.initial,
  };
  return (await createRecord(tx, packageKind, columns)).id;
}

/** A package that joins or leaves the shared pool affects every package in that pool. */
async function checkSharingMayChange(
  tx: Transaction,
  product: ProductRow,
  row: PackageRow,
): Promise<void> {
  const affected = (await packagesOf(tx, row))
    .filter(({ id, sharedQuota }) => sharedQuota || id === row.id)
    .map(({ id }) => id);
  const booked = await reservationsOf(
    tx,
    row,
    isInOpenPool(tx),
    inArray(reservations.packageId, affected),
  );
  if (booked.length > 0) {
    throw conflict(sharingInUse, [{ path: 'sharedQuota', message: sharingInUse }, ...booked]);
  }

  // A capacity set in the calendar belongs to the pool, and would not follow the package.
  const { packageId, date, capacity } = departureOverrides;
  const ownCapacities = and(
    partsOf(departureOverrides, row),
    row.sharedQuota ? isNull(packageId) : eq(packageId, row.id),
    isNotNull(capacity),
    gte(date, localDateAt(tx.now, product.timeZone)),
  );
  if ((await tx.db.$count(departureOverrides, ownCapacities)) > 0) {
    throw conflictAt('sharedQuota', sharingUnderOwnCapacity);
  }
}

async function usesOf(tx: Transaction, row: PackageRow): Promise<Finding[]> {
  const asExtra = tx.db
    .select({ id: reservationExtras.reservationId })
    .from(reservationExtras)
    .where(eq(reservationExtras.packageId, row.id));
  return [
    ...(await reservationsOf(
      tx,
      row,
      or(eq(reservations.packageId, row.id), inArray(reservations.id, asExtra)),
    )),
    ...(await priceContractsWithRate(tx, row, eq(rates.packageId, row.id))),
    ...(await quotaContractsWithPackage(tx, row, row.id)),
  ];
}

async function checkTypeMayChange(
  tx: Transaction,
  product: ProductRow,
  row: PackageRow,
  type: PackageType,
): Promise<void> {
  const uses = await usesOf(tx, row);
  if (uses.length > 0) throw conflict(typeInUse, [{ path: 'type', message: typeInUse }, ...uses]);
  if (type === 'PRIMARY' && row.status !== 'ARCHIVED') await checkRoomForPrimary(tx, product);
}

export async function updatePackage(
  tx: Transaction,
  id: string,
  input: PackageFields & { version: number },
): Promise<void> {
  await updateRecord(tx, packageKind, id, input, async (row) => {
    const product = await readProduct(tx, row.productId);
    if (input.type !== row.type) await checkTypeMayChange(tx, product, row, input.type);
    if (input.sharedQuota !== row.sharedQuota) await checkSharingMayChange(tx, product, row);
    return columnsOf(input, row.contentLanguage, row);
  });
}

export async function deletePackage(tx: Transaction, id: string): Promise<void> {
  const { organizationId, productId } = await findPart(tx, packages, id);
  await deleteRecord(tx, packageKind, id, async (row) => {
    refuseIfUsed(await usesOf(tx, row));
  });
  await tx.emit(descriptionSaved, { organizationId, productId });
}
