import { and, eq, lte, sql } from 'drizzle-orm';
import { addDays } from '../../../../shared/dates';
import type { Dashboard } from '../../../../shared/console/dashboard/schemas';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { licenses } from '../../../schema/organizations';
import { priceContracts } from '../../../schema/pricing';
import { products } from '../../../schema/products';
import { quotaContracts } from '../../../schema/quota';

const SEASON_NOTICE_DAYS = 30;
const LICENSE_NOTICE_DAYS = 60;

/** What will stop a supplier's sales unless it acts. */
export async function attentionOf(
  tx: Transaction,
  organizationId: string,
): Promise<Dashboard['attention']> {
  const today = todayOf(tx);
  const items: Dashboard['attention'] = [];
  for (const [kind, contracts, section] of [
    ['PRICES_END', priceContracts, 'prices'],
    ['QUOTA_ENDS', quotaContracts, 'quotas'],
  ] as const) {
    // The contracts are grouped first, so that only the few products that end soon are read.
    const last = tx.db
      .select({
        productId: contracts.productId,
        date: sql<string>`max(${contracts.endDate})::text`.as('last_date'),
      })
      .from(contracts)
      .where(eq(contracts.organizationId, organizationId))
      .groupBy(contracts.productId)
      .having(lte(sql`max(${contracts.endDate})`, addDays(today, SEASON_NOTICE_DAYS)))
      .as('last');
    const ending = await tx.db
      .select({ id: products.id, name: products.name, date: last.date })
      .from(last)
      .innerJoin(products, eq(products.id, last.productId))
      .where(and(eq(products.organizationId, organizationId), eq(products.status, 'PUBLISHED')))
      .orderBy(products.id);
    items.push(
      ...ending.map(({ id, ...product }) => ({ ...product, kind, link: editorPath(id, section) })),
    );
  }
  const held = await tx.db
    .select()
    .from(licenses)
    .where(eq(licenses.organizationId, organizationId));
  for (const { type, number, expirationDate: date } of held) {
    const isRenewed = held.some(
      (other) => other.type === type && (other.expirationDate ?? '9999') > (date ?? ''),
    );
    if (date && date <= addDays(today, LICENSE_NOTICE_DAYS) && !isRenewed)
      items.push({
        kind: 'LICENSE_EXPIRES',
        name: number,
        date,
        link: `/organizations/${organizationId}/documents`,
      });
  }
  return items.sort((a, b) => a.date.localeCompare(b.date));
}
