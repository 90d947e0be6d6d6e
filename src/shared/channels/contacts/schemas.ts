import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { optionalPhone } from '../../international-phone';
import { LOCALES } from '../../language';
import { sending } from '../../messaging/outbox/schemas';
import { maxLength, required } from '../../rules';
import { defineStates } from '../../states';
import { enquiryStates, subscriberStates } from './states';

export const ENQUIRY_TYPES = ['GENERAL', 'RESERVATION', 'GROUP', 'COMPLAINT'] as const;
export const CONTACT_TYPES = [...ENQUIRY_TYPES, 'NEWSLETTER'] as const;
export const CONTACT_STATUSES = [...enquiryStates.statuses, ...subscriberStates.statuses] as [
  ContactStatus,
  ...ContactStatus[],
];
export type ContactStatus =
  | (typeof enquiryStates.statuses)[number]
  | (typeof subscriberStates.statuses)[number];

const { close, reopen } = enquiryStates.actions;

/** The actions that staff take with one button and no further input. */
export const contactStates = defineStates({
  statuses: CONTACT_STATUSES,
  initial: 'OPEN',
  actions: { close, reopen, unsubscribe: subscriberStates.actions.unsubscribe },
});
export type ContactAction = keyof typeof contactStates.actions;

export const contactInput = z
  .strictObject({
    websiteId: field.id,
    isContactUs: z.boolean().describe('An enquiry; otherwise a subscription'),
    type: z.enum(ENQUIRY_TYPES).default('GENERAL').describe('Of an enquiry'),
    email: field.email,
    locale: z.enum(LOCALES),
    name: field.optionalLine(100),
    phoneNumber: optionalPhone,
    message: field.optionalText(4000).describe('Required for an enquiry, as the name is'),
  })
  .superRefine((input, context) => {
    for (const name of ['name', 'message'] as const)
      if (input.isContactUs && !input[name]) field.report(context, [name], isRequired);
  });
export type ContactInput = z.output<typeof contactInput>;

export const answerInput = z.strictObject({
  text: z
    .string()
    .trim()
    .check(field.obeys(required), field.obeys(maxLength(4000))),
});

export const CONTACT_SORTS = ['createdAt', 'email', 'status'] as const;
export const contactQuery = z.strictObject({
  ...listFields(CONTACT_SORTS, '-createdAt'),
  isContactUs: z.stringbool().optional(),
  status: z.enum(CONTACT_STATUSES).optional(),
  websiteId: field.id.optional(),
});
export type ContactQuery = z.output<typeof contactQuery>;

const answer = z.object({
  text: z.string(),
  by: z.string(),
  at: z.iso.datetime(),
  isUnsent: z.boolean().optional().describe('It was saved, but no e-mail went out'),
});
export type ContactAnswer = z.output<typeof answer>;

const consentStep = z.object({
  step: z.enum(['ASKED', 'CONFIRMED', 'WITHDRAWN']),
  at: z.iso.datetime(),
  by: z.string().describe('The visitor’s network address, or the name of a member of staff'),
  wording: z.string().optional().describe('What was agreed to'),
});
export type ConsentStep = z.output<typeof consentStep>;

export const contactRecord = z
  .object({
    id: field.id,
    website: named,
    isContactUs: z.boolean(),
    type: z.enum(CONTACT_TYPES),
    email: z.string(),
    locale: z.enum(LOCALES),
    name: z.string().nullable(),
    phoneNumber: z.string().nullable(),
    message: z.string().nullable(),
    answers: z.array(answer),
    consent: z.array(consentStep),
    unsubscribeUrl: z
      .string()
      .nullable()
      .describe('For the List-Unsubscribe header and the foot of a newsletter'),
    ...stateFields(contactStates),
    createdAt: field.instant,
  })
  .meta({ id: 'Contact' });
export type ContactRecord = z.output<typeof contactRecord>;

export const mailedContact = contactRecord.extend({ sending }).meta({ id: 'MailedContact' });

export const personInput = z.strictObject({ email: field.email });

const records = z.array(z.record(z.string(), z.unknown()));
export const personalData = z.object({
  email: z.string(),
  contacts: records,
  waitingEntries: records,
  reservations: records,
  reviews: records,
  messages: records,
  crew: records.describe('Their records as a guide or a driver'),
  agentPeople: records.describe('Their places at agents and, for an admin, their sign-in'),
});
export type PersonalData = z.output<typeof personalData>;
const mention = z.object({
  kind: z.enum([
    'RESERVATION',
    'CONTACT',
    'GUEST_REVIEW',
    'DEPARTURE_CANCELLATION',
    'THREAD',
    'AUDIT',
    'PARTNER_CALLS',
    'IMPORT',
    'SAVED_VIEW',
    'DRAWER',
    'RUN',
    'AGENT_ACCOUNT',
    'STATEMENT',
    'PROMO_CODE',
  ]),
  id: z.string(),
  name: z.string(),
  link: z.string().nullable().describe('Its page in the portal, unless only its owner can open it'),
});
export type Mention = z.output<typeof mention>;
export const erasure = z.object({
  contacts: z.int(),
  waitingEntries: z.int(),
  reservations: z.int(),
  reviews: z.int().describe('They lose their words, and keep their stars'),
  messages: z.int(),
  crew: z.int().describe('Their records as a guide or a driver'),
  agentPeople: z.int().describe('The agents that they were taken off'),
  mentions: z
    .array(mention)
    .describe('Other records that may mention the person, left for staff to judge'),
});
export type Erasure = z.output<typeof erasure>;
