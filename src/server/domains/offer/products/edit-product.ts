import { bookingRuleFields } from '../../../../shared/offer/products/booking-rules';
import type {
  NewProductInput,
  Product,
  ProductFields,
  ProductInput,
} from '../../../../shared/offer/products/schemas';
import { productStates } from '../../../../shared/offer/products/states';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import {
  conflict,
  conflictAt,
  invalidAt,
  onConstraint,
  refuseIfUsed,
} from '../../../platform/refusal';
import { categories } from '../../../schema/categories';
import { tags } from '../../../schema/dictionaries';
import { products, productTags, type ProductRow } from '../../../schema/products';
import { checkChoice } from '../../catalogue/dictionaries/dictionary';
import { publishedDestination } from '../../catalogue/dictionaries/published-destination';
import { discardMedia } from '../../catalogue/media/edit-media';
import { findOrganization } from '../../suppliers/organizations/record';
import { checkPlanAllows } from '../../suppliers/plans/limits';
import { changeExpected, recordProductChange } from './domain-events';
import { countPrimaries } from './packages';
import { getProduct } from './queries';
import { aboutProduct, keyOf, lockProduct, partsOf } from './record';
import { checkZoneMayChange } from './time-zone';
import { reservationsOf } from './uses';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another of your products has this code.',
  tr: 'Bu kod başka bir ürününüzde kullanılıyor.',
});

const hasSeveralPackages = fixedMessage('has_several_packages', {
  en: 'This product has more than one package. Delete or archive the others first.',
  tr: 'Bu üründe birden fazla paket var. Önce diğerlerini silin veya arşivleyin.',
});

const stillPublished = fixedMessage('still_published', {
  en: 'A published product cannot be deleted. Unpublish or archive it first.',
  tr: 'Yayındaki bir ürün silinemez. Önce yayından kaldırın veya arşivleyin.',
});

const refuseTakenCode = onConstraint('products_code_taken', () => conflictAt('code', codeTaken));

function checkCategory(
  tx: Transaction,
  { categoryId: id }: ProductFields,
  row?: ProductRow,
): Promise<void> {
  return checkChoice(tx, categories, { path: 'categoryId', id, current: row?.categoryId });
}

/** Checks the destination, and gives its time zone. */
async function zoneOf(tx: Transaction, { destinationId }: ProductFields): Promise<string> {
  return destinationId
    ? (await publishedDestination(tx, destinationId)).timeZone
    : tx.settings.timeZone;
}

/** False if the product has these tags already. */
async function storeTags(
  tx: Transaction,
  row: ProductRow,
  tagIds: string[],
  stored: Product['tags'] = [],
): Promise<boolean> {
  const current = stored.map(({ id }) => id);
  const added = tagIds.filter((each) => !current.includes(each));
  if (added.length === 0 && current.every((each) => tagIds.includes(each))) return false;
  for (const id of added) await checkChoice(tx, tags, { path: 'tagIds', id });
  await tx.db.delete(productTags).where(partsOf(productTags, keyOf(row)));
  if (tagIds.length > 0)
    await tx.db.insert(productTags).values(tagIds.map((tagId) => ({ ...keyOf(row), tagId })));
  return true;
}

function snapshotOf(product: Product): Snapshot {
  return {
    name: product.name,
    code: product.code,
    contentLanguage: product.contentLanguage,
    orderType: product.orderType,
    multiplePackages: product.multiplePackages,
    transferIncluded: product.transferIncluded,
    citizenDiscount: product.citizenDiscount,
    tags: product.tags.map(({ name }) => name),
    category: product.category?.name,
    destination: product.destination?.name,
  };
}

export const productKind: RecordKind<typeof products> = {
  table: products,
  lock: lockProduct,
  about: aboutProduct,
  snapshot: async (tx, { id }) => snapshotOf(await getProduct(tx, id)),
  constraints: [refuseTakenCode],
  record: recordProductChange,
};

export async function createProduct(tx: Transaction, input: NewProductInput): Promise<string> {
  const ownerId = input.organizationId ?? organizationIdOf(tx);
  if (!ownerId) throw invalidAt('organizationId', pleaseSelect);
  const { id: organizationId } = await findOrganization(tx, ownerId);
  await checkPlanAllows(tx, organizationId, 'products');
  await checkCategory(tx, input);
  const timeZone = await zoneOf(tx, input);

  const columns = {
    ...input,
    ...bookingRuleFields.parse({}),
    organizationId,
    timeZone,
    status: productStates.initial,
  };
  return (await createRecord(tx, productKind, columns, (row) => storeTags(tx, row, input.tagIds)))
    .id;
}

async function checkEdit(
  tx: Transaction,
  row: ProductRow,
  input: ProductFields & { timeZone: string },
): Promise<void> {
  for (const path of ['categoryId', 'destinationId'] as const) {
    if (row.status === 'PUBLISHED' && !input[path]) throw invalidAt(path, pleaseSelect);
  }
  const narrowed = row.multiplePackages && !input.multiplePackages;
  if (narrowed && (await countPrimaries(tx, row)) > 1) {
    throw conflictAt('multiplePackages', hasSeveralPackages);
  }
  if (input.timeZone !== row.timeZone) await checkZoneMayChange(tx, row, 'destinationId');
}

/** Gives the product as it now is. */
export async function updateProduct(
  tx: Transaction,
  id: string,
  input: ProductInput,
): Promise<Product> {
  // These share one round trip, and run in this order. A wrong destination is refused later, in its turn.
  const zone = zoneOf(tx, input);
  const [, locked, before] = await Promise.all([
    Promise.allSettled([zone]),
    lockProduct(tx, id),
    getProduct(tx, id),
    tx.emit(changeExpected, null),
  ]);
  let product = before;
  await updateRecord(
    tx,
    { ...productKind, lock: () => Promise.resolve(locked), snapshot: () => snapshotOf(product) },
    id,
    input,
    async (row) => {
      await checkCategory(tx, input, row);
      const columns = { ...input, timeZone: await zone };
      await checkEdit(tx, row, columns);
      return columns;
    },
    async (row) => {
      const refersToOthers =
        (await storeTags(tx, row, input.tagIds, before.tags)) ||
        row.categoryId !== locked.categoryId ||
        row.destinationId !== locked.destinationId;
      product = refersToOthers ? await getProduct(tx, id) : { ...before, ...row };
    },
  );
  return product;
}

/** Its guest types, packages, contracts and listing go with it. */
export async function deleteProduct(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, productKind, id, async (row) => {
    refuseIfUsed(await reservationsOf(tx, keyOf(row)));
    if (row.status === 'PUBLISHED') throw conflict(stillPublished);
    await discardMedia(tx, id);
  });
}
