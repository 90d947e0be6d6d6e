import { z } from 'zod';
import { listFields, named } from '../../api';
import * as field from '../../fields';
import { CURRENCIES } from '../../money';

/** CARRIED: the statement's total was negative, and was carried into the next statement. */
export const STATEMENT_STATUSES = ['OPEN', 'CLOSED', 'PAID', 'CARRIED'] as const;

export const STATEMENT_LINES = [
  'CARRIED',
  'SALES',
  'COMMISSION',
  'FEE',
  'WITHHOLDING',
  'WEBSITE_SALES',
  'CORRECTIONS',
  'TEST_PAYMENTS',
  'SUPPLIER_COLLECTED',
  'PLANS',
] as const;
export type StatementLine = (typeof STATEMENT_LINES)[number];

export const month = z
  .string()
  .regex(/^(19|20)\d\d-(0[1-9]|1[0-2])$/)
  .describe('As YYYY-MM');

export const STATEMENT_SORTS = ['month', 'organization'] as const;
export const statementQuery = z.strictObject({
  ...listFields(STATEMENT_SORTS, '-month'),
  organizationId: field.id.optional(),
  month: month.optional(),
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
    actions: z.array(z.enum(['close', 'reverse-test-payments', 'pay'])),
  })
  .meta({ id: 'StatementItem' });
export type StatementItem = z.output<typeof statementItem>;

export const statement = statementItem
  .extend({
    iban: z.string().nullable(),
    lines: z.array(z.object({ line: z.enum(STATEMENT_LINES), amount: z.int(), count: z.int() })),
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
    name: z.string().describe('The product or the SaaS package'),
    date: z.iso.date().describe('Of travel, or of the charge'),
    amount: z.int(),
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

export const closingAllInput = z.strictObject({
  expected: z
    .array(z.strictObject({ id: field.id, total: z.int() }))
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
