import { randomUUID } from 'node:crypto';

const LAST_NUMBER = 0xfff;

let lastMoment = 0;
let number = 0;

/**
 * A UUID of version 7: the moment, a number that orders one process's ids of that millisecond, and
 * 62 random bits. New rows then share a few pages of each index on their id. With wholly random
 * ids, each would have a page read and logged in each index.
 */
export function orderedId(now: Date): string {
  number = now.getTime() === lastMoment ? Math.min(number + 1, LAST_NUMBER) : 0;
  lastMoment = now.getTime();
  const time = lastMoment.toString(16).padStart(12, '0');
  const counted = number.toString(16).padStart(3, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${counted}${randomUUID().slice(18)}`;
}
