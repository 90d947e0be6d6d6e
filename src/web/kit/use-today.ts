import { useState } from 'react';
import { localDateAt } from '../../shared/dates';
import { runtime } from '../api/runtime';

/** The local date in a zone, as it was when the page opened. */
export function useToday(timeZone = runtime.timeZone): string {
  const [now] = useState(() => new Date());
  return localDateAt(now, timeZone);
}
