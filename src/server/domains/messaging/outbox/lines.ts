import { and, eq, like, notLike, type SQL } from 'drizzle-orm';
import type { NamedJob } from '../../../platform/context';
import { TURKISH_PREFIX } from '../../../providers/sms/texter';
import { outbox, type OutboxRow } from '../../../schema/outbox';

/**
 * A line is the messages that go by one provider. Each has its own queue and lanes, so that a
 * provider that hangs delays only its own messages.
 */
export interface Line {
  /** The job delivers whichever message it is given, also one that belongs to another line. */
  job: NamedJob<{ id: string }>;
  messages: SQL | undefined;
}

const isSms = eq(outbox.channel, 'SMS');

const MAIL: Line = { job: { name: 'deliver-mail' }, messages: eq(outbox.channel, 'EMAIL') };
const TURKISH_SMS: Line = {
  job: { name: 'deliver-sms' },
  messages: and(isSms, like(outbox.recipient, `${TURKISH_PREFIX}%`)),
};
const SMS_ABROAD: Line = {
  job: { name: 'deliver-sms-abroad' },
  messages: and(isSms, notLike(outbox.recipient, `${TURKISH_PREFIX}%`)),
};

export const SMS_LINES = [TURKISH_SMS, SMS_ABROAD];
export const LINES = [MAIL, ...SMS_LINES];

export function lineOf({ channel, recipient }: OutboxRow): Line {
  if (channel === 'EMAIL') return MAIL;
  return recipient.startsWith(TURKISH_PREFIX) ? TURKISH_SMS : SMS_ABROAD;
}
