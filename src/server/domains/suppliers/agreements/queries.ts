import { and, desc, eq, ne, sql, type SQL } from 'drizzle-orm';
import { addDays } from '../../../../shared/dates';
import type { Agreement, SaleTerms } from '../../../../shared/suppliers/agreements/schemas';
import { agreementStates } from '../../../../shared/suppliers/agreements/states';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { HistorySubject } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { lineage } from '../../../platform/trees';
import { type AgreementRow, agreements, inForceOn } from '../../../schema/agreements';
import { categories } from '../../../schema/categories';
import { type ProductRow, products } from '../../../schema/products';
import { findOrganization, lockOrganization } from '../organizations/record';

function isVisible(tx: Transaction): SQL | undefined {
  return and(
    owned(tx, agreements.organizationId),
    organizationIdOf(tx) ? ne(agreements.status, 'DRAFT') : undefined,
  );
}

function present(tx: Transaction, row: AgreementRow, all: AgreementRow[]): Agreement {
  const { inForceFrom: from, endDate } = row;
  const reply = { ...withActions(tx, 'Agreement', agreementStates, row), ...row.terms };
  if (!from) return { ...reply, inForce: null };
  const succeeded = all.flatMap(({ inForceFrom }) =>
    inForceFrom && inForceFrom > from ? addDays(inForceFrom, -1) : [],
  );
  const [until = null] = [...succeeded, ...(endDate ? [endDate] : [])].sort();
  const today = todayOf(tx);
  return { ...reply, inForce: { from, until, today: from <= today && today <= (until ?? today) } };
}

/** Newest first. */
export async function listAgreements(
  tx: Transaction,
  organizationId: string,
): Promise<Agreement[]> {
  await findOrganization(tx, organizationId);
  const rows = await tx.db
    .select()
    .from(agreements)
    .where(and(eq(agreements.organizationId, organizationId), isVisible(tx)))
    .orderBy(desc(agreements.number));
  return rows.map((row) => present(tx, row, rows));
}

async function findAgreement(tx: Transaction, id: string): Promise<AgreementRow> {
  return found(
    await tx.db
      .select()
      .from(agreements)
      .where(and(eq(agreements.id, id), isVisible(tx))),
  );
}

export async function getAgreement(tx: Transaction, id: string): Promise<Agreement> {
  const all = await listAgreements(tx, (await findAgreement(tx, id)).organizationId);
  return found(all.filter((each) => each.id === id));
}

/** Takes the organization's lock, so that its agreements change one at a time. */
export async function lockAgreement(tx: Transaction, id: string): Promise<AgreementRow> {
  await lockOrganization(tx, (await findAgreement(tx, id)).organizationId);
  return findAgreement(tx, id);
}

export function aboutAgreement({ id, number, organizationId }: AgreementRow): HistorySubject {
  return { subject: 'Agreement', id, name: `#${number}`, organizationId };
}

interface AgreedTerms extends Pick<AgreementRow, 'id' | 'terms'> {
  /** The product's category and those above it, from the top down. */
  categoryIds: string[] | null;
}

function saleTermsOf({ id, terms, categoryIds }: AgreedTerms): SaleTerms {
  const { categoryCommissions, text, ...rates } = terms;
  const overrides = categoryIds?.flatMap((each) =>
    categoryCommissions.filter(({ categoryId }) => categoryId === each),
  );
  return {
    ...rates,
    agreementId: id,
    commissionRate: overrides?.at(-1)?.rate ?? rates.commissionRate,
  };
}

/** For a query on products: the terms on which each would be sold on a day. */
export function saleTermsOn(day: string): SQL<SaleTerms | null> {
  const agreed = sql`select jsonb_build_object(
      'id', ${agreements.id},
      'terms', ${agreements.terms} - 'text',
      'categoryIds', case when ${agreements.terms} -> 'categoryCommissions' <> '[]'
        then ${lineage(categories, products.categoryId, (node) => node.id)} end)
    from ${agreements} where ${inForceOn(products.organizationId, day)}`;
  return sql`(${agreed})`.mapWith(saleTermsOf);
}

/** The terms on which a product would be sold today. */
export async function termsFor(
  tx: Transaction,
  { id, organizationId }: Pick<ProductRow, 'id' | 'organizationId'>,
): Promise<SaleTerms | null> {
  return found(
    await tx.db
      .select({ terms: saleTermsOn(todayOf(tx)) })
      .from(products)
      .where(and(eq(products.organizationId, organizationId), eq(products.id, id))),
  ).terms;
}
