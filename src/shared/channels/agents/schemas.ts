import { z } from 'zod';
import { listFields, named } from '../../api';
import * as field from '../../fields';
import { optionalPhone } from '../../international-phone';
import { LOCALES } from '../../language';
import { CURRENCIES, MAX_AMOUNT } from '../../money';
import { namedTermsFields, sellingTermsFields } from '../../offer/pricing/selling-terms';

const creditLimit = z.strictObject({
  currency: field.currency,
  amount: z.int().min(0).max(MAX_AMOUNT),
});
export type CreditLimit = z.output<typeof creditLimit>;

export const agentFields = z.strictObject({
  name: field.line({ max: 100 }).describe('No two of a supplier’s agents have the same name'),
  legalTitle: field.optionalLine(),
  taxOffice: field.optionalLine(),
  taxNumber: field.optionalLine(30),
  address: field.optionalText(500),
  contactName: field.optionalLine(),
  email: field.blankAsNull(field.email).describe('Notices go to this address'),
  phone: optionalPhone,
  locale: z.enum(LOCALES).optional().describe('Of its notices; at first, the caller’s language'),
  note: field.optionalText().describe('For staff only'),
  ...sellingTermsFields,
  creditLimits: z
    .array(creditLimit)
    .max(CURRENCIES.length)
    .superRefine((all, context) =>
      field.reportRepeats(
        context,
        all.map(({ currency }) => currency),
        (index) => [index, 'currency'],
      ),
    )
    .default([])
    .describe(
      'The most that it may owe, in minor units. A currency that is left out has no limit.',
    ),
  active: z.boolean().default(true).describe('One that is not active takes no new reservations'),
});
export type AgentFields = z.output<typeof agentFields>;

export const newAgentInput = agentFields.extend({
  organizationId: field.id.optional().describe('An admin must name it'),
});
export type NewAgentInput = z.output<typeof newAgentInput>;
export const agentInput = agentFields.extend({ version: field.version });

export const AGENT_SORTS = ['name', 'commissionRate', 'createdAt'] as const;
export const agentQuery = z.strictObject({
  ...listFields(AGENT_SORTS, 'name'),
  active: z.stringbool().optional(),
  productId: field.id.optional().describe('Those that may sell this product'),
  organizationId: field.id.optional(),
});
export type AgentQuery = z.output<typeof agentQuery>;

export const agentItem = z
  .object({
    id: field.id,
    name: z.string(),
    organization: named,
    legalTitle: z.string().nullable(),
    taxOffice: z.string().nullable(),
    taxNumber: z.string().nullable(),
    address: z.string().nullable(),
    contactName: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable().describe('E.164'),
    locale: z.enum(LOCALES),
    productIds: z.array(field.id).nullable(),
    commissionRate: z.int(),
    creditLimits: z.array(z.object(creditLimit.shape)),
    active: z.boolean(),
    createdAt: field.instant,
  })
  .meta({ id: 'AgentItem' });
export type AgentItem = z.output<typeof agentItem>;

export const agent = agentItem
  .extend({ ...namedTermsFields, note: z.string().nullable(), version: z.int() })
  .meta({ id: 'Agent' });
export type Agent = z.output<typeof agent>;
