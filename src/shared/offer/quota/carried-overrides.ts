import { minuteOfDay } from '../../dates';
import {
  closingContracts,
  departuresOf,
  poolKey,
  slotAt,
  type DepartureKey,
  type Override,
  type PoolKey,
  type QuotaPlan,
} from './rules';

type Carried = PoolKey & Partial<Override>;

function minutesOf({ time }: DepartureKey): number {
  return time ? minuteOfDay(time) : 0;
}

/**
 * The removed departure that a new one replaces. If as many were added as removed, they are paired
 * in order. Otherwise the nearest in time is chosen.
 */
function predecessor(
  gone: DepartureKey[],
  come: DepartureKey[],
  of: DepartureKey,
): DepartureKey | undefined {
  if (gone.length === come.length) return gone[come.indexOf(of)];
  const distance = (each: DepartureKey): number => Math.abs(minutesOf(each) - minutesOf(of));
  return gone.toSorted((a, b) => distance(a) - distance(b))[0];
}

/**
 * Carries one day's calendar settings over to the departures that a change of contracts creates. A
 * departure that replaces another inherits its closure and capacity, and a day on which every
 * departure was closed stays closed. A departure that was reopened closes again if the change adds
 * its day to a contract's closed dates.
 */
export function carriedOverrides(before: QuotaPlan, after: QuotaPlan, date: string): Carried[] {
  const packageIds = after.packages.map(({ id }) => id);
  const on = (plan: QuotaPlan): DepartureKey[] => [
    ...departuresOf(plan, packageIds, { from: date, to: date }),
  ];
  const [former, present] = [on(before), on(after)];
  const gone = former.filter((each) => !slotAt(after, each));
  const come = present.filter((each) => !slotAt(before, each));
  const overrideOf = (key: PoolKey): Override | undefined => before.overrides.get(poolKey(key));
  const formerPools = new Set(
    former.flatMap((each) => slotAt(before, each)?.pool ?? []).map(poolKey),
  );

  /** `was` is the departure before the change, and `is` the one that stands for it afterwards. */
  function closureOf(was: DepartureKey, is: DepartureKey): boolean | null {
    const closed = overrideOf(was)?.closed ?? null;
    const isClosedAnew = closingContracts(after, is).length > closingContracts(before, was).length;
    return closed === false && isClosedAnew ? null : closed;
  }
  const closedAgain = present
    .filter((each) => overrideOf(each)?.closed === false && closureOf(each, each) === null)
    .map((each) => ({ ...each, closed: null }));

  const carried = come.flatMap((departure): Carried[] => {
    const ofItsPackage = ({ packageId }: DepartureKey): boolean =>
      packageId === departure.packageId;
    const replaced = predecessor(gone.filter(ofItsPackage), come.filter(ofItsPackage), departure);
    const [old, slot] = [replaced && slotAt(before, replaced), slotAt(after, departure)];
    if (!replaced || !old || !slot) {
      const siblings = former.some(ofItsPackage) ? former.filter(ofItsPackage) : former;
      const wasClosed =
        siblings.some((each) => overrideOf(each)?.closed) &&
        siblings.every((each) => slotAt(before, each)?.closed);
      return wasClosed ? [{ ...departure, closed: true }] : [];
    }

    // Nulls are written too, to clear any override left by an earlier departure at that time.
    const closure = { ...departure, closed: closureOf(replaced, departure) };
    const capacity = overrideOf(old.pool)?.capacity ?? null;
    // If other packages already use the pool, its capacity may be lowered but never raised.
    const mayCarry =
      !formerPools.has(poolKey(slot.pool)) ||
      (capacity !== null && capacity < (slot.pool.capacity ?? Infinity));
    return mayCarry
      ? [closure, { ...departure, packageId: slot.pool.packageId, capacity }]
      : [closure];
  });
  return [...closedAgain, ...carried];
}
