import { z } from 'zod';
import { listFields, searchField } from '../../api';
import { isRequired } from '../../field-messages';
import * as field from '../../fields';
import { ORGANIZATION_TYPES } from '../../suppliers/organizations/enums';

export const announcementInput = z
  .strictObject({
    text: field.optionalText(4000),
    q: searchField.describe(
      'This and the next two narrow the recipients as they narrow `/quality`',
    ),
    organizationType: z.enum(ORGANIZATION_TYPES).optional(),
    flagged: z.boolean().optional(),
    expectedRecipients: z
      .int()
      .min(0)
      .max(1_000_000)
      .optional()
      .describe('If given, nothing is sent when another number of suppliers match'),
  })
  .superRefine(({ text }, context) => {
    if (!text) field.report(context, ['text'], isRequired);
  });
export type AnnouncementInput = z.output<typeof announcementInput>;

export const announcement = z
  .object({
    id: field.id,
    body: z.string(),
    authorName: z.string().nullable(),
    sentAt: field.instant,
    recipientCount: z.int(),
    readCount: z.int(),
  })
  .meta({ id: 'Announcement' });
export type Announcement = z.output<typeof announcement>;

export const announcementQuery = z.strictObject(listFields(['sentAt'], '-sentAt'));
export type AnnouncementQuery = z.output<typeof announcementQuery>;

export const recipient = z
  .object({
    id: field.id.describe('The organization’s'),
    name: z.string(),
    readAt: field.instant.nullable(),
  })
  .meta({ id: 'AnnouncementRecipient' });
export type Recipient = z.output<typeof recipient>;

export const recipientQuery = z.strictObject({
  ...listFields(['name', 'readAt'], 'name'),
  unread: z.stringbool().optional(),
});
export type RecipientQuery = z.output<typeof recipientQuery>;
