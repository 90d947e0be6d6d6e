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

export function readGeneratedKey(dataDir: string): string | undefined {
  const file = path.join(dataDir, FILE);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

/**
 * The key of an installation that has no SECRET_KEY. It is generated on first use, but never for a
 * database that has already been used with a key.
 */
export async function readOrGenerateKey(db: Db, dataDir: string): Promise<string> {
  const kept = readGeneratedKey(dataDir);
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
 * Ties the database to the first key that it is opened with, since no other key could read its
 * secrets. Gives the key under which the secrets are stored: `key` itself, or the original key of a
 * database that was restored from a backup.
 */
export async function workingKey(db: Db, key: string): Promise<string> {
  const known = await readFact(db, MARK);
  if (known === undefined) await writeFact(db, MARK, markOf(key));
  else if (known !== markOf(key)) throw wrongKey();
  const inherited = await readFact(db, INHERITED);
  return inherited ? createSecrets(key).decrypt(INHERITED, inherited) : key;
}

export async function isKeyOfDatabase(db: Db, key: string | undefined): Promise<boolean> {
  return key !== undefined && (await readFact(db, MARK)) === markOf(key);
}

/**
 * Moves a database from one key to another. The key that its secrets are stored under is kept,
 * encrypted with the new key, so stored secrets, vouchers and guests' links stay valid.
 */
export async function handOverKey(db: Db, from: string, to: string): Promise<void> {
  const working = await workingKey(db, from);
  if (from === to) return;
  await writeFact(db, MARK, markOf(to));
  await writeFact(db, INHERITED, createSecrets(to).encrypt(INHERITED, working));
}
