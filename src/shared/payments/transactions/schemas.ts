import { z } from 'zod';
import { listFields, named } from '../../api';
import { COLLECTORS, PAYMENT_METHODS, paymentInput } from '../../accounting/ledger/schemas';
import * as field from '../../fields';
import { sending } from '../../messaging/outbox/schemas';

export const TRANSACTION_KINDS = ['PAYMENT', 'REFUND'] as const;

/**
 * PENDING: the guest is on the gateway's page, or a refund is queued. SENT: a refund is with the
 * bank. UNKNOWN: the bank has not reported a result. WITHDRAWN: a refund was no longer due, and was
 * never made.
 */
export const TRANSACTION_STATUSES = [
  'PENDING',
  'SENT',
  'UNKNOWN',
  'SUCCEEDED',
  'FAILED',
  'WITHDRAWN',
] as const;

/** A refund that has failed is open too: it stays owed until a person settles it. */
export function isOpenRefund({ kind, status }: Pick<TransactionItem, 'kind' | 'status'>): boolean {
  return kind === 'REFUND' && status !== 'SUCCEEDED' && status !== 'WITHDRAWN';
}

export const TRANSACTION_PROBLEMS = [
  'DECLINED',
  'ABANDONED',
  'UNREACHABLE',
  'NO_ANSWER',
  'MISMATCH',
  'NOT_AUTHENTICATED',
  'NOT_SETTLED',
  'TEST_MONEY',
] as const;

export const TRANSACTION_ACTIONS = ['check', 'retry', 'settle', 'dismiss', 'reverse'] as const;
export type TransactionAction = (typeof TRANSACTION_ACTIONS)[number];

/**
 * A gateway's payment page expires after 30 minutes. A hold is extended so that it lasts longer.
 */
export const PAYMENT_MINUTES = 35;

export const TRANSACTION_SORTS = ['createdAt', 'amount'] as const;
export const transactionQuery = z.strictObject({
  ...listFields(TRANSACTION_SORTS, '-createdAt'),
  kind: z.enum(TRANSACTION_KINDS).optional(),
  status: z.enum(TRANSACTION_STATUSES).optional(),
  method: z.enum(PAYMENT_METHODS).optional(),
  isTask: z.stringbool().optional(),
  awaitsReversal: z.stringbool().optional(),
  organizationId: field.id.optional(),
  from: field.localDate
    .optional()
    .describe('In the platform’s time zone, as `to` is; both are included'),
  to: field.localDate.optional(),
});
export type TransactionQuery = z.output<typeof transactionQuery>;

export const transactionItem = z
  .object({
    id: field.id,
    kind: z.enum(TRANSACTION_KINDS),
    method: z.enum(PAYMENT_METHODS),
    collector: z.enum(COLLECTORS),
    status: z.enum(TRANSACTION_STATUSES),
    amount: z.int(),
    currency: field.currency.describe('The reservation’s'),
    reference: z.string().nullable(),
    organization: named,
    reservation: z.object({ id: field.id, reference: z.string(), name: z.string() }),
    isTask: z.boolean().describe('It waits for a person'),
    awaitsReversal: z.boolean().describe('It is a test payment that still counts as paid'),
    card: z
      .object({
        orderId: z.string().describe('As the bank knows it'),
        terminal: z.string(),
        isTest: z.boolean(),
        total: z.int().describe('On the card, with any surcharge'),
        currency: field.currency,
        surcharge: z.int(),
        rate: z.int().nullable(),
        instalments: z.int(),
        lastDigits: z.string().nullable(),
        voided: z.boolean(),
        problem: z.enum(TRANSACTION_PROBLEMS).nullable(),
        answer: z.string().nullable().describe('The gateway’s own words'),
      })
      .nullable(),
    actions: z.array(z.object({ name: z.enum(TRANSACTION_ACTIONS), needsReason: z.boolean() })),
    createdAt: field.instant,
    isTest: z.boolean().describe('It went through a test terminal'),
  })
  .meta({ id: 'Transaction' });
export type TransactionItem = z.output<typeof transactionItem>;

export const cardRefundInput = z.strictObject({
  amount: paymentInput.shape.amount,
  reason: field.line(),
});

export const paymentLinkInput = z.strictObject({
  send: z.boolean().default(true).describe('To the guest, by e-mail and SMS'),
});
export const paymentLink = z
  .object({ url: z.string(), sent: z.boolean().describe('Whether `sending` is QUEUED'), sending })
  .meta({ id: 'PaymentLink' });
