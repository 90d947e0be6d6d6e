import { randomUUID } from 'node:crypto';

/**
 * A UUID of version 7: the moment, and then 74 random bits. New rows then share a few pages of each
 * index on their id. With wholly random ids, each would have a page read and logged in each index.
 */
export function orderedId(now: Date): string {
  const time = now.getTime().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}
