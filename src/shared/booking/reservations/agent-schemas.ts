import { z } from 'zod';
import { named } from '../../api';
import * as field from '../../fields';
import { fixedMessage } from '../../message';

/** Who takes the guest's money: the agent, the supplier, or the agent a deposit and the supplier the rest. */
export const WHO_COLLECTS = ['AGENT', 'OPERATOR', 'DEPOSIT'] as const;
export type WhoCollects = (typeof WHO_COLLECTS)[number];

export const depositMissing = fixedMessage('deposit_missing', {
  en: 'Give the deposit that the agent took',
  tr: 'Acentenin aldığı kaporayı girin',
});
const depositUnwanted = fixedMessage('deposit_unwanted', {
  en: 'A deposit is given only when the agent takes a deposit',
  tr: 'Kapora yalnızca acente kapora aldığında girilir',
});

const agentSaleShape = {
  id: field.id,
  ticket: field.optionalLine(50).describe('The agent’s own ticket number, which it uses once'),
  collects: z
    .enum(WHO_COLLECTS)
    .describe(
      'AGENT takes all of the price, and OPERATOR none. DEPOSIT leaves the rest to pay on the day.',
    ),
  deposit: field.amount
    .min(1)
    .nullish()
    .describe('With DEPOSIT, in minor units of the price’s currency'),
};

export const agentSale = z
  .strictObject(agentSaleShape)
  .superRefine(({ collects, deposit }, context) => {
    if (collects !== 'DEPOSIT' && deposit) field.report(context, ['deposit'], depositUnwanted);
  })
  .describe('The agent that sold it');
export type AgentSale = z.output<typeof agentSale>;

export const agentCorrection = z.strictObject({
  agent: agentSale
    .nullable()
    .describe('Null if no agent sold it. A deposit that is left out is kept.'),
  version: field.version,
});
export type AgentCorrection = z.output<typeof agentCorrection>;

export const agentRefundInput = z.strictObject({
  amount: field.amount.min(1).describe('In minor units of the reservation’s currency'),
  reason: field.line({ max: 300 }),
});

/** The part of a reservation's reply that says who sold it. */
export const soldByFields = {
  agent: named.nullable(),
  agentTicket: z.string().nullable(),
  agentCollects: z.enum(WHO_COLLECTS).nullable(),
  agentCollected: z.int().describe('What the agent has taken from the guest and not returned'),
  agentCommission: z
    .int()
    .describe('What the agent earns. Under net rates, the price less the net price.'),
  room: z.string().nullable(),
};
