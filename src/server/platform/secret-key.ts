import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Db } from './db/engine';
import { readFact, writeFact } from './installation';
import { createSecrets } from './secrets';
import { StartupError } from './startup-error';
import { makeFolder, moveIntoPlace, writeDraft } from './synced-files';

const FILE = 'secret-key';
const MARK = 'secret key';
const INHERITED = 'inherited key';

function wrongKey(): StartupError {
  return new StartupError(
    'The secret key does not match this database. Set SECRET_KEY to the key that it was first\n' +
      'started with; one that Kervan generated is in the file secret-key of that DATA_DIR.',
  );
}

export function readKeptKey(dataDir: string): string | undefined {
  const file = path.join(dataDir, FILE);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

/** The key of an installation that was given none. It is made on first use, and never for a database that has had one. */
export async function keptSecretKey(db: Db, dataDir: string): Promise<string> {
  const kept = readKeptKey(dataDir);
  if (kept) return kept;
  if (await readFact(db, MARK)) throw wrongKey();
  const key = randomBytes(32).toString('hex');
  const file = path.join(dataDir, FILE);
  await makeFolder(dataDir, 0o700);
  await writeDraft(`${file}~`, key, 0o600);
  await moveIntoPlace(`${file}~`, file);
  return key;
}

const markOf = (key: string): string => createSecrets(key).sign('key check', '');

/**
 * Ties the database to the first key that it meets, since another could read none of its secrets. Gives the key
 * under which they are stored: this one, or the one that a restored database came with.
 */
export async function workingKey(db: Db, key: string): Promise<string> {
  const known = await readFact(db, MARK);
  if (known === undefined) await writeFact(db, MARK, markOf(key));
  else if (known !== markOf(key)) throw wrongKey();
  const inherited = await readFact(db, INHERITED);
  return inherited ? createSecrets(key).decrypt(INHERITED, inherited) : key;
}

export async function isItsKey(db: Db, key: string | undefined): Promise<boolean> {
  return key !== undefined && (await readFact(db, MARK)) === markOf(key);
}

/** Secrets, vouchers and guests' links stay good, because their key is kept, encrypted under the new one. */
export async function handOverKey(db: Db, from: string, to: string): Promise<void> {
  const working = await workingKey(db, from);
  if (from === to) return;
  await writeFact(db, MARK, markOf(to));
  await writeFact(db, INHERITED, createSecrets(to).encrypt(INHERITED, working));
}
