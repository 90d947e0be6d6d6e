import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { outboxTexts } from './texts';

type Status = Schemas['OutboxMessage']['status'];

/**
 * How often the status of a queued message is fetched again, because a background job changes it.
 */
export const QUEUED_POLL_MS = 3000;

const TONES: Record<Status, Tone> = {
  QUEUED: 'waiting',
  SENT: 'good',
  DELIVERED: 'good',
  FAILED: 'bad',
  NOT_SENT: 'neutral',
};

export function DeliveryBadge({ status }: { status: Status }): ReactElement {
  const t = useTexts(outboxTexts);
  return <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>;
}
