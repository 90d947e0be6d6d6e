import { and, between, count, eq, lt, min, sum } from 'drizzle-orm';
import { addDays, countDays } from '../../../../shared/dates';
import type { Dashboard, DashboardQuery } from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { reservationQuery } from '../../../../shared/booking/reservations/schemas';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Context, Settings, Transaction } from '../../../platform/context';
import { readingInTurn } from '../../../platform/in-turn';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { cardTransactions } from '../../../schema/cards';
import { statements } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { departureTime } from '../../../schema/departure-of';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { reservationFilter } from '../../booking/reservations/queries';
import { isDue } from '../../accounting/statements/queries';
import { attentionOf } from './attention';
import { occupancyOf } from './occupancy';
import { periodOf, salesOf } from './sales';

/** Counts with the filter of the list that the figure links to, so that the two cannot differ. */
async function countReservations(
  tx: Transaction,
  filters: object,
): Promise<{ total: number; firstDeadline: Date | null }> {
  return found(
    await tx.db
      .select({ total: count(), firstDeadline: min(reservations.expiresAt) })
      .from(reservations)
      .where(reservationFilter(tx, reservationQuery.parse(filters))),
  );
}

function comingDepartures(
  tx: Transaction,
  organizationId: string,
): Promise<Dashboard['departures']> {
  const today = todayOf(tx);
  const [date, time] = [reservations.date, departureTime];
  return tx.db
    .select({
      product: { id: products.id, name: products.name },
      date,
      time,
      guests: sum(reservations.guestCount).mapWith(Number),
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(
      and(
        eq(reservations.organizationId, organizationId),
        eq(reservations.status, 'CONFIRMED'),
        between(date, today, addDays(today, 1)),
      ),
    )
    .groupBy(products.id, date, time)
    .orderBy(date, time, products.id);
}

async function dashboardOf(tx: Transaction, query: DashboardQuery): Promise<Dashboard> {
  const { db, actor } = tx;
  const organizationId = organizationIdOf(tx);
  const period = periodOf(tx, query);
  const previous = {
    from: addDays(period.from, -countDays(period.from, period.to)),
    to: addDays(period.from, -1),
  };
  const [now, before] = [await occupancyOf(tx, period), await occupancyOf(tx, previous)];
  const cancelledOf = async ({ from, to }: Days): Promise<number> =>
    (
      await countReservations(tx, {
        status: 'CANCELLED',
        booked: 'true',
        bookedFrom: from,
        bookedTo: to,
      })
    ).total;
  const requests = await countReservations(tx, { status: 'PENDING_CONFIRMATION' });
  const { currency, total } = statements;
  return {
    period,
    previous,
    sales: actor.ability.can('read', 'Ledger') ? await salesOf(tx, period, previous) : null,
    occupancy: {
      seats: { now: now.seats, before: before.seats },
      capacity: { now: now.capacity, before: before.capacity },
    },
    cancellations: { now: await cancelledOf(period), before: await cancelledOf(previous) },
    requests: requests.total,
    firstDeadline: requests.firstDeadline,
    departures: organizationId ? await comingDepartures(tx, organizationId) : [],
    attention: organizationId ? await attentionOf(tx, organizationId) : [],
    paymentTasks: actor.ability.can('read', 'Transaction')
      ? await db.$count(
          cardTransactions,
          and(owned(tx, cardTransactions.organizationId), eq(cardTransactions.isTask, true)),
        )
      : 0,
    reviews: organizationId
      ? null
      : {
          waiting: await db.$count(organizations, eq(organizations.status, 'PENDING_APPROVAL')),
          overdue: await db.$count(organizations, lt(organizations.reviewDueAt, tx.now)),
        },
    payouts: organizationId
      ? []
      : await db
          .select({ currency, amount: sum(total).mapWith(Number), count: count() })
          .from(statements)
          .where(isDue(tx, 'PAY'))
          .groupBy(currency)
          .orderBy(currency),
  };
}

const turns = new WeakMap<Settings, ReturnType<typeof readingInTurn<Dashboard>>>();

/**
 * The admins' dashboard sums up the whole platform and is the same for every admin, so admins who
 * ask together share one read.
 */
export function getDashboard(context: Context, query: DashboardQuery): Promise<Dashboard> {
  const read = (): Promise<Dashboard> => context.transaction((tx) => dashboardOf(tx, query));
  if (organizationIdOf(context)) return read();
  const inTurn = turns.get(context.settings) ?? readingInTurn<Dashboard>();
  turns.set(context.settings, inTurn);
  return inTurn(JSON.stringify(query), read);
}
