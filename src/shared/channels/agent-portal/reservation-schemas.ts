import { z } from 'zod';
import { finding, named } from '../../api';
import { AGENT_NOTICE_KINDS } from '../../booking/reservations/agent-notices';
import { agentSale } from '../../booking/reservations/agent-schemas';
import { cancelInput, changeFields, changeInput } from '../../booking/reservations/change-schemas';
import { detailFields, reservation, reservationInput } from '../../booking/reservations/schemas';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { bookingFields } from '../../offer/availability/schemas';
import { maxLength } from '../../rules';

/** What an agent may ask. Overrides, options, walk-ups and the choice of a refund have no field here. */

const notADeposit = fixedMessage('deposit_unwanted', {
  en: 'Give a deposit only when you take a deposit',
  tr: 'Kaporayı yalnızca kapora aldığınızda girin',
});

const { ticket, collects, deposit } = agentSale.shape;

export const agentReservationInput = detailFields
  .extend({
    ...bookingFields,
    ticket,
    collects,
    deposit,
    expectedPrice: reservationInput.shape.expectedPrice,
  })
  .superRefine((input, context) => {
    if ((input.collects === 'DEPOSIT') !== Boolean(input.deposit))
      field.report(context, ['deposit'], input.deposit ? notADeposit : isRequired);
  });
export type AgentReservationInput = z.output<typeof agentReservationInput>;

export const agentDetailFields = detailFields.omit({ note: true }).extend({
  ticket: z
    .string()
    .trim()
    .check(field.obeys(maxLength(50)), field.oneLine)
    .nullish()
    .describe('The agent’s own ticket number. An edit that leaves it out keeps it.'),
});
export const agentDetailsInput = agentDetailFields.extend({ version: field.version });
export type AgentDetailsInput = z.output<typeof agentDetailsInput>;

const CHANGED = { departure: true, guests: true, extras: true } as const;
const CHECKED = { version: true, expectedCharge: true } as const;
const expectedBalance = z
  .int()
  .optional()
  .describe(
    '`balance` + `collect` − `handBack` from the preview, which a payment changes. If it differs now, nothing is done.',
  );

export const agentChangeFields = changeFields.pick(CHANGED);
export type AgentChangeFields = z.output<typeof agentChangeFields>;

export const agentChangeInput = changeInput
  .pick({ ...CHANGED, ...CHECKED })
  .extend({ expectedBalance });
export type AgentChangeInput = z.output<typeof agentChangeInput>;

export const agentCancelInput = cancelInput.pick(CHECKED).extend({ expectedBalance });
export type AgentCancelInput = z.output<typeof agentCancelInput>;

export const agentPreview = z
  .object({
    reasons: z.array(finding).describe('Why it cannot be done'),
    charged: z.int().describe('What the guest would pay in all'),
    kept: z.int().describe('The part of that which the policy keeps for what is cancelled now'),
    commission: z.int().describe('What the agent would earn in all'),
    handBack: z.int().describe('What the agent would have to return to the guest'),
    collect: z.int().describe('What the agent would have to take from the guest'),
    balance: z.int().describe('Left to pay to the supplier; negative where the supplier refunds'),
  })
  .meta({ id: 'AgentPreview' });
export type AgentPreview = z.output<typeof agentPreview>;

export const agentNotice = z
  .object({
    id: field.id,
    kind: z.enum(AGENT_NOTICE_KINDS),
    amount: z.int().nullable().describe('With HAND_BACK and COLLECT'),
    currency: field.currency,
    createdAt: field.instant,
    reservation: named.extend({
      reference: z.string(),
      room: z.string().nullable(),
      product: z.string(),
      date: z.iso.date(),
      time: z.string().nullable(),
    }),
  })
  .meta({ id: 'AgentNotice' });
export type AgentNotice = z.output<typeof agentNotice>;

export const agentReservation = reservation
  .extend({
    mayChange: z
      .boolean()
      .describe('Its guests and details can be changed, and it can be cancelled'),
    mayMove: z.boolean().describe('It can be moved, as it can while cancelling is free'),
    voucher: z
      .object({
        url: z.string().describe('Opens the PDF, with no sign-in'),
        whatsAppUrl: z.string().describe('Opens WhatsApp with a message for the guest'),
      })
      .nullable(),
  })
  .meta({ id: 'AgentReservation' });
export type AgentReservation = z.output<typeof agentReservation>;
