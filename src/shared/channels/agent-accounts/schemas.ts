import { z } from 'zod';
import { DESK_METHODS, paymentInput } from '../../accounting/ledger/schemas';
import { listFields, named } from '../../api';
import * as field from '../../fields';
import { MOST_SPREAD } from './spread';

/** In every reply, a positive amount is what the agent or reseller owes the supplier. */

export const HOLDER_KINDS = ['AGENT', 'PARTNER'] as const;
export const ENTRY_KINDS = ['TRANSFER', 'OPENING', 'CORRECTION', 'REVERSAL'] as const;
const LINE_KINDS = [
  ...ENTRY_KINDS,
  'COLLECTED',
  'HANDED_BACK',
  'COMMISSION',
  'SALE',
  'PAYMENT',
  'REFUND',
] as const;

/** By the days since the date of travel, or since an entry's date. */
export const AGES = ['notDue', 'upTo30', 'upTo60', 'upTo90', 'over90'] as const;
export type Age = (typeof AGES)[number];

const owed = z.int().describe('Positive if owed to the supplier, negative if owed by it');
export const inCurrency = z.strictObject({ currency: field.currency });

export const ACCOUNT_SORTS = ['name', 'amount'] as const;
export const accountQuery = z.strictObject({
  ...listFields(ACCOUNT_SORTS, '-amount'),
  kind: z.enum(HOLDER_KINDS).optional(),
  currency: field.currency.optional(),
  organizationId: field.id.optional(),
});
export type AccountQuery = z.output<typeof accountQuery>;

const holderFields = {
  id: field.id.describe('The agent’s, or the reseller’s connection’s'),
  name: z.string(),
  kind: z.enum(HOLDER_KINDS),
  organization: named,
};

export const accountBalance = z
  .object({
    ...holderFields,
    currency: field.currency,
    amount: owed,
    openDisputes: z.int(),
    confirmedMonth: z.string().nullable().describe('The latest that the agent has confirmed'),
  })
  .meta({ id: 'AgentAccountBalance' });
export type AccountBalance = z.output<typeof accountBalance>;

export const account = z
  .object({
    ...holderFields,
    balances: z.array(
      z.object({
        currency: field.currency,
        amount: owed,
        ageing: z
          .object({
            notDue: z.int(),
            upTo30: z.int(),
            upTo60: z.int(),
            upTo90: z.int(),
            over90: z.int(),
          })
          .describe('What is owed and not yet settled'),
        credit: z.int().describe('Not yet set against a debt. `amount` is the ageing less this.'),
        creditLimit: z.int().nullable(),
        openDisputes: z.int(),
      }),
    ),
  })
  .meta({ id: 'AgentAccount' });
export type Account = z.output<typeof account>;

const reservation = z
  .object({
    id: field.id,
    reference: z.string(),
    name: z.string(),
    date: z.iso.date(),
    ticket: z.string().nullable().describe('The agent’s or the reseller’s own number'),
  })
  .nullable();

export const lineQuery = z.strictObject({
  ...listFields(['date'], '-date'),
  ...inCurrency.shape,
  month: field.month.optional(),
});
export type LineQuery = z.output<typeof lineQuery>;

export const accountLine = z
  .object({
    id: z.int(),
    date: z.iso.date(),
    month: z.string().describe('Of its statement'),
    kind: z.enum(LINE_KINDS),
    reservation,
    takenOffId: field.id
      .nullable()
      .describe('The reservation’s, if a correction has taken it off this account'),
    entryId: field.id.nullable().describe('Set on what staff entered on the account'),
    method: z.enum(DESK_METHODS).nullable(),
    reference: z.string().nullable(),
    note: z.string().nullable(),
    authorName: z.string().nullable(),
    amount: owed,
    runningBalance: z.int(),
    currency: field.currency,
    isReversed: z.boolean(),
    isDisputed: z.boolean().describe('The supplier has yet to answer'),
    isConfirmed: z.boolean(),
  })
  .meta({ id: 'AgentAccountLine' });
export type AccountLine = z.output<typeof accountLine>;

export const itemQuery = z.strictObject({ ...listFields(['date'], 'date'), ...inCurrency.shape });
export type ItemQuery = z.output<typeof itemQuery>;

export const openItem = z
  .object({
    id: field.id.describe('The reservation’s or the entry’s'),
    date: z.iso.date(),
    kind: z.enum(['RESERVATION', ...ENTRY_KINDS]),
    reservation,
    reference: z.string().nullable(),
    note: z.string().nullable(),
    total: owed,
    balance: z.int().describe('The part of `total` that is not yet settled'),
    currency: field.currency,
  })
  .meta({ id: 'AgentAccountItem' });
export type OpenItem = z.output<typeof openItem>;

const amount = paymentInput.shape.amount.describe('In minor units');
const pastDate = field.localDate.optional().describe('By default today, and never later');

export const spreadInput = z.strictObject({
  ...inCurrency.shape,
  items: z
    .array(z.strictObject({ id: field.id, amount }))
    .max(MOST_SPREAD)
    .optional()
    .describe('How much of each open item to settle. Left out, the oldest are settled first.'),
  preview: z
    .string()
    .max(100)
    .optional()
    .describe('A preview’s `digest`. If given, any other result is refused.'),
});
export type SpreadInput = z.output<typeof spreadInput>;

const DIRECTIONS = ['IN', 'OUT'] as const;
const direction = z.enum(DIRECTIONS).describe('IN is paid to the supplier, and OUT by it');

export const transferInput = spreadInput.extend({
  direction,
  amount,
  method: z.enum(DESK_METHODS),
  date: pastDate,
  reference: field.optionalLine(100).describe('The bank’s or receipt’s number, taken once'),
  note: field.optionalLine(),
});
export type TransferInput = z.output<typeof transferInput>;

export const previewInput = spreadInput
  .omit({ preview: true })
  .extend({ transfer: z.strictObject({ direction, amount }).optional() });
export type PreviewInput = z.output<typeof previewInput>;

export const spreadPreview = z
  .object({
    items: z.array(openItem.extend({ settled: z.int(), left: z.int() })),
    remainder: z.int().describe('The part of the transfer that is not spread'),
    balanceAfter: z.int(),
    digest: z.string(),
  })
  .meta({ id: 'SpreadPreview' });
export type SpreadPreview = z.output<typeof spreadPreview>;

const SIDES = ['DEBIT', 'CREDIT'] as const;
const side = z.enum(SIDES).describe('DEBIT raises what is owed to the supplier');

export const adjustmentInput = z.strictObject({
  ...inCurrency.shape,
  kind: z.enum(['OPENING', 'CORRECTION']),
  side,
  amount,
  date: pastDate,
  reason: field.line(),
});
export type AdjustmentInput = z.output<typeof adjustmentInput>;

export const reasonInput = z.strictObject({ reason: field.line() });

export const accountEntry = z
  .object({
    id: field.id,
    kind: z.enum(ENTRY_KINDS),
    amount: owed,
    currency: field.currency,
    date: z.iso.date(),
    method: z.enum(DESK_METHODS).nullable(),
    reference: z.string().nullable(),
    note: z.string().nullable(),
  })
  .meta({ id: 'AgentAccountEntry' });

const STATEMENT_STATUSES = ['RUNNING', 'ENDED', 'DISPUTED', 'CONFIRMED'] as const;

export const accountStatement = z
  .object({
    month: z.string(),
    currency: field.currency,
    opening: owed,
    debits: z.int(),
    credits: z.int(),
    closing: owed,
    status: z.enum(STATEMENT_STATUSES),
    confirmedBy: z.string().nullable(),
    confirmedAt: field.instant.nullable(),
    version: z.int().describe('Rises with each line in this month or an earlier one'),
  })
  .meta({ id: 'AgentStatement' });
export type AccountStatement = z.output<typeof accountStatement>;

export const confirmationInput = inCurrency.extend({ version: field.version });

export const disputeInput = inCurrency.extend({
  lineId: z.int().min(1),
  reason: field.line({ max: 500 }),
});
export type DisputeInput = z.output<typeof disputeInput>;

export const answerInput = z.strictObject({
  answer: field.line({ max: 500 }),
  correction: z.strictObject({ side, amount }).optional().describe('Its reason is the answer'),
});
export type AnswerInput = z.output<typeof answerInput>;

export const unreadAnswer = z
  .object({
    id: field.id.describe('The dispute’s'),
    currency: field.currency,
    reason: z.string(),
    answer: z.string(),
    correction: owed.nullable(),
  })
  .meta({ id: 'AgentAnswer' });
export type UnreadAnswer = z.output<typeof unreadAnswer>;

export const disputeQuery = z.strictObject({
  ...listFields(['createdAt'], '-createdAt'),
  ...inCurrency.shape,
});
export type DisputeQuery = z.output<typeof disputeQuery>;

export const dispute = z
  .object({
    id: field.id,
    createdAt: field.instant,
    authorName: z.string(),
    lineId: z.int(),
    kind: accountLine.shape.kind,
    reservation,
    amount: owed,
    currency: field.currency,
    reason: z.string(),
    answer: z.string().nullable(),
    answeredBy: z.string().nullable(),
    correction: z.int().nullable(),
  })
  .meta({ id: 'AgentDispute' });
export type Dispute = z.output<typeof dispute>;
