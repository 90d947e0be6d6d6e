import { addDays, after, HOUR, localDateAt, localTimeAt } from '../../../src/shared/dates';
import { importForm } from '../../support/sheets';
import { addTour } from '../../support/tours';

/** Read once, so that a story's set-up, rounds and checks mean the same days if midnight passes. */
const TODAY = localDateAt(new Date(), 'Europe/Istanbul');

export const day = (offset) => addDays(TODAY, offset);

export const SEASON = { startDate: day(-10), endDate: day(300) };

/** A tour that is on sale around the real today. */
export function addCurrentTour(supplier, capacity = 20, quota = {}) {
  return addTour(supplier, { price: SEASON, quota: { ...SEASON, capacity, ...quota } });
}

/** A tour with a departure in an hour, whose guests can be checked in now. */
export async function addTourLeavingSoon(supplier, capacity?) {
  const start = after(new Date(), HOUR);
  const [date, time] = [localDateAt, localTimeAt].map((read) => read(start, 'Europe/Istanbul'));
  const tour = await addCurrentTour(supplier, capacity, { startTimes: [time], cutoffMinutes: 0 });
  return { tour, date, time };
}

/** Every reservation of a tour that was made for one day, oldest first. */
export function soldOn({ query }, tour, ...dates) {
  return query(
    `select status, seats, date::text, charged::int, received::int, refunded::int from reservations
      where product_id = $1 and date = any ($2::date[]) order by created_at`,
    [tour.id, dates],
  );
}

/** Uploads, previews and imports a sheet, and gives the import once it has ended. */
export async function importAmongFaults(callers, user, kind, lines) {
  const client = callers.as(user);
  const { id, options } = await client.once('/imports', { raw: importForm(kind, lines) });
  const when = (status) =>
    callers.until(async () => {
      const now = await client.get(`/imports/${id}`);
      return [status, 'FAILED'].includes(now.status) && now;
    }, 'run-imports');
  await client.attempt('POST', `/imports/${id}/preview`, options);
  await when('PREVIEWED');
  await client.attempt('POST', `/imports/${id}/start`);
  return when('DONE');
}

async function countsOf({ query }, table, name, column, id) {
  const rows = await query(
    `select ${name} as name, count(*)::int from ${table} where ${column} = $1 group by 1`,
    [id],
  );
  return Object.fromEntries(rows.map((row) => [row.name, row.count]));
}

/** These three count by kind: a reservation's messages, a record's history, and an organization's bell. */
export const messagesAbout = (callers, id) =>
  countsOf(callers, 'outbox', 'kind', 'reservation_id', id);
export const historyOf = (callers, id) => countsOf(callers, 'history', 'action', 'subject_id', id);
export const bellOf = (callers, { organizationId }) =>
  countsOf(callers, 'notifications', 'kind', 'organization_id', organizationId);
