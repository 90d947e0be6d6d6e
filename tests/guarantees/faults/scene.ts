import { addDays, localDateAt } from '../../../src/shared/dates';
import { addTour } from '../../support/tours';

export const day = (offset) => addDays(localDateAt(new Date(), 'Europe/Istanbul'), offset);

/** A tour that is on sale around the real today. */
export function addCurrentTour(supplier, capacity = 20) {
  const season = { startDate: day(-10), endDate: day(300) };
  return addTour(supplier, { price: season, quota: { ...season, capacity } });
}

/** Every reservation of a tour that was made for one day, oldest first. */
export function soldOn({ query }, tour, ...dates) {
  return query(
    `select status, seats, date::text, charged::int, received::int, refunded::int from reservations
      where product_id = $1 and date = any ($2::date[]) order by created_at`,
    [tour.id, dates],
  );
}
