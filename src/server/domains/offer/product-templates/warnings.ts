import { eq } from 'drizzle-orm';
import { licenseReasons } from '../../../../shared/offer/availability/on-sale';
import type {
  TemplateWarnings,
  TemplateWarningsQuery,
} from '../../../../shared/offer/product-templates/schemas';
import { TEMPLATES } from '../../../../shared/offer/product-templates/templates';
import type { Transaction } from '../../../platform/context';
import { worded } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { categories } from '../../../schema/categories';
import { organizations } from '../../../schema/organizations';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { lackedLicensesOn } from '../availability/offer';

/** The licence that a product would lack, by the rule that would stop its sale. */
export async function warningsOf(
  tx: Transaction,
  { template, categoryId, organizationId: named }: TemplateWarningsQuery,
): Promise<TemplateWarnings> {
  const organizationId = await chosenOrganization(tx, named);
  const product = { organizationId: organizations.id, categoryId: categories.id };
  const [row] = await tx.db
    .select({ lacked: lackedLicensesOn(tx.db, todayOf(tx), product) })
    .from(categories)
    .innerJoin(organizations, eq(organizations.id, organizationId))
    .where(
      categoryId
        ? eq(categories.id, categoryId)
        : eq(categories.code, TEMPLATES[template].category),
    );
  const reasons = licenseReasons(organizationId, row?.lacked ?? null);
  return { warnings: reasons.map((each) => worded(each, tx.language)) };
}
