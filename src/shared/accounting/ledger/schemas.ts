import { z } from 'zod';
import { BUYERS } from '../../buyers';
import * as field from '../../fields';
import { MAX_AMOUNT } from '../../money';
import { MAX_GUESTS } from '../../offer/products/enums';
import { tender } from './tender';

/** Money that the supplier takes by itself, and then records. */
export const DESK_METHODS = ['CASH', 'TRANSFER', 'TERMINAL'] as const;
export const PAYMENT_METHODS = [...DESK_METHODS, 'ONLINE', 'AGENT', 'ACCOUNT'] as const;
export const COLLECTORS = ['SUPPLIER', 'PLATFORM', 'AGENT'] as const;
export const DEBTORS = [...BUYERS, 'AGENT'] as const;

export const paymentInput = z.strictObject({
  method: z.enum(DESK_METHODS),
  amount: z
    .int()
    .min(1)
    .max(MAX_AMOUNT * MAX_GUESTS)
    .describe('In minor units of the reservation’s currency'),
  reference: field
    .optionalLine(100)
    .describe('A receipt or transfer number, which a reservation takes once'),
});

export const refundInput = paymentInput.extend({
  lowersPrice: z
    .boolean()
    .default(true)
    .describe(
      'For any part beyond what is due. False corrects a payment recorded by mistake, and opens the balance again.',
    ),
  expectedBalance: z
    .int()
    .optional()
    .describe(
      'The reservation’s `balance`, which decides what is beyond what is due. If it differs now, nothing is done.',
    ),
});

export const writeOffInput = z.strictObject({
  amount: paymentInput.shape.amount,
  reason: field.line(),
});

export const payment = z
  .object({
    id: field.id,
    kind: z.enum(['PAYMENT', 'REFUND']),
    method: z.enum(PAYMENT_METHODS),
    collector: z.enum(COLLECTORS),
    amount: z.int(),
    currency: field.currency,
    tender: tender.nullable().describe('What changed hands, unless it was just `amount`'),
    reference: z.string().nullable(),
    authorName: z.string().nullable(),
    cardTransactionId: field.id.nullable(),
    isTest: z.boolean().describe('It went through a test terminal'),
    createdAt: field.instant,
  })
  .meta({ id: 'Payment' });

export const LEDGER_EVENTS = [
  'SALE',
  'PAYMENT',
  'REFUND',
  'MOVE',
  'WITHHOLDING',
  'PLAN',
  'PAYOUT',
  'REVERSAL',
  'AGENT_COMMISSION',
  'CASH',
  'ACCOUNT',
  'ALLOCATION',
  'ADJUSTMENT',
] as const;
export const LEDGER_ACCOUNTS = [
  'GUEST_BALANCE',
  'SUPPLIER_EARNINGS',
  'COMMISSION',
  'FEE',
  'SUPPLIER_CASH',
  'PLATFORM_CASH',
  'REFUNDS_DUE',
  'WITHHOLDING',
  'PLANS',
  'AGENT_BALANCE',
  'AGENT_COMMISSION',
  'DRAWER',
  'EXPENSES',
  'CASH_DIFFERENCES',
  'CURRENCY_EXCHANGE',
  'ACCOUNT_ADJUSTMENTS',
  'ADJUSTMENTS',
  'PLATFORM_CODES',
  'SUPPLIER_CODES',
  'PRICE_FORGONE',
] as const;
export type LedgerAccount = (typeof LEDGER_ACCOUNTS)[number];

/** The sum of these accounts is what the platform owes an organization. */
export const SETTLED_ACCOUNTS: LedgerAccount[] = [
  'PLATFORM_CASH',
  'REFUNDS_DUE',
  'COMMISSION',
  'FEE',
  'WITHHOLDING',
  'PLANS',
  'ADJUSTMENTS',
  'PLATFORM_CODES',
];

export const ledgerLine = z
  .object({
    id: z.int(),
    entryId: field.id,
    event: z.enum(LEDGER_EVENTS),
    account: z.enum(LEDGER_ACCOUNTS),
    debtor: z
      .enum(DEBTORS)
      .nullable()
      .describe('Who owes a line of GUEST_BALANCE or AGENT_BALANCE'),
    debtorId: field.id.nullable().describe('The partner’s or the agent’s'),
    isGuestsShare: z.boolean().describe('Of the service fee'),
    amount: z.int().describe('A debit is positive, and a credit negative'),
    currency: field.currency,
    month: z.string().describe('The statement month, as YYYY-MM'),
    at: field.instant,
  })
  .meta({ id: 'LedgerLine' });
