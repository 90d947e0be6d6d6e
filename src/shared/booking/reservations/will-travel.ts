import type { ReservationStatus } from './states';

/**
 * Whether the party is expected on the departure that its reservation names. A party whose departure
 * was cancelled stays confirmed while it chooses, but has no voucher and is on no list.
 */
export function willTravel(row: { status: ReservationStatus; chooseBy: Date | null }): boolean {
  return row.status === 'CONFIRMED' && row.chooseBy === null;
}

/** A party that is choosing has its trip ahead of it, even once the cancelled start has passed. */
export function isToCome(row: { lastEntryAt: Date; chooseBy: Date | null }, now: Date): boolean {
  return row.lastEntryAt > now || row.chooseBy !== null;
}
