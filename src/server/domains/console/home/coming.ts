import { and, between, eq, sql } from 'drizzle-orm';
import { addDays, localDateAt } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import { products } from '../../../schema/products';
import { isTravelling, type ReservationRow, reservations } from '../../../schema/reservations';

type ProductFacts = Pick<
  typeof products.$inferSelect,
  'id' | 'name' | 'questions' | 'transferType'
>;

export type Coming = Pick<
  ReservationRow,
  | 'id'
  | 'packageId'
  | 'date'
  | 'time'
  | 'timeZone'
  | 'openingDate'
  | 'guestCount'
  | 'buyer'
  | 'currency'
  | 'charged'
  | 'received'
  | 'refunded'
  | 'refunding'
  | 'hotel'
  | 'flight'
  | 'pickUpPlaceId'
> & {
  product: ProductFacts;
  /** 0 for today and 1 for tomorrow, in the time zone of its own departure. */
  daysAhead: number;
};

export function isTodayOrTomorrow({ daysAhead }: Coming): boolean {
  return daysAhead === 0 || daysAhead === 1;
}

/**
 * The confirmed reservations of every date that is today or tomorrow for any of them, in time
 * order with whole days first. A date is read whole, as its manifest lists it, so near midnight some rows are of another day.
 */
export function readComing(tx: Transaction, organizationId: string): Promise<Coming[]> {
  const { id, packageId, date, time, openingDate, guestCount, buyer, currency } = reservations;
  const { charged, received, refunded, refunding, hotel, flight, pickUpPlaceId } = reservations;
  const isConfirmed = and(eq(reservations.organizationId, organizationId), isTravelling);
  const utcToday = localDateAt(tx.now, 'UTC');
  const daysAhead = sql<number>`${date} - (${tx.now.toISOString()}::timestamptz at time zone ${reservations.timeZone})::date`;
  // No zone is more than a day from UTC, so the index narrows the search to four dates.
  const isNear = between(date, addDays(utcToday, -1), addDays(utcToday, 2));
  const dates = tx.db
    .selectDistinct({ date })
    .from(reservations)
    .where(and(isConfirmed, isNear, sql`${daysAhead} in (0, 1)`));

  return tx.db
    .select({
      ...{ id, packageId, date, time, openingDate, guestCount, buyer, currency },
      ...{ charged, received, refunded, refunding, hotel, flight, pickUpPlaceId, daysAhead },
      timeZone: reservations.timeZone,
      product: {
        id: products.id,
        name: products.name,
        questions: products.questions,
        transferType: products.transferType,
      },
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(and(isConfirmed, isNear, sql`${date} = any (array${dates})`))
    .orderBy(date, sql`${time} is not null`, reservations.startsAt, products.id);
}
