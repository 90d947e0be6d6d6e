import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { addDays, instantAt } from '../../../../shared/dates';
import type {
  TransactionItem,
  TransactionQuery,
} from '../../../../shared/payments/transactions/schemas';
import type { Currency } from '../../../../shared/money';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { orderIdOf } from '../../../providers/gateway/gateway';
import { type CardRow, cardTransactions } from '../../../schema/cards';
import { type PaymentRow, payments } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { reservations } from '../../../schema/reservations';
import { awaitsReversal } from '../../accounting/ledger/test-money';
import { findReservation } from '../../booking/reservations/record';
import { actionsOn } from './tasks';
import type { Total } from '../../../../shared/totals';
import { sumByCurrency } from '../../../platform/sum-by-currency';

/** Card transactions, and the money that staff recorded by hand, as one list. */

const all = {
  id: sql<string>`all_money.id`,
  kind: sql<CardRow['kind']>`all_money.kind`,
  method: sql<PaymentRow['method']>`all_money.method`,
  collector: sql<CardRow['collector']>`all_money.collector`,
  status: sql<CardRow['status']>`all_money.status`,
  amount: sql`all_money.amount`.mapWith(Number),
  currency: sql<Currency>`all_money.currency`,
  reference: sql<string | null>`all_money.reference`,
  isTask: sql<boolean>`all_money.is_task`,
  createdAt: sql`all_money.created_at`.mapWith(payments.createdAt),
};
const organizationId = sql`all_money.organization_id`;

type Row = Omit<TransactionItem, 'card' | 'actions' | 'isTest'> & { row: CardRow | null };

const shared = sql`id, organization_id, reservation_id, kind, collector, amount, currency, reference, created_at`;
const allMoney = sql`(
  select ${shared}, 'ONLINE' as method, status, is_task from ${cardTransactions}
  union all
  select ${shared}, method, 'SUCCEEDED', false from ${payments} where card_transaction_id is null
) all_money`;

function isOwn(tx: Transaction): SQL | undefined {
  return filter(organizationId, organizationIdOf(tx) ?? undefined);
}

function selectTransactions(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      ...all,
      row: cardTransactions,
      awaitsReversal: sql<boolean>`coalesce(${awaitsReversal(tx)}, false)`,
      organization: { id: organizations.id, name: organizations.name },
      reservation: {
        id: reservations.id,
        reference: reservations.reference,
        name: reservations.contactName,
      },
    })
    .from(allMoney)
    .innerJoin(reservations, sql`${reservations.id} = all_money.reservation_id`)
    .innerJoin(organizations, eq(organizations.id, organizationId))
    .leftJoin(cardTransactions, eq(cardTransactions.id, all.id))
    .where(and(isOwn(tx), where));
}

function present(tx: Transaction, { row, ...item }: Row): TransactionItem {
  const isTest = row?.isTest ?? false;
  return {
    ...item,
    isTest,
    card: row && {
      ...row,
      orderId: orderIdOf(row.chargeId ?? row.id),
      terminal: row.terminalName,
      total: row.cardTotal,
      currency: row.cardCurrency,
    },
    actions: actionsOn(tx, { ...item, isTest }).map((name) => ({
      name,
      needsReason: name === 'settle',
    })),
  };
}

function transactionFilter(tx: Transaction, query: TransactionQuery): SQL | undefined {
  const startOf = (date: string): string =>
    instantAt(date, '00:00', tx.settings.timeZone).toISOString();
  const orderId = sql`replace(coalesce(${cardTransactions.chargeId}, ${cardTransactions.id})::text, '-', '')`;
  return and(
    matching(
      sql`concat_ws(' ', ${reservations.searchText}, fold(${all.reference}), ${orderId})`,
      query.q,
    ),
    filter(all.kind, query.kind),
    filter(all.status, query.status),
    filter(all.method, query.method),
    filter(all.isTask, query.isTask),
    filter(sql`coalesce(${awaitsReversal(tx)}, false)`, query.awaitsReversal),
    filter(organizationId, query.organizationId),
    query.from ? sql`${all.createdAt} >= ${startOf(query.from)}` : undefined,
    query.to ? sql`${all.createdAt} < ${startOf(addDays(query.to, 1))}` : undefined,
  );
}

export async function listTransactions(
  tx: Transaction,
  query: TransactionQuery,
): Promise<Page<TransactionItem>> {
  const where = transactionFilter(tx, query);
  const { items, total } = await listPage(tx, selectTransactions(tx, where), {
    query,
    sorts: { createdAt: all.createdAt, amount: sql`(${all.currency}, ${all.amount})` },
    id: sql`(${cardTransactions.ordinal}, ${all.id})`,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

/** Only what succeeded is money that moved. `refunding` is `isOpenRefund` in SQL. */
export function sumTransactions(
  tx: Transaction,
  query: TransactionQuery,
): Promise<Total<'received' | 'refunded' | 'net' | 'refunding'>[]> {
  const amountIf = (kind: CardRow['kind'], status: SQL): SQL =>
    sql`case when ${all.kind} = ${kind} and ${all.status} ${status} then ${all.amount} else 0 end`;
  const received = amountIf('PAYMENT', sql`= 'SUCCEEDED'`);
  const refunded = amountIf('REFUND', sql`= 'SUCCEEDED'`);
  return sumByCurrency(tx, {
    // PostgreSQL drops a left join that the filter does not need.
    from: sql`${allMoney}
      left join ${reservations} on ${reservations.id} = all_money.reservation_id
      left join ${cardTransactions} on ${eq(cardTransactions.id, all.id)}`,
    where: and(isOwn(tx), transactionFilter(tx, query)),
    currency: all.currency,
    figures: {
      received,
      refunded,
      net: sql`${received} - ${refunded}`,
      refunding: amountIf('REFUND', sql`not in ('SUCCEEDED', 'WITHDRAWN')`),
    },
  });
}

export async function getTransaction(tx: Transaction, id: string): Promise<TransactionItem> {
  return present(tx, found(await selectTransactions(tx, eq(all.id, id))));
}

export async function cardTransactionsOf(
  tx: Transaction,
  reservationId: string,
): Promise<TransactionItem[]> {
  await findReservation(tx, reservationId);
  const rows = await selectTransactions(
    tx,
    sql`all_money.reservation_id = ${reservationId} and ${all.method} = 'ONLINE'`,
  );
  return rows
    .sort((a, b) => (a.row?.ordinal ?? 0) - (b.row?.ordinal ?? 0))
    .map((row) => present(tx, row));
}
