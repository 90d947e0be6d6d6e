import { setImmediate } from 'node:timers/promises';

/** For each turn of a long loop: now and then, other requests get theirs. */
export function yieldToRequests(turn: number): Promise<void> | undefined {
  return turn % 1000 === 0 ? setImmediate() : undefined;
}
