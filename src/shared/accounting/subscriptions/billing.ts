import { addDays, addMonths, countDays } from '../../dates';
import { scale, sumOf } from '../../money';
import type { Plan } from '../../suppliers/plans/schemas';

const MONTHS = { MONTHLY: 1, YEARLY: 12 };

/** A subscription, with its start and end as days in the platform's time zone. */
export interface Billable {
  /** For one period: the price times the quantity. */
  amount: number;
  period: Plan['period'];
  firstDay: string;
  /**
   * The day on which the subscription was ended. That day is not charged, since it belongs to the
   * subscription that follows.
   */
  endDay: string | null;
  /** False while the organization has never been approved. */
  isBilled: boolean;
  periodsCharged: number;
  credited: number | null;
}

/** A charge, or with a negative amount a credit, for an inclusive range of days. */
export interface Due {
  from: string;
  /** Null for a package that is paid once. */
  to: string | null;
  amount: number;
}

export interface Settlement extends Pick<Billable, 'periodsCharged' | 'credited'> {
  dues: Due[];
}

/**
 * Each period is counted from the first day, so that a subscription that starts on the 31st returns
 * to the 31st after February.
 */
function periodOf({ firstDay, period, amount }: Billable, number: number): Due {
  if (period === 'ONCE') return { from: firstDay, to: null, amount };
  const startOf = (index: number): string => addMonths(firstDay, index * MONTHS[period]);
  return { from: startOf(number), to: addDays(startOf(number + 1), -1), amount };
}

function unusedPart({ from, to, amount }: Due, endDay: string): Due[] {
  if (to === null || to < endDay) return [];
  const first = from > endDay ? from : endDay;
  const credit = scale(amount, countDays(first, to), countDays(from, to));
  return credit > 0 ? [{ from: first, to, amount: -credit }] : [];
}

/**
 * The charges and credits still to be posted for the days before `today`. Each period that has
 * begun is charged in advance, and unused days are credited once the subscription has ended.
 * Nothing is posted on the day it arises, so a mistake can be undone that day at no cost.
 */
export function settle(billable: Billable, today: string): Settlement {
  const { amount, period, endDay, isBilled, credited } = billable;
  const periods = (count: number): Due[] =>
    Array.from({ length: count }, (_, number) => periodOf(billable, number));

  if (!isBilled) {
    const dues = periods(billable.periodsCharged).map((due) => ({ ...due, amount: -amount }));
    return { dues, periodsCharged: 0, credited };
  }

  const hasEnded = endDay !== null && endDay < today;
  const most = period === 'ONCE' ? 1 : Infinity;
  let { periodsCharged } = billable;
  const dues: Due[] = [];
  while (amount > 0 && periodsCharged < most) {
    const next = periodOf(billable, periodsCharged);
    if (next.from >= (hasEnded ? endDay : today)) break;
    dues.push(next);
    periodsCharged++;
  }
  if (!hasEnded || credited !== null) return { dues, periodsCharged, credited };

  const credits = periods(periodsCharged).flatMap((due) => unusedPart(due, endDay));
  return {
    dues: [...dues, ...credits],
    periodsCharged,
    credited: sumOf(credits.map((credit) => -credit.amount)),
  };
}

/**
 * How a change made today alters what is posted tomorrow. A charge or credit that the change
 * prevents is listed with its sign reversed.
 */
export function effectOf(before: Billable | undefined, after: Billable, today: string): Due[] {
  const tomorrow = addDays(today, 1);
  const was = before ? settle(before, tomorrow).dues : [];
  const is = settle(after, tomorrow).dues;
  const without = (dues: Due[], others: Due[]): Due[] =>
    dues.filter(
      (due) => !others.some(({ from, amount }) => from === due.from && amount === due.amount),
    );
  return [...without(was, is).map((due) => ({ ...due, amount: -due.amount })), ...without(is, was)];
}
