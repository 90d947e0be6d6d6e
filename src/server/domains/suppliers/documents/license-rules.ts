import { eq } from 'drizzle-orm';
import type { LicenseRule } from '../../../../shared/suppliers/documents/schemas';
import {
  LICENSE_TYPES,
  NON_COMMERCIAL_LICENSES,
  type LicenseType,
} from '../../../../shared/suppliers/organizations/enums';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { alphabetical } from '../../../platform/lists';
import { found, notFound } from '../../../platform/refusal';
import { categories, categoryName } from '../../../schema/categories';
import { licenseRules } from '../../../schema/documents';

export function listLicenseRules(tx: Transaction): Promise<LicenseRule[]> {
  const name = categoryName(tx.language);
  return tx.db
    .select({ id: categories.id, name, types: licenseRules.types })
    .from(licenseRules)
    .innerJoin(categories, eq(categories.id, licenseRules.categoryId))
    .orderBy(alphabetical(name));
}

/** With null, the category inherits its parent's rule again. */
export async function setLicenseRule(
  tx: Transaction,
  categoryId: string,
  types: LicenseType[] | null,
): Promise<void> {
  const { name } = found(
    await tx.db
      .select({ name: categoryName(tx.language) })
      .from(categories)
      .where(eq(categories.id, categoryId))
      .for('no key update'),
  );
  const [before] = await tx.db
    .delete(licenseRules)
    .where(eq(licenseRules.categoryId, categoryId))
    .returning();
  if (types) await tx.db.insert(licenseRules).values({ categoryId, types });
  else if (!before) throw notFound();

  const kept = before ? 'update' : 'create';
  await recordHistory(
    tx,
    { subject: 'LicenseRule', id: categoryId, name, organizationId: null },
    {
      action: types ? kept : 'delete',
      before: { types: before?.types },
      after: { types },
    },
  );
}

/** Carrying passengers for money needs one of the ministry's licences. */
export async function addLicenseRules({ db }: Transaction): Promise<void> {
  const { id } = found(
    await db.select().from(categories).where(eq(categories.code, 'TRANSPORTATION')),
  );
  const types = LICENSE_TYPES.filter(
    (type) => type.startsWith('TRANSFER_') && !NON_COMMERCIAL_LICENSES.includes(type),
  );
  await db.insert(licenseRules).values({ categoryId: id, types });
}
