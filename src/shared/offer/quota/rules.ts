import {
  addDays,
  countDays,
  covers,
  instantAt,
  overlap,
  weekdayOf,
  type DateRange,
} from '../../dates';
import type { ProductStatus } from '../products/enums';
import { contractTimeOf, retimedTo, type Retiming } from './retimings';
import type { Days, OpeningHours, QuotaContractFields, QuotaStrategy } from './schemas';

/** A package at a local date and start time. A whole day with opening hours has no time. */
export interface DepartureKey {
  packageId: string;
  date: string;
  time: string | null;
}

/** The package is null for the pool of all packages that share their quota. */
export type PoolKey = Omit<DepartureKey, 'packageId'> & { packageId: string | null };

/** A setting made in the calendar. Where a field is null, the contract applies. */
export interface Override {
  closed: boolean | null;
  capacity: number | null;
}

/** Everything that decides a product's departures. */
export interface QuotaPlan {
  packages: readonly { id: string; sharedQuota: boolean; status: ProductStatus }[];
  quotaContracts: readonly QuotaContractFields[];
  /** Keyed by `poolKey`. A closure is stored under its package, and a capacity under its pool. */
  overrides: ReadonlyMap<string, Override>;
  retimings: readonly Retiming[];
}

/** The seats that one or more packages draw on at a date and time. */
export interface PoolTerms extends PoolKey {
  strategy: QuotaStrategy;
  capacity: number | null;
}

export interface Slot {
  pool: PoolTerms;
  contract: QuotaContractFields;
  /** The departure's time in its contract, which differs if it was retimed. */
  contractTime: string | null;
  closed: boolean;
  hasOwnCapacity: boolean;
}

export function poolKey({ packageId, date, time }: PoolKey): string {
  return `${date} ${time} ${packageId}`;
}

export function dateInPoolKey(key: string): string {
  return key.slice(0, key.indexOf(' '));
}

function timesOf({ startTimes, openingHours }: QuotaContractFields): (string | null)[] {
  return openingHours ? [null] : startTimes;
}

function runningOn(plan: QuotaPlan, packageId: string, date: string): QuotaContractFields[] {
  return plan.quotaContracts.filter(
    (contract) =>
      contract.packageIds.includes(packageId) &&
      covers(contract, date) &&
      contract.weekdays.includes(weekdayOf(date)),
  );
}

/** On a given day the highest priority replaces all lower ones, start times included. */
function contractsOn(plan: QuotaPlan, packageId: string, date: string): QuotaContractFields[] {
  const running = runningOn(plan, packageId, date);
  if (running.length < 2) return running;
  const highest = Math.max(...running.map(({ priority }) => priority));
  return running.filter(({ priority }) => priority === highest);
}

/**
 * The contracts whose closed dates close a departure, outranked or not: a higher priority replaces
 * times and capacities, and reopens nothing. A contract closes its own times. Where all contracts of
 * one priority close the day, they close any other time too.
 */
export function closingContracts(plan: QuotaPlan, departure: DepartureKey): QuotaContractFields[] {
  const { packageId, date } = departure;
  const closes = ({ closedDates }: QuotaContractFields): boolean => closedDates.includes(date);
  if (!plan.quotaContracts.some(closes)) return [];
  const running = runningOn(plan, packageId, date);
  const time = contractTimeOf(plan.retimings, departure) ?? departure.time;
  return running.filter(
    (contract) =>
      closes(contract) &&
      (timesOf(contract).includes(time) ||
        running.filter(({ priority }) => priority === contract.priority).every(closes)),
  );
}

function timesOn(plan: QuotaPlan, packageId: string, date: string): (string | null)[] {
  const listed = contractsOn(plan, packageId, date).flatMap(timesOf);
  if (plan.retimings.length === 0) return listed.sort();
  // On a past day, a newer contract may list the time to which another departure was retimed. That
  // time is given only once.
  return listed
    .flatMap((time) => {
      const leaves = retimedTo(plan.retimings, { date, time }) ?? time;
      return contractTimeOf(plan.retimings, { date, time: leaves }) === time ? [leaves] : [];
    })
    .sort();
}

/** The times at which any package of the product leaves on a day, in order. */
export function startTimesOn(plan: QuotaPlan, date: string): string[] {
  const times = plan.packages.flatMap(({ id }) => timesOn(plan, id, date));
  return [...new Set(times.filter((time) => time !== null))].sort();
}

/** In order of date, package and time. It is lazy, so that a caller can stop at a limit. */
export function* departuresOf(
  plan: QuotaPlan,
  packageIds: readonly string[],
  { from, to }: Days,
): Generator<DepartureKey> {
  for (let day = 0, days = countDays(from, to); day < days; day++) {
    const date = addDays(from, day);
    for (const packageId of packageIds) {
      for (const time of timesOn(plan, packageId, date)) yield { packageId, date, time };
    }
  }
}

/**
 * The terms of one departure, if a contract has it. Where packages that share a pool are under
 * different contracts, capacities never add up: the highest priority counts, then the smallest. A
 * package that is not on sale does not affect the capacity of the packages that are.
 */
export function slotAt(plan: QuotaPlan, departure: DepartureKey): Slot | undefined {
  const { packageId, date, time } = departure;
  const contractTime = contractTimeOf(plan.retimings, departure);
  if (contractTime === undefined) return undefined;
  const contractOf = (id: string): QuotaContractFields[] =>
    contractsOn(plan, id, date).filter((each) => timesOf(each).includes(contractTime));
  const [contract] = contractOf(packageId);
  if (!contract) return undefined;

  const sharing = plan.packages.filter(({ sharedQuota }) => sharedQuota);
  const shared = sharing.some(({ id }) => id === packageId);
  const running = shared ? sharing.filter(({ id }) => contractOf(id).length > 0) : [];
  const published = running.filter(({ status }) => status === 'PUBLISHED');
  const deciding = (published.length > 0 ? published : running).flatMap(({ id }) => contractOf(id));
  const room = ({ capacity }: QuotaContractFields): number => capacity ?? Number.MAX_SAFE_INTEGER;
  const [{ strategy, capacity } = contract] = deciding.sort(
    (a, b) => b.priority - a.priority || room(a) - room(b) || a.strategy.localeCompare(b.strategy),
  );

  const overrideOf = (key: PoolKey): Override | undefined =>
    plan.overrides.size > 0 ? plan.overrides.get(poolKey(key)) : undefined;
  const pool = { strategy, capacity, packageId: shared ? null : packageId, date, time };
  const ownCapacity = overrideOf(pool)?.capacity ?? null;
  pool.capacity = ownCapacity ?? capacity;
  return {
    pool,
    contract,
    contractTime,
    closed: overrideOf(departure)?.closed ?? closingContracts(plan, departure).length > 0,
    hasOwnCapacity: ownCapacity !== null,
  };
}

export interface Timing {
  /** The start time, or the opening time of a whole-day departure. */
  startsAt: Date;
  /**
   * The start time, or the closing time of a whole-day departure. The cut-off counts back from
   * this.
   */
  lastEntryAt: Date;
}

export function timingOf(
  { date, time }: Omit<PoolKey, 'packageId'>,
  hours: OpeningHours | null,
  timeZone: string,
): Timing {
  const startsAt = instantAt(date, time ?? hours?.opens ?? '00:00', timeZone);
  if (!hours) return { startsAt, lastEntryAt: startsAt };
  return {
    startsAt,
    lastEntryAt: instantAt(
      hours.closes > hours.opens ? date : addDays(date, 1),
      hours.closes,
      timeZone,
    ),
  };
}

/** The date of a minute within a day's opening hours, which may go on past midnight. */
export function dateOfMinute(openingDate: string, hours: OpeningHours, time: string): string {
  const isPastMidnight = time < hours.opens && time <= hours.closes && hours.closes <= hours.opens;
  return isPastMidnight ? addDays(openingDate, 1) : openingDate;
}

/** The day whose opening hours include a date and time: that same day, or else the day before. */
export function openingDateOf(
  plan: QuotaPlan,
  { packageId, date, time }: DepartureKey,
  timeZone: string,
): string | null {
  if (time === null) return null;
  const moment = instantAt(date, time, timeZone);
  function includesIt(day: string): boolean {
    const hours = contractsOn(plan, packageId, day)[0]?.openingHours;
    if (!hours) return false;
    const { startsAt, lastEntryAt } = timingOf({ date: day, time: null }, hours, timeZone);
    return startsAt <= moment && moment <= lastEntryAt;
  }
  return [date, addDays(date, -1)].find(includesIt) ?? null;
}

/** A reservation's departure. One that is booked for a minute is on the whole day's departure. */
export function departureOf({
  packageId,
  date,
  time,
  openingDate,
}: DepartureKey & { openingDate: string | null }): DepartureKey {
  return openingDate ? { packageId, date: openingDate, time: null } : { packageId, date, time };
}

/** The first and last day on which two contracts would both claim one departure at equal rank. */
export function quotaTie(a: QuotaContractFields, b: QuotaContractFields): DateRange | undefined {
  const days = overlap(a, b);
  const sameTime =
    a.openingHours ?? b.openingHours ?? a.startTimes.some((time) => b.startTimes.includes(time));
  const competing =
    a.priority === b.priority && a.packageIds.some((id) => b.packageIds.includes(id)) && sameTime;
  if (!days || !competing) return undefined;

  const bothRun = (date: string): boolean =>
    covers(days, date) && [a, b].every(({ weekdays }) => weekdays.includes(weekdayOf(date)));
  const week = [0, 1, 2, 3, 4, 5, 6];
  const startDate = week.map((day) => addDays(days.startDate, day)).find(bothRun);
  const endDate = week.map((day) => addDays(days.endDate, -day)).find(bothRun);
  return startDate && endDate ? { startDate, endDate } : undefined;
}
