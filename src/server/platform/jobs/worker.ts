import { setImmediate } from 'node:timers/promises';

export interface Worker {
  /** Makes the worker look for work, now or as soon as it is free. */
  wake: () => void;
  /** Resolves once the worker takes no more jobs. */
  stop: () => Promise<void>;
}

/** When woken, calls `takeNext` until it finds nothing. `takeNext` must not throw. */
export function startWorker(takeNext: () => Promise<boolean>): Worker {
  let isStopped = false;
  let wasWoken = false;
  let endPause = (): void => undefined;

  const pause = (): Promise<void> => new Promise((resolve) => (endPause = resolve));
  const wake = (): void => {
    wasWoken = true;
    endPause();
  };

  async function work(): Promise<void> {
    await pause();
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
