import { and, eq, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  CodeStatus,
  PromoCode,
  PromoCodeItem,
  PromoCodeQuery,
} from '../../../../shared/booking/promo-codes/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { type PromoCodeRow, promoCodes } from '../../../schema/promo-codes';
import { soldBy } from './sales';

type Row = { row: PromoCodeRow } & Pick<
  PromoCodeItem,
  'organization' | 'status' | 'uses' | 'guestCount'
>;

const uses = sql<number>`usage.uses`;

function statusAt(tx: Transaction): SQL<CodeStatus> {
  const { active, bookedFrom, bookedTo, travelTo, maxUses, maxGuests } = promoCodes;
  return sql`case when not ${active} then 'OFF'
    when least(${bookedTo}, ${travelTo}) < ${todayOf(tx)} then 'EXPIRED'
    when usage.uses >= ${maxUses} or usage.guests >= ${maxGuests} then 'USED_UP'
    when ${bookedFrom} > ${todayOf(tx)} then 'SCHEDULED' else 'ACTIVE' end`;
}

function selectCodes(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      row: promoCodes,
      organization: { id: organizations.id, name: organizations.name },
      status: statusAt(tx),
      uses,
      guestCount: sql<number>`usage.guests`,
    })
    .from(promoCodes)
    .leftJoin(organizations, eq(organizations.id, promoCodes.organizationId))
    .leftJoin(
      sql`promo_usage(${promoCodes.id}, ${tx.now.toISOString()}, null, null) usage`,
      sql`true`,
    )
    .where(and(owned(tx, promoCodes.organizationId), where));
}

function present({ row, ...counted }: Row): PromoCodeRow & PromoCodeItem {
  return { ...row, ...counted, fundedBy: row.organizationId ? 'SUPPLIER' : 'PLATFORM' };
}

export async function listPromoCodes(
  tx: Transaction,
  query: PromoCodeQuery,
): Promise<Page<PromoCodeItem>> {
  const { code, note, organizationId, createdAt, bookedTo } = promoCodes;
  const where = and(
    matching(sql`fold(concat_ws(' ', ${code}, ${note}))`, query.q),
    filter(statusAt(tx), query.status),
    filter(organizationId, query.organizationId),
    query.fundedBy && (query.fundedBy === 'PLATFORM' ? isNull : isNotNull)(organizationId),
  );
  const page = await listPage(tx, selectCodes(tx, where), {
    query,
    sorts: { createdAt, code: alphabetical(code), uses, bookedTo },
    id: promoCodes.id,
    nullsLast: true,
  });
  return { ...page, items: page.items.map(present) };
}

/** A supplier's code names only that supplier's products. */
export function productsOf(
  tx: Transaction,
  { organizationId, productIds }: Pick<PromoCodeRow, 'organizationId' | 'productIds'>,
): Promise<PromoCode['products']> {
  return tx.db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(
      and(
        inArray(products.id, productIds ?? []),
        filter(products.organizationId, organizationId ?? undefined),
      ),
    )
    .orderBy(alphabetical(products.name), products.id);
}

export async function findPromoCode(tx: Transaction, id: string): Promise<PromoCodeRow> {
  const isThis = and(eq(promoCodes.id, id), owned(tx, promoCodes.organizationId));
  return found(await tx.db.select().from(promoCodes).where(isThis));
}

export async function getPromoCode(tx: Transaction, id: string): Promise<PromoCode> {
  const code = present(found(await selectCodes(tx, eq(promoCodes.id, id))));
  return { ...code, products: await productsOf(tx, code), sold: await soldBy(tx, id) };
}
