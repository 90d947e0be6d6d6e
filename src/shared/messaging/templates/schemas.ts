import { z } from 'zod';
import { finding, listFields } from '../../api';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { maxLength, required } from '../../rules';
import { MESSAGE_CHANNELS, OUTBOX_STATUSES } from '../outbox/schemas';
import { SMS_ENCODINGS } from './sms-parts';
import { TEMPLATE_TYPES } from './types';

export const templateKey = z.strictObject({
  channel: z.enum(MESSAGE_CHANNELS),
  type: z.enum(TEMPLATE_TYPES),
  locale: z.enum(LOCALES),
});
export type TemplateKey = z.output<typeof templateKey>;

export const templateFields = z.strictObject({
  subject: field.optionalLine(200).describe('Required for an e-mail; an SMS has none'),
  body: z
    .string()
    .trim()
    .check(field.obeys(required), field.obeys(maxLength(10_000)))
    .describe('Plain text, with Liquid’s {{ variable }} and {% if %}'),
});
export type TemplateFields = z.output<typeof templateFields>;

export const templateInput = templateFields.extend({
  version: field.version
    .min(1)
    .nullable()
    .describe('The version that was read; null if it had none'),
});
export type TemplateInput = z.output<typeof templateInput>;

export const templateQuery = z.strictObject({
  ...listFields(['type', 'locale'], 'type'),
  channel: z.enum(MESSAGE_CHANNELS).optional(),
  type: z.enum(TEMPLATE_TYPES).optional(),
  locale: z.enum(LOCALES).optional(),
  edited: z.stringbool().optional(),
});
export type TemplateQuery = z.output<typeof templateQuery>;

export const messageTemplate = templateKey
  .extend({
    id: z.string().describe('`channel/type/locale`'),
    subject: z.string().nullable(),
    body: z.string(),
    source: z.enum(['DEFAULT', 'PLATFORM', 'ORGANIZATION']).describe('Whose wording is in use'),
    version: z.int().nullable().describe('Null unless the caller’s side has a wording of its own'),
  })
  .strip()
  .meta({ id: 'Template' });
export type MessageTemplate = z.output<typeof messageTemplate>;

export const templatePreview = z
  .object({
    faults: z.array(finding).describe('Why it could not be saved'),
    subject: z.string().nullable(),
    body: z.string().nullable().describe('With sample values; null if there are faults'),
    parts: z
      .array(z.object({ encoding: z.enum(SMS_ENCODINGS), length: z.int(), parts: z.int() }))
      .describe('For an SMS, estimates: at a Turkish provider, and then at any other'),
  })
  .meta({ id: 'TemplatePreview' });
export type TemplatePreview = z.output<typeof templatePreview>;

export const templateTrial = z.object({ recipient: z.string(), status: z.enum(OUTBOX_STATUSES) });
export type TemplateTrial = z.output<typeof templateTrial>;
