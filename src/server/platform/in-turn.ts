type InTurn<Result> = (key: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Runs heavy reads one at a time, so that they cannot take every connection. Callers that are
 * waiting with the same key share one run. A caller never joins a run that has already begun,
 * because that run may have read data from before the call.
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
