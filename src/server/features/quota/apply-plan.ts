import { and, eq, gte, inArray, sql, sum } from 'drizzle-orm';
import { instantAt, localDateAt } from '../../../shared/dates';
import { slotAt, type PoolTerms } from '../../../shared/features/quota/rules';
import { formatDate } from '../../../shared/format';
import { defineMessage, type Message } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { conflict } from '../../platform/refusal';
import type { ProductRow } from '../../schema/products';
import { pools, seatClaims } from '../../schema/quota';
import { reservations } from '../../schema/reservations';
import { packagesOf } from '../products/packages';
import { keyOf, partsOf } from '../products/record';
import { isUpcoming, reservationsOf } from '../products/uses';
import { claimStands, quotaContractsOf } from './queries';
import { setPoolTerms } from './seats';

type Departure = { date: string; time: string };

const departureHasReservations = defineMessage<Departure>('departure_has_reservations', {
  en: ({ date, time }) =>
    `This would remove the departure of ${formatDate(date, 'en')} at ${time}, which has reservations.`,
  tr: ({ date, time }) =>
    `Bu değişiklik, rezervasyonu olan ${formatDate(date, 'tr')} ${time} kalkışını kaldırır.`,
});

const strategyInUse = defineMessage<Departure>('strategy_in_use', {
  en: ({ date, time }) =>
    `The calculation strategy cannot change: ${formatDate(date, 'en')} at ${time} has reservations.`,
  tr: ({ date, time }) =>
    `Hesaplama yöntemi değiştirilemez: ${formatDate(date, 'tr')} ${time} kalkışında rezervasyon var.`,
});

const capacityBelowSold = defineMessage<Departure & { capacity: number; sold: number }>(
  'capacity_below_sold',
  {
    en: ({ date, time, capacity, sold }) =>
      `The capacity cannot be ${capacity}: ${sold} are sold on ${formatDate(date, 'en')} at ${time}.`,
    tr: ({ date, time, capacity, sold }) =>
      `Kapasite ${capacity} olamaz: ${formatDate(date, 'tr')} ${time} kalkışında ${sold} yer satıldı.`,
  },
);

function objection(pool: PoolTerms, sold: number, terms: PoolTerms): Message | undefined {
  const { date, time } = pool;
  const { strategy, capacity } = terms;
  if (strategy !== pool.strategy) return strategyInUse({ date, time });
  if (capacity !== null && capacity < sold) {
    return capacityBelowSold({ date, time, capacity, sold });
  }
  return undefined;
}

/**
 * Carries a change of quota contracts over to the coming departures that have reservations, or
 * refuses it if it would harm one. Other pools take their terms when they are next booked.
 */
export async function applyQuotaPlan(tx: Transaction, product: ProductRow): Promise<void> {
  const key = keyOf(product);
  const plan = {
    packages: await packagesOf(tx, key),
    quotaContracts: await quotaContractsOf(tx, key),
  };
  const booked = await tx.db
    .select({
      pool: pools,
      sold: sum(seatClaims.seats).mapWith(Number),
      packageIds: sql<string[]>`json_agg(distinct ${seatClaims.packageId})`,
    })
    .from(pools)
    .innerJoin(seatClaims, eq(seatClaims.poolId, pools.id))
    .where(
      and(
        partsOf(pools, key),
        gte(pools.date, localDateAt(tx.now, product.timeZone)),
        claimStands(tx),
      ),
    )
    .groupBy(pools.id)
    .orderBy(pools.date, pools.time);

  for (const { pool, sold, packageIds } of booked) {
    const { date, time } = pool;
    if (instantAt(date, time, product.timeZone) <= tx.now) continue;

    for (const packageId of packageIds) {
      const terms = slotAt(plan, { packageId, date, time })?.pool;
      const reason = terms
        ? objection(pool, sold, terms)
        : departureHasReservations({ date, time });
      if (reason) {
        const onIt = and(
          eq(reservations.date, date),
          eq(reservations.time, time),
          inArray(reservations.packageId, terms ? packageIds : [packageId]),
        );
        throw conflict(reason, await reservationsOf(tx, key, isUpcoming(tx), onIt));
      }
      if (terms && terms.capacity !== pool.capacity) await setPoolTerms(tx, pool.id, terms);
    }
  }
}
