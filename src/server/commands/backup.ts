import { rename, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { readConfig } from '../config';
import { withStore } from '../open-data';
import { systemClock } from '../platform/clock';
import { describeError } from '../platform/log';
import { StartupError } from '../platform/startup-error';
import { backUp } from '../workflows/operations/back-up';

export async function backup(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { demo: { type: 'boolean' } },
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new StartupError('Usage: kervan backup FILE [--demo]');

  await withStore(readConfig(), values.demo ?? false, async (store, isDemo) => {
    // An earlier backup of this name stays whole until the new one is.
    const unfinished = `${file}.part`;
    const bytes = backUp(store, systemClock.now(), (key) =>
      console.error(`Left out ${key}, which is no longer in the storage.`),
    );
    try {
      await writeFile(unfinished, bytes, { mode: 0o600, flush: true });
      await rename(unfinished, file);
    } catch (error) {
      bytes.destroy();
      await rm(unfinished, { force: true });
      throw new StartupError(`No backup was written to ${file}: ${describeError(error)}`);
    }
    console.log(`Backed up ${isDemo ? 'the demo’s' : 'the'} database and files to ${file}.`);
    console.log(
      store.generatedKey
        ? 'It holds the secret key too, so keep it private.'
        : 'To restore it you also need SECRET_KEY, which it does not hold.',
    );
  });
}
