import { jobs, referenceData } from './features';
import type { Clock } from './platform/clock';
import { systemContext, type Services } from './platform/context';
import type { Engine } from './platform/db/engine';
import { migrate, wipe } from './platform/db/migrate';
import { inScope } from './platform/db/scope';
import { readFact, writeFact } from './platform/installation';
import { openJobQueue, type JobQueue } from './platform/jobs/queue';
import type { Logger } from './platform/log';
import { StartupError } from './platform/startup-error';

export interface DemoOptions {
  /** Throws the demo's data away and makes it again, with dates counted from today. */
  reset?: boolean;
}

/** Keeps the demo's published passwords and real data from ever sharing a database. */
async function claim(engine: Engine, wanted: 'demo' | 'real'): Promise<{ seeding: boolean }> {
  return inScope(engine, { kind: 'unrestricted' }, async ({ db }) => {
    const kind = (await readFact(db, 'kind')) ?? wanted;
    if (kind !== wanted) {
      throw new StartupError(
        kind === 'real'
          ? 'This database holds real data, so the demo will not use it. Give the demo its own.'
          : 'This database holds the demo. Start it with --demo, or use another for real data.',
      );
    }
    await writeFact(db, 'kind', kind);
    return { seeding: (await readFact(db, 'demo')) === 'seeding' };
  });
}

/** Brings the tables up to date. The caller keeps other processes out meanwhile. */
export async function prepareTables(
  engine: Engine,
  demo: DemoOptions | undefined,
  log: Logger,
  clock: Clock,
): Promise<JobQueue> {
  await migrate(engine);
  const { seeding } = await claim(engine, demo ? 'demo' : 'real');
  // A demo that was interrupted while it was being made starts again from nothing.
  if (demo && (demo.reset || seeding)) {
    await wipe(engine);
    await migrate(engine);
    await claim(engine, 'demo');
  }
  return openJobQueue(engine, jobs, log, clock);
}

export async function addReferenceData(services: Services): Promise<void> {
  const context = systemContext(services);
  for (const [name, add] of Object.entries(referenceData)) {
    await context.transaction(async (tx) => {
      const key = `reference data: ${name}`;
      if (await readFact(tx.db, key)) return;
      await add(tx);
      await writeFact(tx.db, key, tx.now.toISOString());
    });
  }
}
