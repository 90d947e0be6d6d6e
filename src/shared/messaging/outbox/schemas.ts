import { z } from 'zod';
import { listFields } from '../../api';
import { id, instant } from '../../fields';
import { LOCALES } from '../../language';

export const MESSAGE_CHANNELS = ['EMAIL', 'SMS'] as const;
export type MessageChannel = (typeof MESSAGE_CHANNELS)[number];

/** SENT: the provider took it. DELIVERED: an SMS reached the phone. NOT_SENT: there was no provider. */
export const OUTBOX_STATUSES = ['QUEUED', 'SENT', 'DELIVERED', 'FAILED', 'NOT_SENT'] as const;

export const sending = z
  .enum(['QUEUED', 'NO_PROVIDER', 'LEFT_OUT'])
  .describe(
    'QUEUED: the message is on its way. NO_PROVIDER: it stays in the outbox, for want of a mail server or an SMS provider. LEFT_OUT: no message was written.',
  );
/** What became of a request to send a message. A screen says "sent" only for QUEUED. */
export type Sending = z.output<typeof sending>;

export const sendingReply = z.object({ sending }).meta({ id: 'Sending' });

export const outboxQuery = z.strictObject({
  ...listFields(['createdAt', 'recipient', 'status'], '-createdAt'),
  status: z.enum(OUTBOX_STATUSES).optional(),
  channel: z.enum(MESSAGE_CHANNELS).optional(),
});
export type OutboxQuery = z.output<typeof outboxQuery>;

export const outboxMessage = z
  .object({
    id,
    channel: z.enum(MESSAGE_CHANNELS),
    kind: z.string().describe('The type of its template'),
    locale: z.enum(LOCALES),
    recipient: z.string(),
    replyTo: z.string().nullable().describe('Where a reply goes, if not to the sender'),
    subject: z.string().describe('Empty for an SMS'),
    body: z.string().describe('Plain text'),
    status: z.enum(OUTBOX_STATUSES),
    attempts: z.int(),
    error: z.string().nullable().describe('Why the last attempt failed'),
    canRetry: z.boolean(),
    createdAt: instant,
    sentAt: instant.nullable(),
  })
  .meta({ id: 'OutboxMessage' });
export type OutboxMessage = z.output<typeof outboxMessage>;
