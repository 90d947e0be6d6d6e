import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Engine } from './db/engine';
import { inScope } from './db/scope';
import { readFact, writeFact } from './installation';
import type { Secrets } from './secrets';
import { StartupError } from './startup-error';

/** The key of an installation that was given none. It is made on first use. */
export function keptSecretKey(dataDir: string): string {
  const file = path.join(dataDir, 'secret-key');
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(file, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
  }
  return readFileSync(file, 'utf8').trim();
}

/** Ties the database to the first key that it meets. Another could read none of its secrets. */
export async function checkSecretKey(engine: Engine, secrets: Secrets): Promise<void> {
  const mark = secrets.sign('key check', '');
  await inScope(engine, { kind: 'unrestricted' }, async ({ db }) => {
    const known = await readFact(db, 'secret key');
    if (known === undefined) return writeFact(db, 'secret key', mark);
    if (known !== mark) {
      throw new StartupError(
        'The secret key does not match this database. Set SECRET_KEY to the key that it was first\n' +
          'started with; one that Kervan generated is in the file secret-key of that DATA_DIR.',
      );
    }
  });
}
