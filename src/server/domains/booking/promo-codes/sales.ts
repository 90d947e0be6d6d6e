import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  CodeSale,
  CodeSaleQuery,
  PromoCode,
} from '../../../../shared/booking/promo-codes/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { listPage, matching } from '../../../platform/lists';
import { IS_GOODS } from '../../../schema/ledger-goods';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { promoUses } from '../../../schema/promo-codes';
import { reservations, reservationStatusAt } from '../../../schema/reservations';

/** What a code has sold. The amounts are the ledger's, so a hold or a request has none yet. */

const POSTED = sql`lateral (
  select coalesce(sum(amount) filter (where ${IS_GOODS}), 0) as goods,
    coalesce(sum(amount) filter (where account in ('SUPPLIER_CODES', 'PLATFORM_CODES')), 0) as discount
  from ledger_lines where reservation_id = ${reservations.id} and event = 'SALE'
) posted`;

/** A hold that came to nothing is no sale of the code's. */
export function isSaleOf(tx: Transaction, id: string): SQL | undefined {
  return and(
    eq(promoUses.promoCodeId, id),
    owned(tx, promoUses.organizationId),
    sql`(coalesce(${reservations.confirmedAt}, ${reservations.requestedAt}) is not null
      or ${reservationStatusAt(tx.now)} = 'CREATED')`,
  );
}

export function soldBy(tx: Transaction, id: string): Promise<PromoCode['sold']> {
  const ifConfirmed = sql`filter (where ${reservations.status} = 'CONFIRMED')`;
  return tx.db
    .select({
      currency: reservations.currency,
      reservations: sql`count(*) ${ifConfirmed}`.mapWith(Number),
      guests: sql`coalesce(sum(${reservations.guestCount}) ${ifConfirmed}, 0)`.mapWith(Number),
      netSales: sql`sum(posted.goods)`.mapWith(Number),
      discount: sql`sum(posted.discount)`.mapWith(Number),
    })
    .from(promoUses)
    .innerJoin(reservations, eq(reservations.id, promoUses.reservationId))
    .innerJoin(POSTED, sql`true`)
    .where(and(isSaleOf(tx, id), sql`${reservations.confirmedAt} is not null`))
    .groupBy(reservations.currency)
    .orderBy(reservations.currency);
}

export function listCodeSales(
  tx: Transaction,
  id: string,
  query: CodeSaleQuery,
): Promise<Page<CodeSale>> {
  const { reference, channel, date, guestCount, currency, createdAt } = reservations;
  const discount = sql`posted.discount`.mapWith(Number);
  const rows = tx.db
    .select({
      id: reservations.id,
      status: reservationStatusAt(tx.now),
      organization: { id: organizations.id, name: organizations.name },
      product: { id: products.id, name: products.name },
      netSales: sql`posted.goods`.mapWith(Number),
      ...{ reference, channel, date, guestCount, currency, discount, createdAt },
    })
    .from(promoUses)
    .innerJoin(reservations, eq(reservations.id, promoUses.reservationId))
    .innerJoin(organizations, eq(organizations.id, reservations.organizationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .innerJoin(POSTED, sql`true`)
    .where(
      and(
        isSaleOf(tx, id),
        matching(sql`fold(concat_ws(' ', ${reference}, ${products.name}))`, query.q),
      ),
    );
  return listPage(tx, rows, { query, sorts: { createdAt, date, discount }, id: reservations.id });
}
