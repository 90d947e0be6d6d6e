import type { Context } from './context';
import { startSnapshot } from './db/rows';

/**
 * Gives `work` a context in which every `transaction` call uses the same read-only transaction, in
 * the actor's scope. So all its queries see the database and the clock at one moment. `work` holds
 * a connection throughout, so it must not wait on the network.
 */
export function atOneMoment<Result>(
  context: Context,
  work: (moment: Context) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async (tx) => {
    await startSnapshot(tx.db);
    const transaction: Context['transaction'] = (read) => read(tx);
    return work({ ...context, clock: { now: () => tx.now }, transaction, reading: transaction });
  });
}
