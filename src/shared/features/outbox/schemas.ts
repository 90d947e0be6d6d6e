import { z } from 'zod';
import { listFields } from '../../api';
import { id, instant } from '../../fields';

/** NOT_SENT means that no mail server was configured. */
export const OUTBOX_STATUSES = ['QUEUED', 'SENT', 'FAILED', 'NOT_SENT'] as const;

export const outboxQuery = z.strictObject({
  ...listFields(['createdAt', 'recipient', 'status'], '-createdAt'),
  status: z.enum(OUTBOX_STATUSES).optional(),
});
export type OutboxQuery = z.output<typeof outboxQuery>;

export const outboxMessage = z
  .object({
    id,
    kind: z.string(),
    recipient: z.string(),
    subject: z.string(),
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
