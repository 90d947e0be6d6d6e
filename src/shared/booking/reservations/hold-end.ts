import { after, MINUTE } from '../../dates';

/** When a hold of so many minutes lapses. No hold outlives its departure's start, or its closing time. */
export function holdEnd({ lastEntryAt }: { lastEntryAt: Date }, now: Date, minutes: number): Date {
  const end = after(now, minutes * MINUTE);
  return end < lastEntryAt ? end : lastEntryAt;
}
