/** Runs a piece of long work, such as an export or one batch of an import. */
export type Paced = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** A pause that is a third as long as the work leaves a quarter of the time to requests. */
const PAUSE_PER_WORK = 1 / 3;

/**
 * The embedded database stops the whole process while it works, and loading one page needs many
 * turns of the event loop. So long work runs one piece at a time, with a pause after each piece.
 * The pause delays the next piece, and never the result of the piece that has just run.
 */
export function withPauses(): Paced {
  let pauseEnded: Promise<unknown> = Promise.resolve();
  return (work) => {
    let startedAt = 0;
    const result = pauseEnded.then(() => {
      startedAt = performance.now();
      return work();
    });
    const pause = (): Promise<void> =>
      new Promise((resolve) => {
        setTimeout(resolve, (performance.now() - startedAt) * PAUSE_PER_WORK);
      });
    pauseEnded = result.then(pause, pause);
    return result;
  };
}
