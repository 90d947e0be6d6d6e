import { and, eq, inArray, sql } from 'drizzle-orm';
import {
  departureParams,
  departureText,
  type DepartureParams,
} from '../../../../shared/offer/quota/departure-text';
import {
  poolKey,
  slotAt,
  timingOf,
  type PoolTerms,
  type Slot,
  type Timing,
} from '../../../../shared/offer/quota/rules';
import { defineMessage, type Message } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { isOnDeparture } from '../../../schema/departure-of';
import type { ProductRow } from '../../../schema/products';
import { pools, seatClaims } from '../../../schema/quota';
import { reservations } from '../../../schema/reservations';
import { keyOf, partsOf } from '../products/record';
import { isInOpenPool, isUpcoming, reservationsOf } from '../products/uses';
import { allottedPoolsOf, checkCapacity } from './allotted-pools';
import { planAnnouncements } from './announce-releases';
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

const hoursInUse = defineMessage<DepartureParams>('opening_hours_in_use', {
  en: (departure) =>
    `The opening hours cannot be shortened or moved: ${departureText(departure, 'en')} has reservations.`,
  tr: (departure) =>
    `Açılış saatleri kısaltılamaz veya kaydırılamaz: ${departureText(departure, 'tr')} için rezervasyon var.`,
});

/** `promised` spans the hours of the pool's upcoming reservations. It is null if all are over. */
function objection(
  { pool, sold, promised }: { pool: PoolTerms; sold: number; promised: Timing | null },
  slot: Slot | undefined,
  timeZone: string,
): Message | undefined {
  const departure = departureParams(pool);
  if (!slot) return promised ? departureHasReservations(departure) : undefined;
  const { startsAt, lastEntryAt } = timingOf(pool, slot.contract.openingHours, timeZone);
  if (promised && (startsAt > promised.startsAt || lastEntryAt < promised.lastEntryAt))
    return hoursInUse(departure);
  const { strategy, capacity } = slot.pool;
  if (strategy !== pool.strategy) return strategyInUse(departure);
  return capacity !== null && capacity < sold
    ? capacityBelowSold({ ...departure, capacity, sold })
    : undefined;
}

/**
 * Carries a change of contracts or of single departures over to the coming departures that have
 * reservations, or refuses it if it would harm one. Other pools take their terms when next booked.
 * Gives the keys of the pools whose capacity it cut.
 */
async function applyToBooked(tx: Transaction, product: ProductRow): Promise<Set<string>> {
  const cut = new Set<string>();
  const key = keyOf(product);
  const upcoming = sql`filter (where ${isUpcoming(tx)})`;
  const booked = await tx.db
    .select({
      pool: pools,
      sold: sql`sum(sum(${seatClaims.seats})) over (partition by ${pools.id})`.mapWith(Number),
      packageId: seatClaims.packageId,
      hasUpcoming: sql<boolean>`bool_or(${isUpcoming(tx)})`,
      hours: {
        startsAt: sql`min(${reservations.startsAt}) ${upcoming}`.mapWith(reservations.startsAt),
        lastEntryAt: sql`max(${reservations.lastEntryAt})`.mapWith(reservations.lastEntryAt),
      },
    })
    .from(pools)
    .innerJoin(seatClaims, eq(seatClaims.poolId, pools.id))
    .innerJoin(reservations, eq(reservations.id, seatClaims.reservationId))
    .where(and(partsOf(pools, key), partsOf(reservations, key), isInOpenPool(tx)))
    .groupBy(pools.id, seatClaims.packageId)
    .orderBy(pools.date, pools.time);
  const [from, to] = [booked[0]?.pool.date, booked.at(-1)?.pool.date];
  if (!from || !to) return cut;
  const plan = await quotaPlanOf(tx, key, { from, to });

  for (const { pool, sold, packageId, hasUpcoming, hours } of booked) {
    const { date, time } = pool;
    const slot = slotAt(plan, { packageId, date, time });
    const message = objection(
      { pool, sold, promised: hasUpcoming ? hours : null },
      slot,
      product.timeZone,
    );
    if (message) {
      const inThePool = booked
        .filter((other) => other.pool.id === pool.id)
        .map((other) => other.packageId);
      const onIt = and(
        isOnDeparture(pool),
        inArray(reservations.packageId, slot ? inThePool : [packageId]),
      );
      throw conflict(message, [
        { message },
        ...(await reservationsOf(tx, key, isInOpenPool(tx), onIt)),
      ]);
    }
    if (slot && slot.pool.capacity !== pool.capacity) await setPoolTerms(tx, pool.id, slot.pool);
    if ((slot?.pool.capacity ?? Infinity) < (pool.capacity ?? Infinity)) cut.add(poolKey(pool));
  }
  return cut;
}

/**
 * Ends a change of contracts or of single departures, or refuses it if it would harm a reservation or
 * an allotment. Closing harms no allotment, and must never wait for one to be put right.
 */
export async function applyQuotaPlan(
  tx: Transaction,
  product: ProductRow,
  { onlyCloses = false } = {},
): Promise<void> {
  // The first query of each is sent with the other's, so a product with no allotments waits no longer.
  const [cut, allotted] = await Promise.all([
    applyToBooked(tx, product),
    onlyCloses ? undefined : allottedPoolsOf(tx, product),
  ]);
  if (!allotted) return;
  await checkCapacity(allotted, (pool) => cut.has(poolKey(pool)));
  await planAnnouncements(tx, keyOf(product));
}
