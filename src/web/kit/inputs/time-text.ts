import { fold } from '../../../shared/text';

// Turkish puts ÖÖ (before noon) or ÖS (after noon) first; English puts am or pm last.
const TIME = /^(oo|os)?\s*(\d{1,2})(?:[:.]?(\d\d))?\s*(am?|pm?|oo|os)?$/;

/** Reads `14:30`, `1430`, `9`, `2:30 pm` or `ÖS 2:30` as `HH:MM`, whichever clock is preferred. */
export function readTime(text: string): string | undefined {
  const [, before, hours, minutes = '00', after] = TIME.exec(fold(text)) ?? [];
  if (hours === undefined || Number(minutes) > 59 || (before && after)) return undefined;

  const period = before ?? after;
  let hour = Number(hours);
  if (period) {
    if (hour < 1 || hour > 12) return undefined;
    hour = (hour % 12) + (period === 'os' || period.startsWith('p') ? 12 : 0);
  }
  return hour > 23 ? undefined : `${String(hour).padStart(2, '0')}:${minutes}`;
}
