import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { readConfig } from '../../config';
import { withStore } from '../../open-data';
import { systemClock } from '../../platform/clock';
import { describeError } from '../../platform/log';
import { isKeyOfDatabase } from '../../platform/secret-key';
import { StartupError } from '../../platform/startup-error';
import { moveIntoPlace, writeDraft } from '../../platform/synced-files';
import { backUp } from '../../domains/console/backups/back-up';

export async function backup(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { demo: { type: 'boolean' } },
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new StartupError('Usage: kervan backup FILE [--demo]');

  const config = readConfig();
  await withStore(config, values.demo ?? false, async (store, isDemo) => {
    // The backup is written under another name first, so that an earlier backup stays whole until
    // the new one is complete.
    const unfinished = `${file}.part`;
    let missing: string[] = [];
    const bytes = backUp(store, systemClock.now(), (keys) => (missing = keys));
    try {
      await writeDraft(unfinished, bytes, 0o600);
      await moveIntoPlace(unfinished, missing.length > 0 ? `${file}.incomplete` : file);
    } catch (error) {
      bytes.destroy();
      await rm(unfinished, { force: true });
      throw new StartupError(`No backup was written to ${file}: ${describeError(error)}`);
    }
    if (missing.length > 0)
      throw new StartupError(
        `${store.storage.description} lacks ${missing.length} of the files, such as ${missing[0]}. Check DATA_DIR and S3_URL.\n` +
          `The rest is in ${file}.incomplete, and ${file} was not written.`,
      );

    console.log(`Backed up ${isDemo ? 'the demo’s' : 'the'} database and files to ${file}.`);
    if (store.generatedKey) console.log('It holds the secret key too, so keep it private.');
    else if (await store.transaction(({ db }) => isKeyOfDatabase(db, config.secretKey)))
      console.log('To restore it you also need SECRET_KEY, which it does not hold.');
    else
      throw new StartupError(
        'It cannot be restored without this database’s secret key, which is neither SECRET_KEY nor in DATA_DIR.',
      );
  });
}
