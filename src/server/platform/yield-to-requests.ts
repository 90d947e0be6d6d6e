import { setImmediate } from 'node:timers/promises';

/** Call this in each iteration of a long loop. On every thousandth, it lets other requests run. */
export function yieldToRequests(turn: number): Promise<void> | undefined {
  return turn % 1000 === 0 ? setImmediate() : undefined;
}
