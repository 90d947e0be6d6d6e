import { z } from 'zod';
import { STATEMENT_STATUSES } from '../../accounting/statements/schemas';
import * as field from '../../fields';
import { discounts } from '../../accounting/ledger/discounts';

/** Added to the sales by day of sale, these give the sales by month of travel. */
const TIMING_LINES = ['SOLD_FOR_OTHER_MONTHS', 'SOLD_IN_OTHER_MONTHS', 'MOVED'] as const;

/** Added to the sales by month of travel, these give the statements' total. */
export const SETTLEMENT_LINES = [
  'SUPPLIER_COLLECTED',
  'AGENT_COLLECTED',
  'UNPAID',
  'COMMISSION',
  'FEE',
  'WITHHOLDING',
  'PLANS',
  'ADJUSTMENTS',
  'CARRIED',
] as const;
export type SettlementLine = (typeof SETTLEMENT_LINES)[number];

export const reconciliationQuery = z.strictObject({
  month: field.month,
  currency: field.currency,
  organizationId: field.id.optional(),
});
export type ReconciliationQuery = z.output<typeof reconciliationQuery>;

export const reconciliation = z
  .object({
    bySaleDay: z.int().describe('The month’s net sales, as on the dashboard'),
    timing: z.array(
      z.object({
        line: z.enum(TIMING_LINES),
        month: z.string().nullable().describe('The other month'),
        amount: z.int(),
      }),
    ),
    byTravelMonth: z.int().describe('`bySaleDay` and `timing` together'),
    settlement: z.array(z.object({ line: z.enum(SETTLEMENT_LINES), amount: z.int() })),
    discounts: discounts.describe('In `byTravelMonth`. They are no step towards the total.'),
    total: z.int().describe('Of the month’s statements, as they are stored and shown'),
    difference: z
      .int()
      .describe('`total` less `byTravelMonth` and `settlement`. Anything but 0 is a fault.'),
    statements: z.array(
      z.object({ status: z.enum(STATEMENT_STATUSES), count: z.int(), total: z.int() }),
    ),
    days: z.array(
      z.object({
        date: z.iso.date(),
        netSales: z.int(),
        ownMonth: z.int().describe('The part that is in this month’s statements'),
      }),
    ),
  })
  .meta({ id: 'Reconciliation' });
export type Reconciliation = z.output<typeof reconciliation>;
