import { and, eq, exists, gt, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import {
  departureParams,
  departureText,
  type DepartureParams,
} from '../../../../shared/offer/quota/departure-text';
import { defineMessage, type Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { usedByMore } from '../../../platform/uses';
import { priceContracts, rates } from '../../../schema/pricing';
import { quotaContracts, quotaPackages } from '../../../schema/quota';
import { reservations, reservationStatusAt } from '../../../schema/reservations';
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

/** Reservations that have seats on a departure still to come. */
export function isUpcoming({ now }: Transaction): SQL | undefined {
  return and(
    gt(reservations.lastEntryAt, now),
    inArray(reservationStatusAt(now), ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED']),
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
