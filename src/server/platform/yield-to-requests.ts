import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

export async function yieldToRequests(): Promise<void> {
  // After a socket's event, the first of these ends before any other socket or timer is looked at.
  await setImmediate();
  await setImmediate();
}

/**
 * Await the function that this gives in each iteration of a long loop. It lets other requests run
 * whenever the loop has had the process for some milliseconds.
 */
export function yieldingToRequests(): () => Promise<void> | undefined {
  let since = performance.now();
  async function pause(): Promise<void> {
    await yieldToRequests();
    since = performance.now();
  }
  return () => (performance.now() - since < SLICE_MS ? undefined : pause());
}

/** A `flatMap` over a list that may be long. */
export async function flatMapYielding<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result[],
): Promise<Result[]> {
  const yieldIfDue = yieldingToRequests();
  const results: Result[] = [];
  for (const item of items) {
    results.push(...map(item));
    const pause = yieldIfDue();
    if (pause) await pause;
  }
  return results;
}
