import { addDays, countDays } from '../../../../shared/dates';
import type { DashboardQuery } from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';

export function periodOf(tx: Transaction, { from, to = todayOf(tx) }: DashboardQuery): Days {
  return { from: from ?? addDays(to, -29), to };
}

/** As many days, just before. */
export function periodBefore({ from, to }: Days): Days {
  return { from: addDays(from, -countDays(from, to)), to: addDays(from, -1) };
}

/**
 * Divides the period into days. A longer period is divided into weeks, or into blocks of four
 * weeks.
 */
export function stepsOf({ from, to }: Days): Days[] {
  const length = countDays(from, to);
  const size = length <= 45 ? 1 : length <= 190 ? 7 : 28;
  return Array.from({ length: Math.ceil(length / size) }, (_, step) =>
    addDays(from, step * size),
  ).map((start) => ({ from: start, to: [addDays(start, size - 1), to].sort()[0] ?? to }));
}
