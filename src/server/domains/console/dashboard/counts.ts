import { and, eq, gt, gte, lt, lte, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { addDays, instantAt } from '../../../../shared/dates';
import type { Dashboard } from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { cardTransactions } from '../../../schema/cards';
import { organizations } from '../../../schema/organizations';
import { reservations } from '../../../schema/reservations';
import { periodBefore } from './period';

/**
 * The dashboard's counts, in one query. Statuses are literals, so that each count is read from its
 * partial index. The tests hold each count to the total of the list that it opens.
 */

type Counts = Pick<
  Dashboard,
  'cancellations' | 'requests' | 'firstDeadline' | 'paymentTasks' | 'reviews'
>;

function countOf(table: PgTable, ...conditions: (SQL | undefined)[]): SQL<number> {
  return sql`(select count(*) from ${table} where ${and(...conditions)})`.mapWith(Number);
}

/** A lapsed request counts before the sweep has stored its cancellation. */
function cancelledIn(tx: Transaction, { from, to }: Days): SQL<number> {
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  const wasBookedThen = and(
    owned(tx, reservations.organizationId),
    sql`coalesce(confirmed_at, requested_at) is not null`,
    gte(reservations.createdAt, startOf(from)),
    lt(reservations.createdAt, startOf(addDays(to, 1))),
  );
  const stored = countOf(reservations, wasBookedThen, sql`status = 'CANCELLED'`);
  // `offset 0` makes the planner start from the few lapsed rows, and not from the period's many.
  return sql`${stored} + (
    select count(*) from (
      select * from ${reservations} where ${lte(reservations.expiresAt, tx.now)} offset 0
    ) reservations where ${wasBookedThen}
  )`.mapWith(Number);
}

export function isOpenRequest(tx: Transaction): SQL | undefined {
  return and(
    owned(tx, reservations.organizationId),
    sql`${reservations}.status = 'PENDING_CONFIRMATION'`,
    gt(reservations.expiresAt, tx.now),
  );
}

export async function countsOf(tx: Transaction, period: Days): Promise<Counts> {
  const isRequest = isOpenRequest(tx);
  const isTask = and(owned(tx, cardTransactions.organizationId), sql`is_task`);
  const { reviews, ...counts } = found(
    await tx.db
      .select({
        cancellations: {
          now: cancelledIn(tx, period),
          before: cancelledIn(tx, periodBefore(period)),
        },
        requests: countOf(reservations, isRequest),
        firstDeadline:
          sql`(select min(expires_at) from (select expires_at from ${reservations} where ${isRequest} offset 0) requests)`.mapWith(
            reservations.expiresAt,
          ),
        paymentTasks: tx.actor.ability.can('read', 'Transaction')
          ? countOf(cardTransactions, isTask)
          : sql<number>`0`,
        reviews: {
          waiting: countOf(organizations, eq(organizations.status, 'PENDING_APPROVAL')),
          overdue: countOf(organizations, lt(organizations.reviewDueAt, tx.now)),
        },
      })
      .from(sql`(select) as counts`),
  );
  return { ...counts, reviews: tx.actor.ability.can('approve', 'Organization') ? reviews : null };
}
