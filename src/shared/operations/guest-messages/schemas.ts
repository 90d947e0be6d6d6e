import { z } from 'zod';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { fixedMessage } from '../../message';
import { sendingReply } from '../../messaging/outbox/schemas';

export const LONGEST_TEXT = { EMAIL: 2000, SMS: 500, WHATSAPP: 1000 };
export const WRITING_CHANNELS = ['EMAIL', 'SMS', 'WHATSAPP'] as const;
export type WritingChannel = (typeof WRITING_CHANNELS)[number];

const oneAudience = fixedMessage('one_audience', {
  en: 'Name either a departure or a run',
  tr: 'Ya bir kalkış ya da bir sefer belirtin',
});
const tooLong = fixedMessage('text_too_long', {
  en: `An SMS takes at most ${LONGEST_TEXT.SMS} characters, and a WhatsApp link 1,000`,
  tr: `SMS en fazla ${LONGEST_TEXT.SMS}, WhatsApp bağlantısı en fazla 1.000 karakter alır`,
});

const audience = {
  departure: z
    .strictObject({
      date: field.localDate,
      time: field.localTime.nullable().describe('Null for a whole day'),
      productIds: field.distinctIds(100).min(1),
    })
    .optional(),
  runId: field.id.optional(),
  translations: z
    .partialRecord(z.enum(LOCALES), field.optionalText(LONGEST_TEXT.EMAIL))
    .default({})
    .describe('A guest whose language has none gets `text`'),
};

const draftFields = z.strictObject({
  ...audience,
  channel: z.enum(WRITING_CHANNELS),
  text: field.optionalText(LONGEST_TEXT.EMAIL),
});
export type GuestMessageDraft = z.output<typeof draftFields>;

function checkDraft(draft: GuestMessageDraft, context: z.RefinementCtx): void {
  const isTooLong = (text?: string | null): boolean =>
    (text?.length ?? 0) > LONGEST_TEXT[draft.channel];
  if (Boolean(draft.departure) === Boolean(draft.runId))
    field.report(context, ['departure'], oneAudience);
  if (isTooLong(draft.text)) field.report(context, ['text'], tooLong);
  for (const locale of LOCALES)
    if (isTooLong(draft.translations[locale]))
      field.report(context, ['translations', locale], tooLong);
}

export const guestMessageDraft = draftFields.superRefine(checkDraft);

export const guestMessageInput = z
  .strictObject({
    ...audience,
    channel: z.enum(['EMAIL', 'SMS']),
    text: z.string().trim().min(1).max(LONGEST_TEXT.EMAIL),
  })
  .superRefine(checkDraft);
export type GuestMessageInput = z.output<typeof guestMessageInput>;

export const reachedParty = z.object({
  id: field.id,
  reference: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  locale: z.enum(LOCALES),
  guestCount: z.int(),
  seller: z.string().nullable().describe('The agent or the reseller'),
  reach: z
    .enum([...WRITING_CHANNELS, 'NO_CONTACT', 'NO_PROVIDER', 'TOO_MANY_MESSAGES', 'HAS_IT'])
    .describe('How it is reached, or why not. HAS_IT: it was sent this text in the last hour.'),
});
export type ReachedParty = z.output<typeof reachedParty>;

export const guestMessagePreview = z
  .object({
    parties: z.array(
      reachedParty.extend({
        whatsAppUrl: z
          .string()
          .nullable()
          .describe('Opens WhatsApp with the text. Kervan sends nothing, and records nothing.'),
      }),
    ),
    allowanceLeft: z
      .int()
      .nullable()
      .describe('The e-mails or SMS parts that the organization may still write today'),
  })
  .meta({ id: 'GuestMessagePreview' });
export type GuestMessagePreview = z.output<typeof guestMessagePreview>;

export const guestMessageResult = sendingReply.extend({
  queued: z.int().describe('The parties whose message is on its way'),
  hadIt: z.int().describe('Those that were sent this text in the last hour'),
  unreached: z.int(),
});
export type GuestMessageResult = z.output<typeof guestMessageResult>;
