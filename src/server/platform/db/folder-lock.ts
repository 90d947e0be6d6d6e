import { closeSync, openSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startup-error';

/**
 * Two processes on one PGlite folder would lose rows without an error, so the folder is locked. The
 * operating system releases the lock however the process dies, so no heartbeat is needed.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openSync(path.join(folder, 'lock'), 'a+');
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new StartupError(
      `Another Kervan process is using the data folder ${folder}.\n` +
        'Stop that server first, or set DATA_DIR to another folder. ' +
        'To run several processes, set DATABASE_URL.\n' +
        'While it runs, an owner can download a backup at /test.',
    );
  }
  return () => closeSync(descriptor);
}
