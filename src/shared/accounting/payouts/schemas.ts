import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { notASwiftCode } from '../../field-messages';
import * as field from '../../fields';
import { iban } from '../../iban';
import { OBSTACLES, PAYOUT_CAUSES, PAYOUT_STATUSES } from './enums';
import { payoutRunStates } from './states';

/** pain.001 is stricter than other uses about the two characters that give the bank's place. */
const SWIFT_CODE = /^[A-Z]{6}[A-Z2-9][A-NP-Z\d]([A-Z\d]{3})?$/;

export const payingAccountFields = z.strictObject({
  currency: field.currency,
  legalTitle: field.line({ max: 140 }).describe('Of the account’s holder, as the bank has it'),
  iban,
  swift: field
    .line({ max: 20 })
    .toUpperCase()
    .refine((code) => SWIFT_CODE.test(code), field.saying(notASwiftCode)),
});
export type PayingAccountFields = z.output<typeof payingAccountFields>;
export const payingAccountInput = payingAccountFields.extend({ version: field.version });

const payer = z.object({ legalTitle: z.string(), iban: z.string(), swift: z.string() });
export type Payer = z.output<typeof payer>;

export const payingAccount = payer
  .extend({ id: field.id, currency: field.currency, version: z.int() })
  .meta({ id: 'PayingAccount' });

/** A run takes the unpaid statements of its month and of earlier ones. */
export const runScope = z.strictObject({ month: field.month, currency: field.currency });
export type RunScope = z.output<typeof runScope>;

const tally = z.object({ count: z.int(), total: z.int() });

export const runPreview = z
  .object({
    ready: tally,
    leftOut: z.array(tally.extend({ obstacle: z.enum(OBSTACLES) })),
  })
  .meta({ id: 'PayoutRunPreview' });
export type RunPreview = z.output<typeof runPreview>;

export const CANDIDATE_SORTS = ['organization', 'total'] as const;
export const candidateQuery = runScope.extend({
  ...listFields(CANDIDATE_SORTS, 'organization'),
  obstacle: z
    .enum(['NONE', ...OBSTACLES])
    .optional()
    .describe('NONE gives the statements that a run would pay'),
});
export type CandidateQuery = z.output<typeof candidateQuery>;

export const candidate = z
  .object({
    id: field.id.describe('The statement’s'),
    organization: named,
    month: z.string(),
    legalTitle: z.string(),
    iban: z.string().nullable(),
    total: z.int(),
    currency: field.currency,
    obstacle: z.enum(OBSTACLES).nullable().describe('Why a run would leave it out'),
    hasPendingChange: z.boolean().describe('Another IBAN or legal title waits for review'),
    failedLastTime: z.boolean().describe('The last payout to this IBAN failed'),
  })
  .meta({ id: 'PayoutCandidate' });
export type Candidate = z.output<typeof candidate>;

export const newRunInput = runScope.extend({
  expected: z
    .strictObject(tally.shape)
    .optional()
    .describe('If given, the call is refused once the preview’s `ready` differs'),
});
export type NewRunInput = z.output<typeof newRunInput>;

export const RUN_SORTS = ['createdAt', 'month'] as const;
export const payoutRunQuery = z.strictObject({
  ...listFields(RUN_SORTS, '-createdAt'),
  status: z.enum(payoutRunStates.statuses).optional(),
  currency: field.currency.optional(),
});
export type PayoutRunQuery = z.output<typeof payoutRunQuery>;

const { status, actions } = stateFields(payoutRunStates);

export const payoutRunItem = z
  .object({
    id: field.id,
    reference: z.string(),
    month: z.string(),
    status,
    rows: z.int().describe('Without those that were taken out or recalled'),
    total: z.int().describe('Of those rows'),
    currency: field.currency,
    authorName: z.string(),
    approverName: z.string().nullable(),
    createdAt: field.instant,
  })
  .meta({ id: 'PayoutRunItem' });
export type PayoutRunItem = z.output<typeof payoutRunItem>;

export const payoutRun = payoutRunItem
  .extend({
    version: z.int().describe('Rises whenever a row is taken out'),
    payer,
    approvedAt: field.instant.nullable(),
    issuedAt: field.instant.nullable(),
    sums: z.array(tally.extend({ status: z.enum(PAYOUT_STATUSES) })),
    newIbans: z.int().describe('Waiting rows whose organization was last paid at another IBAN'),
    needsAnotherAdmin: z.boolean().describe('The caller made the run, and another can approve it'),
    actions,
  })
  .meta({ id: 'PayoutRun' });
export type PayoutRun = z.output<typeof payoutRun>;

export const runApproval = z.strictObject({
  version: field.version.describe('So that nobody approves rows that they have not seen'),
});

export const PAYOUT_SORTS = ['reference', 'organization', 'amount'] as const;
export const payoutQuery = z.strictObject({
  ...listFields(PAYOUT_SORTS, 'reference'),
  status: z.enum(PAYOUT_STATUSES).optional(),
  isNewIban: z.stringbool().optional(),
});
export type PayoutQuery = z.output<typeof payoutQuery>;

export const payout = z
  .object({
    id: field.id,
    reference: z.string(),
    statementId: field.id,
    organization: named,
    month: z.string(),
    legalTitle: z.string(),
    iban: z.string(),
    amount: z.int(),
    currency: field.currency,
    status: z.enum(PAYOUT_STATUSES),
    cause: z.enum(PAYOUT_CAUSES).nullable().describe('Why it was taken out or recalled'),
    reason: z.string().nullable().describe('Why the bank did not pay'),
    bankReference: z.string().nullable(),
    isNewIban: z.boolean().describe('It waits, and the organization was last paid at another IBAN'),
    hasPendingChange: z.boolean().describe('Another IBAN or legal title waits for review'),
    failedLastTime: z.boolean().describe('It waits, and the last payout to this IBAN failed'),
    actions: z.array(z.enum(['take-out', 'answer'])),
  })
  .meta({ id: 'Payout' });
export type Payout = z.output<typeof payout>;

export const bankAnswer = z.strictObject({
  status: z.enum(['PAID', 'FAILED']),
  bankReference: field.optionalLine(100).describe('If left out, the row’s own reference is kept'),
  reason: field.optionalLine(200).describe('Why the bank did not pay. The supplier reads it.'),
});
export type BankAnswer = z.output<typeof bankAnswer>;

export const bankFileQuery = z.strictObject({
  format: z.enum(['xlsx', 'xml']).default('xlsx').describe('`xml` is ISO 20022 pain.001.001.03'),
});
