import { addDays, localDateAt } from '../../../../shared/dates';
import { defineMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import { allottedAt, releaseIn, unsold } from '../../../../shared/offer/quota/allotments';
import {
  departureParams,
  type DepartureParams,
  departureText,
} from '../../../../shared/offer/quota/departure-text';
import type { PoolUse } from '../../../../shared/offer/quota/room';
import {
  departuresOf,
  poolKey,
  type PoolKey,
  type PoolTerms,
  type QuotaPlan,
  slotAt,
} from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { conflict } from '../../../platform/refusal';
import { flatMapYielding, yieldingToRequests } from '../../../platform/yield-to-requests';
import type { ProductRow } from '../../../schema/products';
import { keyOf } from '../products/record';
import { quotaPlanOf, seatCountsOf, selectSeatsInUse } from './queries';
import { selectStandingAllotments } from './standing-allotments';

/** Compares a product's allotments with its capacity, on all coming departures. */

export const DAYS_ALLOTTED_AHEAD = 1096;

type Promised = DepartureParams & { capacity: number; seats: number; agents: string };

const overCapacity = defineMessage<Promised>('allotments_over_capacity', {
  en: ({ capacity, seats, agents, ...departure }) =>
    `Allotments would keep ${seats} on ${departureText(departure, 'en')} (${agents}), and the capacity would be ${capacity}. Lower an allotment, or leave that day out of it.`,
  tr: ({ capacity, seats, agents, ...departure }) =>
    `${departureText(departure, 'tr')} kalkışında acentelere ${seats} yer ayrılmış (${agents}), kapasite ise ${capacity} olurdu. Bir tahsisi azaltın veya o günü tahsisten çıkarın.`,
});

const cutUnderKept = defineMessage<Promised & { sold: number }>('capacity_below_kept', {
  en: ({ capacity, sold, seats, agents, ...departure }) =>
    `The capacity cannot be ${capacity}: on ${departureText(departure, 'en')}, ${sold} are sold and ${seats} more are kept (${agents}). Lower an allotment, or leave that day out of it.`,
  tr: ({ capacity, sold, seats, agents, ...departure }) =>
    `Kapasite ${capacity} olamaz: ${departureText(departure, 'tr')} kalkışında ${sold} yer satıldı, ${seats} yer de ayrıldı (${agents}). Bir tahsisi azaltın veya o günü tahsisten çıkarın.`,
});

const standingOn = builtOnce(selectStandingAllotments);
const seatsOn = builtOnce(selectSeatsInUse);

export interface AllottedPools extends PoolUse {
  /** The open, limited pools in which an allotment is not yet released, in order of time. */
  pools: PoolTerms[];
  isIn: (allotmentId: string, pool: PoolKey) => boolean;
  plan: QuotaPlan;
}

/** Undefined, after one query, for a product that keeps no seats. */
export async function allottedPoolsOf(
  tx: Transaction,
  product: Pick<ProductRow, 'id' | 'organizationId' | 'timeZone'>,
): Promise<AllottedPools | undefined> {
  const { timeZone } = product;
  const today = localDateAt(tx.now, timeZone);
  const key = { ...keyOf(product), now: tx.now.toISOString() };
  const ahead = { from: today, to: addDays(today, DAYS_ALLOTTED_AHEAD) };
  const standing = await standingOn(tx, { ...key, ...ahead });
  const last = standing
    .map(({ endDate }) => endDate)
    .sort()
    .at(-1);
  if (!last) return undefined;

  const days = { from: today, to: last };
  const plan = await quotaPlanOf(tx, keyOf(product), days);
  const { takenIn } = seatCountsOf(await seatsOn(tx, { ...key, ...days }));
  const allottedIn = allottedAt(tx.now, plan, standing, timeZone);
  const packageIds = [...new Set(standing.map(({ packageId }) => packageId))];
  const found = await flatMapYielding(departuresOf(plan, packageIds, days), (departure) => {
    const slot = slotAt(plan, departure);
    const counts = slot && !slot.closed && slot.pool.capacity !== null;
    return counts && allottedIn(slot.pool).length > 0 ? [slot.pool] : [];
  });
  const pools = [...new Map(found.map((pool) => [poolKey(pool), pool])).values()];

  function isIn(allotmentId: string, pool: PoolKey): boolean {
    const allotment = standing.find(({ id }) => id === allotmentId);
    const release = allotment && releaseIn(plan, allotment, pool, timeZone);
    return release !== undefined && release > tx.now;
  }
  return { pools, takenIn, allottedIn, isIn, plan };
}

/**
 * Refuses allotments that together exceed a capacity. In a pool that `isCut`, it also refuses to
 * take back unsold seats that an agent was promised.
 */
export async function checkCapacity(
  { pools, takenIn, allottedIn }: AllottedPools,
  isCut: (pool: PoolTerms) => boolean = () => false,
): Promise<void> {
  const yieldIfDue = yieldingToRequests();
  for (const pool of pools) {
    await yieldIfDue();
    const capacity = pool.capacity ?? Infinity;
    const allotted = allottedIn(pool);
    const promised = (count: typeof unsold): Promised => ({
      ...departureParams(pool),
      capacity,
      seats: sumOf(allotted.map(count)),
      agents: allotted
        .filter((each) => count(each) > 0)
        .map((each) => `${each.agent.name}: ${count(each)}`)
        .join(', '),
    });
    const whole = promised(({ seats }) => seats);
    if (whole.seats > capacity) throw conflict(overCapacity(whole));
    const rest = { ...promised(unsold), sold: takenIn(pool) };
    if (isCut(pool) && rest.sold + rest.seats > capacity) throw conflict(cutUnderKept(rest));
  }
}
