import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { aboutAdmin } from '../../features/admins/queries';
import { userOf } from '../../platform/actor';
import { recordHistory } from '../../platform/history';
import { fileRoute } from '../../platform/http/route';
import { backUp } from './back-up';

/** The embedded database has one connection, which a slow download must not hold. */
async function spooled(bytes: Readable): Promise<Readable> {
  const folder = await mkdtemp(path.join(tmpdir(), 'kervan-backup-'));
  const discard = (): void => void rm(folder, { recursive: true, force: true });
  try {
    const file = path.join(folder, 'backup.zip');
    await writeFile(file, bytes);
    return (await open(file)).createReadStream().on('close', discard);
  } catch (error) {
    discard();
    throw error;
  }
}

export const backupRoute = fileRoute({
  method: 'GET',
  path: '/diagnostics/backup',
  summary: 'Download a backup of the database and the files, for `kervan restore`',
  access: ['update', 'Diagnostics'],
  serves: ['application/zip'],
  async handle(context) {
    const { transaction, providers, secrets, settings, clock } = context;

    await transaction((tx) => recordHistory(tx, aboutAdmin(userOf(tx)), { action: 'back_up' }));
    const bytes = backUp(
      { transaction, storage: providers.storage, generatedKey: secrets.generatedKey },
      clock.now(),
    );
    return {
      type: 'application/zip',
      isPublic: false,
      bytes: settings.engine === 'pglite' ? await spooled(bytes) : bytes,
    };
  },
});
