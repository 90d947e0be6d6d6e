import { and, between, eq, exists, gt, inArray, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import {
  departureParams,
  departureText,
  type DepartureParams,
} from '../../../../shared/offer/quota/departure-text';
import { defineMessage, type Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { usedByMore } from '../../../platform/uses';
import { departureDate, departureTime } from '../../../schema/departure-of';
import { priceContracts, rates } from '../../../schema/pricing';
import { quotaContracts, quotaPackages } from '../../../schema/quota';
import { reservations } from '../../../schema/reservations';
import { partsOf, type ProductKey } from './record';

/** What stands in the way of removing or changing a part of a product. */

const MOST_NAMED = 20;

const usedByReservation = defineMessage<DepartureParams & { reference: string }>(
  'used_by_reservation',
  {
    en: ({ reference, ...departure }) =>
      `Reservation ${reference}, ${departureText(departure, 'en')}`,
    tr: ({ reference, ...departure }) =>
      `${reference} numaralı rezervasyon, ${departureText(departure, 'tr')}`,
  },
);

const usedByPriceContract = defineMessage<{ name: string }>('used_by_price_contract', {
  en: ({ name }) => `Price contract “${name}”`,
  tr: ({ name }) => `“${name}” fiyat sözleşmesi`,
});

const usedByQuotaContract = defineMessage<{ name: string }>('used_by_quota_contract', {
  en: ({ name }) => `Quota contract “${name}”`,
  tr: ({ name }) => `“${name}” kontenjan sözleşmesi`,
});

function hasSeats(now: string): SQL {
  const { status, expiresAt } = reservations;
  return sql`(${inArray(status, ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED'])} and (${expiresAt} <= ${now}) is not true)`;
}

/** `isUpcoming`, for a query that is built once and gets its moment later. */
export function isUpcomingAt(now: string): SQL {
  return sql`(${reservations.lastEntryAt} > ${now} and ${hasSeats(now)})`;
}

/** Reservations that have seats on a departure still to come. */
export function isUpcoming({ now }: Transaction): SQL | undefined {
  return isUpcomingAt(now.toISOString());
}

/**
 * Reservations whose pool can still be sold from. That is more than the upcoming ones: this
 * morning's transfer is over, but its vehicle counts until the day's opening hours end.
 */
export function isInOpenPool({ db, now }: Transaction): SQL | undefined {
  const opens = sql`(${quotaContracts.openingHours} ->> 'opens')::time`;
  const closes = sql`(${quotaContracts.openingHours} ->> 'closes')::time`;
  const closingTime = sql`${departureDate} + (${closes} <= ${opens})::int + ${closes}`;
  const hoursNotOver = db
    .select({ id: quotaContracts.id })
    .from(quotaContracts)
    .where(
      and(
        eq(quotaContracts.organizationId, reservations.organizationId),
        eq(quotaContracts.productId, reservations.productId),
        between(departureDate, quotaContracts.startDate, quotaContracts.endDate),
        sql`(${closingTime}) at time zone ${reservations.timeZone} > ${now.toISOString()}`,
      ),
    );
  // Opening hours last a day at most, which lets an index leave out the older reservations.
  const isRecent = gt(reservations.lastEntryAt, after(now, -2 * DAY));
  const isOnOpenDay = and(isNull(departureTime), exists(hoursNotOver));
  return and(
    isRecent,
    hasSeats(now.toISOString()),
    or(gt(reservations.lastEntryAt, now), isOnOpenDay),
  );
}

export async function reservationsOf(
  tx: Transaction,
  key: ProductKey,
  ...conditions: (SQL | undefined)[]
): Promise<Finding[]> {
  const { id, reference, date, time } = reservations;
  const rows = await tx.db
    .select({ id, reference, date, time, total: sql`count(*) over ()`.mapWith(Number) })
    .from(reservations)
    .where(and(partsOf(reservations, key), ...conditions))
    .orderBy(lte(reservations.lastEntryAt, tx.now), reservations.startsAt, id)
    .limit(MOST_NAMED);
  const findings = rows.map((row) => ({
    message: usedByReservation({ reference: row.reference, ...departureParams(row) }),
    fix: `/reservations/${row.id}`,
  }));
  const count = (rows[0]?.total ?? 0) - rows.length;
  return count > 0
    ? [
        ...findings,
        { message: usedByMore({ count }), fix: `/reservations?productId=${key.productId}` },
      ]
    : findings;
}

export async function priceContractsWithRate(
  tx: Transaction,
  key: ProductKey,
  rate: SQL,
): Promise<Finding[]> {
  const itsRates = tx.db
    .select()
    .from(rates)
    .where(and(eq(rates.priceContractId, priceContracts.id), rate));
  const rows = await tx.db
    .select({ name: priceContracts.name })
    .from(priceContracts)
    .where(and(partsOf(priceContracts, key), exists(itsRates)))
    .orderBy(priceContracts.startDate);
  const fix = editorPath(key.productId, 'prices');
  return rows.map((row) => ({ message: usedByPriceContract(row), fix }));
}

export async function quotaContractsWithPackage(
  tx: Transaction,
  key: ProductKey,
  packageId: string,
): Promise<Finding[]> {
  const rows = await tx.db
    .select({ name: quotaContracts.name })
    .from(quotaContracts)
    .innerJoin(quotaPackages, eq(quotaPackages.quotaContractId, quotaContracts.id))
    .where(and(partsOf(quotaContracts, key), eq(quotaPackages.packageId, packageId)))
    .orderBy(quotaContracts.startDate);
  const fix = editorPath(key.productId, 'quotas');
  return rows.map((row) => ({ message: usedByQuotaContract(row), fix }));
}
