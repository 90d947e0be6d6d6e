import { setImmediate } from 'node:timers/promises';

export interface UnderWay {
  track: <Result>(work: Promise<Result>) => Promise<Result>;
  /** Resolves once the work, and any that follows straight from it, has ended. */
  drained: () => Promise<void>;
}

export function watchWork(): UnderWay {
  const pending = new Set<Promise<unknown>>();
  return {
    track(work) {
      pending.add(work);
      return work.finally(() => pending.delete(work));
    },
    async drained() {
      do {
        await Promise.allSettled(pending);
        await setImmediate();
      } while (pending.size > 0);
    },
  };
}
