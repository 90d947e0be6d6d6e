import { z } from 'zod';
import { fileFacts, listFields } from '../../api';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { fixedMessage } from '../../message';
import { DOCUMENT_KINDS } from '../documents/kinds';

export const MESSAGE_TYPES = ['MESSAGE', 'NOTE', 'NOTICE'] as const;
export const SIDES = ['PLATFORM', 'ORGANIZATION'] as const;
export const MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024;

export const attachmentTooLarge = fixedMessage('attachment_too_large', {
  en: 'An attachment must not exceed 10 MB.',
  tr: 'Ek en fazla 10 MB olabilir.',
});

const written = {
  type: z.enum(['MESSAGE', 'NOTE']).default('MESSAGE').describe('A NOTE is by admins, for admins'),
  text: field.optionalText(4000),
};

export const messageInput = z.strictObject(written).superRefine(({ text }, context) => {
  if (!text) field.report(context, ['text'], isRequired);
});

export const attachmentInput = z.strictObject({
  ...written,
  file: z.file().describe('A PDF, PNG, JPEG, GIF or WebP'),
});
export type AttachmentInput = z.output<typeof attachmentInput>;

const messageData = z.object({
  text: z.string().nullable().describe('In a NOTICE, the reason that was given'),
  event: z.string().optional().describe('In a NOTICE, what happened'),
  about: z
    .string()
    .optional()
    .describe('In a NOTICE, the contract, document or package that it happened to'),
  documentKind: z.enum(DOCUMENT_KINDS).optional(),
  date: z.iso.date().optional().describe('That document’s last day'),
  attachment: fileFacts.optional(),
});
export type MessageData = z.output<typeof messageData>;

export const threadMessage = z
  .object({
    id: field.id,
    type: z.enum(MESSAGE_TYPES),
    side: z.enum(SIDES),
    authorName: z.string().nullable(),
    locale: z.enum(LOCALES).describe('The language that its author worked in'),
    data: messageData,
    announcementId: field.id.nullable().describe('Set if it went to many suppliers at once'),
    readAt: field.instant.nullable().describe('When the other side first saw a MESSAGE'),
    createdAt: field.instant,
  })
  .meta({ id: 'ThreadMessage' });
export type ThreadMessage = z.output<typeof threadMessage>;

export const readInput = z.strictObject({
  upTo: field.id.describe('The newest message that was seen'),
});

export const THREAD_SORTS = ['name', 'unread', 'createdAt'] as const;

export const threadQuery = z.strictObject({
  ...listFields(THREAD_SORTS, '-createdAt'),
  organizationId: field.id.optional(),
  unread: z.stringbool().optional(),
});
export type ThreadQuery = z.output<typeof threadQuery>;

export const thread = z
  .object({
    id: field.id.describe('The organization’s'),
    name: z.string(),
    unread: z.int().describe('Messages from the other side'),
    last: threadMessage,
  })
  .meta({ id: 'Thread' });
export type Thread = z.output<typeof thread>;
