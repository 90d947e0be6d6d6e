import { after, DAY, HOUR, MINUTE } from '../../dates';
import type { Sale } from '../../offer/availability/on-sale';

/** An offer that could not be held this long is not made. */
const SHORTEST_OFFER = 10 * MINUTE;

/** The departure would be on sale to this party if it had the room. */
export function lacksOnlyRoom({ reasons }: Pick<Sale, 'reasons'>): boolean {
  return reasons.length > 0 && reasons.every(({ message }) => message.code === 'sold_out');
}

/** When a departure's list closes: so long before its cut-off that an offer can still be taken up. */
export function listEndOf({ lastEntryAt, slot }: Pick<Sale, 'lastEntryAt' | 'slot'>): Date {
  return after(lastEntryAt, -(slot?.contract.cutoffMinutes ?? 0) * MINUTE - SHORTEST_OFFER);
}

/** The nearer the cut-off, the sooner the next in line must get a turn. No offer outlasts the cut-off. */
export function offerEndOf(listEnd: Date, now: Date): Date {
  const left = listEnd.getTime() + SHORTEST_OFFER - now.getTime();
  const longest = left >= 3 * DAY ? 12 * HOUR : left >= DAY ? 2 * HOUR : 30 * MINUTE;
  return after(now, Math.min(longest, left));
}
