import { z } from 'zod';
import { listFields, named } from '../../api';
import * as field from '../../fields';
import { longList } from '../../long-list';
import { fixedMessage } from '../../message';
import { CURRENCIES, MAX_AMOUNT } from '../../money';
import { OBSTACLES, PAYOUT_STATUSES } from '../payouts/enums';
import { discounts } from '../ledger/discounts';

/** CARRIED: the statement's total was negative, and was carried into the next statement. */
export const STATEMENT_STATUSES = ['OPEN', 'CLOSED', 'PAID', 'CARRIED'] as const;

export const STATEMENT_LINES = [
  'CARRIED',
  'SALES',
  'PLATFORM_CODES',
  'COMMISSION',
  'FEE',
  'WITHHOLDING',
  'WEBSITE_SALES',
  'CORRECTIONS',
  'TEST_PAYMENTS',
  'SUPPLIER_COLLECTED',
  'PLANS',
  'ADJUSTMENTS',
] as const;
export type StatementLine = (typeof STATEMENT_LINES)[number];

export const STATEMENT_SORTS = ['month', 'organization'] as const;
export const statementQuery = z.strictObject({
  ...listFields(STATEMENT_SORTS, '-month'),
  organizationId: field.id.optional(),
  month: field.month.optional(),
  currency: field.currency.optional(),
  status: z.enum(STATEMENT_STATUSES).optional(),
  due: z
    .enum(['CLOSE', 'PAY'])
    .optional()
    .describe('Open although its month is over, or closed with a payout to make'),
});
export type StatementQuery = z.output<typeof statementQuery>;

export const statementItem = z
  .object({
    id: field.id,
    organization: named,
    month: z.string(),
    currency: field.currency,
    status: z.enum(STATEMENT_STATUSES),
    total: z.int().describe('What the platform owes. If negative, it is owed the other way.'),
    isHeld: z.boolean().describe('Payouts to a banned organization are held'),
    closedAt: field.instant.nullable(),
    paidAt: field.instant.nullable(),
    bankReference: z.string().nullable(),
    hasTestPayments: z.boolean().describe('It cannot be paid until they are reversed'),
    obstacle: z.enum(OBSTACLES).nullable().describe('Why it cannot be paid out now'),
    actions: z.array(z.enum(['close', 'reverse-test-payments', 'pay'])),
  })
  .meta({ id: 'StatementItem' });
export type StatementItem = z.output<typeof statementItem>;

export const statement = statementItem
  .extend({
    iban: z.string().nullable().describe('The one that was paid, or else the organization’s'),
    payout: z
      .object({
        runId: field.id,
        reference: z.string(),
        status: z.enum(PAYOUT_STATUSES),
        reason: z.string().nullable().describe('Why the bank did not pay'),
      })
      .nullable()
      .describe('Its row in a payout run'),
    lines: z.array(z.object({ line: z.enum(STATEMENT_LINES), amount: z.int(), count: z.int() })),
    discounts: discounts.describe('Of the reservations in it. These are not added to the lines.'),
  })
  .meta({ id: 'Statement' });
export type Statement = z.output<typeof statement>;

export const entryQuery = z.strictObject({
  ...listFields(['date', 'amount'], 'date'),
  line: z.enum(STATEMENT_LINES).optional(),
});
export type EntryQuery = z.output<typeof entryQuery>;

export const statementEntry = z
  .object({
    id: z.string(),
    line: z.enum(STATEMENT_LINES),
    reservationId: field.id.nullable(),
    reference: z.string().nullable(),
    name: z.string().describe('The product, the SaaS package or the adjustment’s reason'),
    date: z.iso.date().describe('Of travel, or of the charge or adjustment'),
    amount: z.int(),
    promoCode: z
      .object({ code: z.string(), fundedBy: z.enum(['SUPPLIER', 'PLATFORM']) })
      .nullable(),
    hasTestPayments: z.boolean().describe('The statement counts test money for this reservation'),
  })
  .meta({ id: 'StatementEntry' });
export type StatementEntry = z.output<typeof statementEntry>;

export const closingInput = z.strictObject({
  expectedTotal: z.int().optional().describe('If given, the call is refused once `total` differs'),
});

/** The open statements of past months in one currency. */
export const dueSum = z.strictObject({ currency: field.currency, count: z.int(), total: z.int() });
export type DueSum = z.output<typeof dueSum>;

export const dueQuery = z.strictObject({
  month: field.month.optional().describe('As YYYY-MM. Later months are left open.'),
});

export const closingAllInput = dueQuery.extend({
  expected: longList(z.strictObject({ id: field.id, total: z.int() }))
    .max(5000)
    .default([])
    .describe('Nothing is closed if one of these statements is open with another total'),
  expectedSums: z
    .array(dueSum)
    .max(CURRENCIES.length)
    .optional()
    .describe('If given, nothing is closed once `GET /statements/due` gives other items'),
});
export type ClosingAllInput = z.output<typeof closingAllInput>;

const isZero = fixedMessage('zero_amount', {
  en: 'An adjustment cannot be zero',
  tr: 'Düzeltme tutarı sıfır olamaz',
});

export const adjustmentInput = z.strictObject({
  organizationId: field.id,
  currency: field.currency,
  month: field.month
    .optional()
    .describe('As YYYY-MM. It must be open. If left out, it is this month.'),
  amount: z
    .int()
    .min(-MAX_AMOUNT)
    .max(MAX_AMOUNT)
    .refine((amount) => amount !== 0, field.saying(isZero))
    .describe('In minor units. Positive if it raises what the platform owes.'),
  reason: field.line(),
});
export type AdjustmentInput = z.output<typeof adjustmentInput>;

export const payoutInput = closingInput.extend({
  expectedIban: z
    .string()
    .max(50)
    .nullable()
    .optional()
    .describe('If given, the call is refused once `iban` differs'),
  bankReference: field.line({ max: 100 }),
  sharesTransfer: z
    .boolean()
    .default(false)
    .describe(
      'One transfer paid this statement and another of the organization, so both have its reference',
    ),
});
