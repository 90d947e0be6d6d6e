import { minuteOfDay } from '../../dates';
import type { When } from './when';

/**
 * A departure that leaves at another time than its contracts say, on one day and for all of its
 * product's packages. Pools, closures and reservations have the new time. Contracts, rates and
 * allotments still know the departure by its contracts' time.
 */
export interface Retiming {
  date: string;
  time: string;
  /** The contracts' time. */
  movedFrom: string;
}

/** Where the departure that contracts have at this time was moved to, if it was. */
export function retimedTo(
  retimings: readonly Retiming[],
  { date, time }: When,
): string | undefined {
  return retimings.find((each) => each.date === date && each.movedFrom === time)?.time;
}

/** The contracts' time of a departure. Undefined for a time whose departure has moved away. */
export function contractTimeOf(
  retimings: readonly Retiming[],
  departure: When,
): string | null | undefined {
  const { date, time } = departure;
  if (retimings.length === 0) return time;
  const here = retimings.find((each) => each.date === date && each.time === time);
  if (here) return here.movedFrom;
  return retimedTo(retimings, departure) ? undefined : time;
}

/**
 * One day's retimings once its contracts' times have changed from `before` to `after`, both sorted.
 * A retimed departure stays where it is, and stands in for the time that replaces its own: paired in
 * order if as many times were added as removed, and otherwise the nearest. `movedFrom` is null where
 * the contracts now have its very time, or nothing in its place.
 */
export function carriedRetimings(
  retimings: readonly Retiming[],
  before: readonly string[],
  after: readonly string[],
): (Omit<Retiming, 'movedFrom'> & { movedFrom: string | null })[] {
  const isAdopted = ({ time, movedFrom }: Retiming): boolean =>
    !after.includes(movedFrom) && after.includes(time) && !before.includes(time);
  const adopted = retimings.filter(isAdopted);
  const gone = before.filter(
    (time) => !after.includes(time) && !adopted.some(({ movedFrom }) => movedFrom === time),
  );
  const come = after.filter(
    (time) => !before.includes(time) && !adopted.some((each) => each.time === time),
  );
  const free = new Set(come);

  function successorOf(time: string): string | null {
    const distance = (other: string): number => Math.abs(minuteOfDay(other) - minuteOfDay(time));
    const successor =
      gone.length === come.length
        ? come[gone.indexOf(time)]
        : [...free].sort((a, b) => distance(a) - distance(b))[0];
    return successor && free.delete(successor) ? successor : null;
  }
  return retimings.map((retiming) => {
    if (after.includes(retiming.movedFrom)) return retiming;
    const successor = isAdopted(retiming) ? null : successorOf(retiming.movedFrom);
    return { ...retiming, movedFrom: successor === retiming.time ? null : successor };
  });
}
