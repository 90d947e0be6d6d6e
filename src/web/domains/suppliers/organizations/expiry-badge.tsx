import type { ReactNode } from 'react';
import { countDays } from '../../../../shared/dates';
import { REMINDER_DAYS } from '../../../../shared/suppliers/documents/schemas';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { useToday } from '../../../kit/use-today';
import { organizationTexts } from './texts';

/** Shows nothing while the last valid day is far off. */
export function ExpiryBadge({ lastDay }: { lastDay: string | null }): ReactNode {
  const t = useTexts(organizationTexts);
  const today = useToday();
  if (!lastDay) return null;
  if (lastDay < today) return <StatusBadge tone="bad">{t.expired}</StatusBadge>;
  const days = countDays(today, lastDay) - 1;
  return days <= REMINDER_DAYS[0] && <StatusBadge tone="waiting">{t.expiresIn(days)}</StatusBadge>;
}
