import type { Context } from './context';
import { startSnapshot } from './db/rows';

/**
 * Gives `work` a context whose transactions are all one read-only transaction in the actor's scope. They see the
 * database and the time of one moment. `work` holds a connection, so it must not wait on the network.
 */
export function atOneMoment<Result>(
  context: Context,
  work: (moment: Context) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async (tx) => {
    await startSnapshot(tx.db);
    return work({ ...context, clock: { now: () => tx.now }, transaction: (read) => read(tx) });
  });
}
