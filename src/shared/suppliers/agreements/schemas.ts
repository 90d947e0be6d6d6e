import { z } from 'zod';
import { stateFields } from '../../api';
import { endBeforeStart } from '../../field-messages';
import * as field from '../../fields';
import { agreementStates } from './states';
import { FEE_SHARES, PAYMENT_PROVIDERS } from './terms';

const rates = {
  commissionRate: field.basisPoints,
  serviceFeeRate: field.basisPoints,
  serviceFeeShare: z
    .enum(FEE_SHARES)
    .describe('END_USER is the traveller, and RAPP_USER the supplier'),
  paymentProvider: z.enum(PAYMENT_PROVIDERS).describe('RAPP_VPOS is the platform’s terminal'),
  withholdingRate: field.basisPoints.default(0),
};

export const termsFields = z.strictObject({
  ...rates,
  categoryCommissions: z
    .array(z.strictObject({ categoryId: field.id, rate: field.basisPoints }))
    .max(100)
    .superRefine((all, context) =>
      field.reportRepeats(
        context,
        all.map(({ categoryId }) => categoryId),
        (index) => [index, 'categoryId'],
      ),
    )
    .default([])
    .describe('Each covers the categories below it too; the nearest wins'),
  text: field.optionalText(50_000),
});
export type TermsFields = z.output<typeof termsFields>;

/** Categories keep the names that they had when the terms were written. */
const terms = z.object({
  ...rates,
  categoryCommissions: z.array(
    z.object({
      categoryId: field.id,
      names: z.object({ en: z.string(), tr: z.string() }),
      rate: z.int(),
    }),
  ),
  text: z.string().nullable(),
});
export type Terms = z.output<typeof terms>;

/** What a reservation copies: the terms in force, with its own category's commission. */
export type SaleTerms = Omit<Terms, 'categoryCommissions' | 'text'> & { agreementId: string };
export type ServiceFee = Pick<Terms, 'serviceFeeRate' | 'serviceFeeShare'>;

export const standardTermsInput = termsFields.extend({ version: field.version });
export type StandardTermsInput = z.output<typeof standardTermsInput>;
export const standardTermsReply = terms
  .extend({ id: field.id, version: z.int() })
  .meta({ id: 'StandardTerms' });
export type StandardTerms = z.output<typeof standardTermsReply>;

export const agreementFields = termsFields
  .extend({
    startDate: field.localDate,
    endDate: field.blankAsNull(field.localDate).describe('Included; null for no end'),
  })
  .superRefine(({ startDate, endDate }, context) => {
    if (endDate && endDate < startDate) field.report(context, ['endDate'], endBeforeStart);
  });
export type AgreementFields = z.output<typeof agreementFields>;
export const agreementInput = agreementFields.safeExtend({ version: field.version });
export type AgreementInput = z.output<typeof agreementInput>;

const acceptance = z.object({
  by: z.string(),
  email: z.string(),
  at: z.iso.datetime(),
  party: z.string(),
  taxOffice: z.string(),
  taxNumber: z.string(),
});
export type Acceptance = z.output<typeof acceptance>;

export const agreement = terms
  .extend({
    id: field.id,
    organizationId: field.id,
    number: z.int().describe('Counts the organization’s contracts'),
    startDate: z.iso.date(),
    endDate: z.iso.date().nullable(),
    ...stateFields(agreementStates),
    statusReason: z.string().nullable(),
    inForce: z
      .object({ from: z.iso.date(), until: z.iso.date().nullable(), today: z.boolean() })
      .nullable()
      .describe('Once accepted: never from before that day, and only until a successor begins'),
    acceptance: acceptance.nullable(),
    version: z.int(),
  })
  .meta({ id: 'Contract' });
export type Agreement = z.output<typeof agreement>;
