import type { Currency } from './money';

/** What the totals of lists add up. */
export const TOTAL_FIGURES = {
  total: 'The rows’ amounts',
  charged: 'The rows’ `charged`. A cancelled reservation counts for its cancellation charge.',
  paid: 'What has been paid and is not going back',
  due: 'The balances above zero',
  refundDue: 'The balances below zero, as a positive amount',
  agentCommission: 'What agents earn',
  received: 'Payments that succeeded',
  refunded: 'Refunds that succeeded',
  net: 'What came in, less what went out',
  refunding: 'Refunds that are still owed: queued, with the bank, or failed',
  carried: 'The part of `total` that is a debt carried from an earlier month',
  takings: 'The drawers’ takings',
  expenses: 'The drawers’ expenses',
  expected: 'What the drawers should hold, or should have held when they were counted',
  difference: 'What the counts found too much, or too little',
  cashIn: 'Cash that entered the drawer',
  cashOut: 'Cash that left it, as a positive amount',
  owed: 'What is owed to the supplier',
  owing: 'What the supplier owes, as a positive amount',
} as const;
export type TotalFigure = keyof typeof TOTAL_FIGURES;

/** The sums of a list's rows in one currency. */
export type Total<Figure extends TotalFigure> = { currency: Currency; count: number } & Record<
  Figure,
  number
>;
