type InTurn<Result> = (key: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Runs heavy reads one at a time, so that they cannot take every connection. Those that wait with the same key share
 * a run. One that has begun takes nobody in, so no answer is older than its question.
 */
export function readingInTurn<Result>(): InTurn<Result> {
  const waiting = new Map<string, Promise<Result>>();
  let last: Promise<unknown> = Promise.resolve();
  return (key, work) => {
    const shared = waiting.get(key);
    if (shared) return shared;
    const run = last.then(() => {
      waiting.delete(key);
      return work();
    });
    waiting.set(key, run);
    last = run.catch(() => undefined);
    return run;
  };
}
