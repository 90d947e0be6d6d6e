import {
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
  const [hours = 0, minutes = 0] = time?.split(':').map(Number) ?? [];
  return hours * 60 + minutes;
}

function nearest(among: DepartureKey[], to: DepartureKey): DepartureKey | undefined {
  const distance = (each: DepartureKey): number => Math.abs(minutesOf(each) - minutesOf(to));
  return among.toSorted((a, b) => distance(a) - distance(b))[0];
}

/**
 * What was set in the calendar for one day, for the departures that a change of contracts brings.
 * One that takes another's place inherits its closure and capacity, and a day that was closed
 * throughout stays closed.
 */
export function carriedOverrides(before: QuotaPlan, after: QuotaPlan, date: string): Carried[] {
  const packageIds = after.packages.map(({ id }) => id);
  const on = (plan: QuotaPlan): DepartureKey[] => [
    ...departuresOf(plan, packageIds, { from: date, to: date }),
  ];
  const [former, present] = [on(before), on(after)];
  const gone = former.filter((each) => !slotAt(after, each));
  const wasClosed = (each: DepartureKey): boolean =>
    before.overrides.get(poolKey(each))?.closed === true;

  return present
    .filter((each) => !slotAt(before, each))
    .flatMap((departure) => {
      const ofItsPackage = ({ packageId }: DepartureKey): boolean =>
        packageId === departure.packageId;
      const replaced = nearest(gone.filter(ofItsPackage), departure);
      const siblings = former.some(ofItsPackage) ? former.filter(ofItsPackage) : former;
      const models = replaced ? [replaced] : siblings;
      const carried: Carried[] = [];
      if (models.length > 0 && models.every(wasClosed))
        carried.push({ ...departure, closed: true });

      const old = replaced && slotAt(before, replaced);
      const slot = slotAt(after, departure);
      if (old?.hasOwnCapacity && slot && !slot.hasOwnCapacity) {
        carried.push({ ...departure, packageId: slot.pool.packageId, capacity: old.pool.capacity });
      }
      return carried;
    });
}
