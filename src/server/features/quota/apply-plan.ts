import { and, eq, inArray, sql, sum } from 'drizzle-orm';
import {
  departureParams,
  departureText,
  type DepartureParams,
} from '../../../shared/features/quota/departure-text';
import { slotAt, type PoolTerms } from '../../../shared/features/quota/rules';
import { defineMessage, type Message } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { conflict } from '../../platform/refusal';
import type { ProductRow } from '../../schema/products';
import { pools, seatClaims } from '../../schema/quota';
import { reservations } from '../../schema/reservations';
import { keyOf, partsOf } from '../products/record';
import { isUpcoming, reservationsOf } from '../products/uses';
import { quotaPlanOf } from './queries';
import { setPoolTerms } from './seats';

const departureHasReservations = defineMessage<DepartureParams>('departure_has_reservations', {
  en: (departure) =>
    `This would remove the departure of ${departureText(departure, 'en')}, which has reservations.`,
  tr: (departure) =>
    `Bu değişiklik, rezervasyonu olan ${departureText(departure, 'tr')} kalkışını kaldırır.`,
});

const strategyInUse = defineMessage<DepartureParams>('strategy_in_use', {
  en: (departure) =>
    `The calculation strategy cannot change: ${departureText(departure, 'en')} has reservations.`,
  tr: (departure) =>
    `Hesaplama yöntemi değiştirilemez: ${departureText(departure, 'tr')} kalkışında rezervasyon var.`,
});

const capacityBelowSold = defineMessage<DepartureParams & { capacity: number; sold: number }>(
  'capacity_below_sold',
  {
    en: ({ capacity, sold, ...departure }) =>
      `The capacity cannot be ${capacity}: ${sold} are sold on ${departureText(departure, 'en')}.`,
    tr: ({ capacity, sold, ...departure }) =>
      `Kapasite ${capacity} olamaz: ${departureText(departure, 'tr')} kalkışında ${sold} yer satıldı.`,
  },
);

function objection(
  pool: PoolTerms,
  sold: number,
  terms: PoolTerms | undefined,
): Message | undefined {
  const departure = departureParams(pool);
  if (!terms) return departureHasReservations(departure);
  const { strategy, capacity } = terms;
  if (strategy !== pool.strategy) return strategyInUse(departure);
  return capacity !== null && capacity < sold
    ? capacityBelowSold({ ...departure, capacity, sold })
    : undefined;
}

/**
 * Carries a change of contracts or of single departures over to the coming departures that have
 * reservations, or refuses it if it would harm one. Other pools take their terms when next booked.
 */
export async function applyQuotaPlan(tx: Transaction, product: ProductRow): Promise<void> {
  const key = keyOf(product);
  const booked = await tx.db
    .select({
      pool: pools,
      sold: sum(seatClaims.seats).mapWith(Number),
      packageIds: sql<string[]>`json_agg(distinct ${seatClaims.packageId})`,
    })
    .from(pools)
    .innerJoin(seatClaims, eq(seatClaims.poolId, pools.id))
    .innerJoin(reservations, eq(reservations.id, seatClaims.reservationId))
    .where(and(partsOf(pools, key), partsOf(reservations, key), isUpcoming(tx)))
    .groupBy(pools.id)
    .orderBy(pools.date, pools.time);
  const [from, to] = [booked[0]?.pool.date, booked.at(-1)?.pool.date];
  if (!from || !to) return;
  const plan = await quotaPlanOf(tx, key, { from, to });

  for (const { pool, sold, packageIds } of booked) {
    const { date, time } = pool;
    for (const packageId of packageIds) {
      const terms = slotAt(plan, { packageId, date, time })?.pool;
      const message = objection(pool, sold, terms);
      if (message) {
        const onIt = and(
          eq(reservations.date, date),
          sql`${reservations.time} is not distinct from ${time}`,
          inArray(reservations.packageId, terms ? packageIds : [packageId]),
        );
        throw conflict(message, [
          { message },
          ...(await reservationsOf(tx, key, isUpcoming(tx), onIt)),
        ]);
      }
      if (terms && terms.capacity !== pool.capacity) await setPoolTerms(tx, pool.id, terms);
    }
  }
}
