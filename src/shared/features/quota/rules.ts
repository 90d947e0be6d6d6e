import { addDays, covers, overlap, weekdayOf, type DateRange } from '../../dates';
import type { QuotaContractFields, QuotaStrategy } from './schemas';

/** All that decides a product's departures. */
export interface QuotaPlan {
  packages: readonly { id: string; sharedQuota: boolean }[];
  quotaContracts: readonly QuotaContractFields[];
}

/** The seats that one or more packages draw on at a date and time. */
export interface PoolTerms {
  /** Null for the pool of all packages that share their quota. */
  packageId: string | null;
  date: string;
  time: string;
  strategy: QuotaStrategy;
  capacity: number | null;
}

export interface Slot {
  pool: PoolTerms;
  cutoffMinutes: number;
  closed: boolean;
}

/** On a given day the highest priority replaces all lower ones, start times included. */
function contractsOn(plan: QuotaPlan, packageId: string, date: string): QuotaContractFields[] {
  const running = plan.quotaContracts.filter(
    (contract) =>
      contract.packageIds.includes(packageId) &&
      covers(contract, date) &&
      contract.weekdays.includes(weekdayOf(date)),
  );
  const highest = Math.max(...running.map(({ priority }) => priority));
  return running.filter(({ priority }) => priority === highest);
}

export function startTimesOn(plan: QuotaPlan, packageId: string, date: string): string[] {
  return contractsOn(plan, packageId, date)
    .flatMap(({ startTimes }) => startTimes)
    .sort();
}

/**
 * The terms of one departure, if a contract has it. Where packages that share a pool are under
 * different contracts, capacities never add up: the highest priority counts, then the smallest.
 */
export function slotAt(
  plan: QuotaPlan,
  { packageId, date, time }: { packageId: string; date: string; time: string },
): Slot | undefined {
  const contractOf = (id: string): QuotaContractFields[] =>
    contractsOn(plan, id, date).filter(({ startTimes }) => startTimes.includes(time));
  const [own] = contractOf(packageId);
  if (!own) return undefined;

  const sharing = plan.packages.filter(({ sharedQuota }) => sharedQuota).map(({ id }) => id);
  const shared = sharing.includes(packageId);
  const room = ({ capacity }: QuotaContractFields): number => capacity ?? Number.MAX_SAFE_INTEGER;
  const [{ strategy, capacity } = own] = (shared ? sharing.flatMap(contractOf) : []).sort(
    (a, b) => b.priority - a.priority || room(a) - room(b) || a.strategy.localeCompare(b.strategy),
  );

  return {
    pool: { packageId: shared ? null : packageId, date, time, strategy, capacity },
    cutoffMinutes: own.cutoffMinutes,
    closed: own.closedDates.includes(date),
  };
}

/** The first and last day on which two contracts would both claim one departure at equal rank. */
export function quotaTie(a: QuotaContractFields, b: QuotaContractFields): DateRange | undefined {
  const days = overlap(a, b);
  const competing =
    a.priority === b.priority &&
    a.packageIds.some((id) => b.packageIds.includes(id)) &&
    a.startTimes.some((time) => b.startTimes.includes(time));
  if (!days || !competing) return undefined;

  const bothRun = (date: string): boolean =>
    covers(days, date) && [a, b].every(({ weekdays }) => weekdays.includes(weekdayOf(date)));
  const week = [0, 1, 2, 3, 4, 5, 6];
  const startDate = week.map((day) => addDays(days.startDate, day)).find(bothRun);
  const endDate = week.map((day) => addDays(days.endDate, -day)).find(bothRun);
  return startDate && endDate ? { startDate, endDate } : undefined;
}

export function poolKey({
  packageId,
  date,
  time,
}: Pick<PoolTerms, 'packageId' | 'date' | 'time'>): string {
  return `${date} ${time} ${packageId ?? 'shared'}`;
}
