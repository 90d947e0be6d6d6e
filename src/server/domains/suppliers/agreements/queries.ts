import { and, desc, eq, ne, sql, type SQL } from 'drizzle-orm';
import { addDays } from '../../../../shared/dates';
import type { Agreement, SaleTerms } from '../../../../shared/suppliers/agreements/schemas';
import { agreementStates } from '../../../../shared/suppliers/agreements/states';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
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

/** An organization's agreements change in turn, under its lock. */
export async function lockAgreement(tx: Transaction, id: string): Promise<AgreementRow> {
  await lockOrganization(tx, (await findAgreement(tx, id)).organizationId);
  return findAgreement(tx, id);
}

export function aboutAgreement({ id, number, organizationId }: AgreementRow): HistorySubject {
  return { subject: 'Agreement', id, name: `#${number}`, organizationId };
}

/** The terms on which a product would be sold today. */
export async function termsFor(
  tx: Transaction,
  { id, organizationId }: Pick<ProductRow, 'id' | 'organizationId'>,
): Promise<SaleTerms | null> {
  const [row] = await agreementOn(tx, { organizationId, day: todayOf(tx) });
  if (!row) return null;
  const { categoryCommissions, text, ...rates } = row.terms;
  const [placed] =
    categoryCommissions.length === 0
      ? []
      : await tx.db
          .select({
            path: sql<
              string[]
            >`to_jsonb(${lineage(categories, products.categoryId, (node) => node.id)})`,
          })
          .from(products)
          .where(eq(products.id, id));
  const overrides = placed?.path.flatMap((each) =>
    categoryCommissions.filter(({ categoryId }) => categoryId === each),
  );
  return {
    ...rates,
    agreementId: row.id,
    commissionRate: overrides?.at(-1)?.rate ?? rates.commissionRate,
  };
}

const agreementOn = builtOnce(
  (db, { organizationId, day }: { organizationId: string; day: string }) =>
    db.select().from(agreements).where(inForceOn(organizationId, day)),
);
