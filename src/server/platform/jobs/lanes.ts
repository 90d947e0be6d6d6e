import { MINUTE } from '../../../shared/dates';

/**
 * A lane is the work that waits for one outside service, such as a webhook or a bank. Lanes run
 * side by side and each does one step at a time, so a slow service delays only its own lane.
 *
 * `steps` reads the due work from the database, and yields after each call to the service. A lane
 * may be stopped between two steps, so its job also needs a schedule that continues the remaining
 * work.
 */
export type InLane = (name: string, steps: () => AsyncIterator<unknown>) => Promise<void>;

export interface Lanes {
  /**
   * If the lane is already running, this returns at once, and the running lane looks for due work
   * again before it ends.
   */
  inLane: InLane;
  /** Ends every lane after the step that it is taking. */
  close: () => void;
}

/**
 * How long a lane may run in one job. This is well under the five minutes after which a job counts
 * as lost.
 */
const LONGEST_TURN = 3 * MINUTE;

export function createLanes(): Lanes {
  const busy = new Map<string, { hasNewWork: boolean }>();
  let isClosed = false;

  return {
    close: () => void (isClosed = true),
    async inLane(name, steps) {
      const running = busy.get(name);
      if (running) {
        running.hasNewWork = true;
        return;
      }
      const lane = { hasNewWork: true };
      const endsAt = performance.now() + LONGEST_TURN;
      const goesOn = (): boolean => !isClosed && performance.now() < endsAt;
      busy.set(name, lane);
      try {
        while (lane.hasNewWork && goesOn()) {
          lane.hasNewWork = false;
          const turn = steps();
          let isDone = false;
          while (!isDone && goesOn()) isDone = (await turn.next()).done === true;
        }
      } finally {
        busy.delete(name);
      }
    },
  };
}

/** Waits for all of the lanes, also when one fails, and then throws the first failure. */
export async function allLanes(lanes: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(lanes))
    if (outcome.status === 'rejected') throw outcome.reason;
}
