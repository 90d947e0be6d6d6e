import { and, eq } from 'drizzle-orm';
import { pleaseSelect } from '../../../shared/field-messages';
import type {
  NewProductInput,
  ProductFields,
  ProductInput,
} from '../../../shared/features/products/schemas';
import { productStates } from '../../../shared/features/products/states';
import { fixedMessage } from '../../../shared/message';
import { organizationIdOf, owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { recordHistory, type Snapshot } from '../../platform/history';
import { created, edited } from '../../platform/records';
import {
  checkVersion,
  conflict,
  conflictAt,
  found,
  invalidAt,
  onConstraint,
  refuseIfUsed,
} from '../../platform/refusal';
import { categories } from '../../schema/categories';
import { destinations } from '../../schema/destinations';
import { organizations } from '../../schema/organizations';
import { products, type ProductRow } from '../../schema/products';
import { countPrimaries } from './packages';
import { getProduct } from './queries';
import { aboutProduct, keyOf, lockProduct } from './record';
import { isUpcoming, reservationsOf } from './uses';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another of your products has this code.',
  tr: 'Bu kod başka bir ürününüzde kullanılıyor.',
});

const hasSeveralPackages = fixedMessage('has_several_packages', {
  en: 'This product has more than one package. Delete or archive the others first.',
  tr: 'Bu üründe birden fazla paket var. Önce diğerlerini silin veya arşivleyin.',
});

const zoneInUse = fixedMessage('time_zone_in_use', {
  en: 'This destination is in another time zone, which would move departures that are booked.',
  tr: 'Bu destinasyon başka bir saat diliminde; rezervasyonu olan kalkışların saati kayar.',
});

const stillPublished = fixedMessage('still_published', {
  en: 'A published product cannot be deleted. Unpublish or archive it first.',
  tr: 'Yayındaki bir ürün silinemez. Önce yayından kaldırın veya arşivleyin.',
});

const refuseTakenCode = onConstraint('products_code_taken', () => conflictAt('code', codeTaken));

/** Checks the category and the destination, and gives the destination's time zone. */
async function checkPlacement(tx: Transaction, fields: ProductFields): Promise<string> {
  const { categoryId, destinationId } = fields;
  if (categoryId && !(await tx.db.$count(categories, eq(categories.id, categoryId)))) {
    throw invalidAt('categoryId', pleaseSelect);
  }
  if (!destinationId) return tx.settings.timeZone;

  const [destination] = await tx.db
    .select({ timeZone: destinations.timeZone })
    .from(destinations)
    .where(and(eq(destinations.id, destinationId), eq(destinations.status, 'PUBLISHED')));
  if (!destination) throw invalidAt('destinationId', pleaseSelect);
  return destination.timeZone;
}

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
  const product = await getProduct(tx, id);
  return {
    name: product.name,
    code: product.code,
    contentLanguage: product.contentLanguage,
    orderType: product.orderType,
    multiplePackages: product.multiplePackages,
    category: product.category?.name,
    destination: product.destination?.name,
  };
}

export async function createProduct(tx: Transaction, input: NewProductInput): Promise<string> {
  const ownerId = input.organizationId ?? organizationIdOf(tx);
  if (!ownerId) throw invalidAt('organizationId', pleaseSelect);
  const { id: organizationId } = found(
    await tx.db
      .select({ id: organizations.id })
      .from(organizations)
      .where(and(eq(organizations.id, ownerId), owned(tx, organizations.id))),
  );
  const timeZone = await checkPlacement(tx, input);

  const row = found(
    await tx.db
      .insert(products)
      .values({ ...input, ...created(tx), organizationId, timeZone, status: productStates.initial })
      .returning()
      .catch(refuseTakenCode),
  );
  const after = await snapshot(tx, row.id);
  await recordHistory(tx, aboutProduct(row), { action: 'create', after });
  return row.id;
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
  if (input.timeZone !== row.timeZone) {
    const booked = await reservationsOf(tx, keyOf(row), isUpcoming(tx));
    if (booked.length > 0) {
      throw conflict(zoneInUse, [{ path: 'destinationId', message: zoneInUse }, ...booked]);
    }
  }
}

export async function updateProduct(
  tx: Transaction,
  id: string,
  input: ProductInput,
): Promise<void> {
  const row = await lockProduct(tx, id);
  checkVersion(row, input);
  const changes = { ...input, ...edited(tx, row), timeZone: await checkPlacement(tx, input) };
  await checkEdit(tx, row, changes);

  const before = await snapshot(tx, id);
  await tx.db.update(products).set(changes).where(eq(products.id, id)).catch(refuseTakenCode);
  await recordHistory(tx, aboutProduct({ ...row, ...changes }), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

/** Its guest types, packages, contracts and listing go with it. */
export async function deleteProduct(tx: Transaction, id: string): Promise<void> {
  const row = await lockProduct(tx, id);
  refuseIfUsed(await reservationsOf(tx, keyOf(row)));
  if (row.status === 'PUBLISHED') throw conflict(stillPublished);

  await recordHistory(tx, aboutProduct(row), { action: 'delete', before: await snapshot(tx, id) });
  await tx.db.delete(products).where(eq(products.id, id));
}
