import { z } from 'zod';
import { listFields } from '../../api';
import { id, instant } from '../../fields';
import { LOCALES } from '../../language';

export const MESSAGE_CHANNELS = ['EMAIL', 'SMS'] as const;
export type MessageChannel = (typeof MESSAGE_CHANNELS)[number];

/** SENT: the provider took it. DELIVERED: an SMS reached the phone. NOT_SENT: there was no provider. */
export const OUTBOX_STATUSES = ['QUEUED', 'SENT', 'DELIVERED', 'FAILED', 'NOT_SENT'] as const;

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
