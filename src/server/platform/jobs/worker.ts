import { setImmediate } from 'node:timers/promises';

export interface Worker {
  /** Looks for a job now, and not at the next poll. */
  wake: () => void;
  /** Resolves once the worker takes no more jobs. */
  stop: () => Promise<void>;
}

const POLL_MS = 2000;

/** Calls `takeNext` until it finds no job, and again at each poll. `takeNext` must not throw. */
export function startWorker(takeNext: () => Promise<boolean>): Worker {
  let isStopped = false;
  let wasWoken = false;
  let endPause = (): void => undefined;

  const pause = (): Promise<void> =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, POLL_MS);
      endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  const wake = (): void => {
    wasWoken = true;
    endPause();
  };

  async function work(): Promise<void> {
    while (!isStopped) {
      wasWoken = false;
      const tookOne = await takeNext();
      // The embedded database's queries never wait for I/O, so the loop must yield here to let
      // requests run.
      await (tookOne || wasWoken ? setImmediate() : pause());
    }
  }
  const ended = work();

  return {
    wake,
    stop() {
      isStopped = true;
      wake();
      return ended;
    },
  };
}
