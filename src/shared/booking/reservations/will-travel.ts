import type { ReservationStatus } from './states';

/**
 * Whether the party is expected on the departure that its reservation names. A party whose departure
 * was cancelled stays confirmed while it chooses, but has no voucher and is on no list.
 */
export function willTravel(row: { status: ReservationStatus; chooseBy: Date | null }): boolean {
  return row.status === 'CONFIRMED' && row.chooseBy === null;
}
