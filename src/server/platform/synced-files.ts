/**
 * Changes files in ways that survive a power cut. A file's name is stored in its folder, so the
 * folder must be synced as well as the file.
 */
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';

/** What Windows and some network file systems answer when asked to sync a folder. */
const CANNOT_SYNC_FOLDERS = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP', 'EBADF', 'EACCES'];

export function cannotSyncFolders(error: unknown): boolean {
  return CANNOT_SYNC_FOLDERS.includes((error as NodeJS.ErrnoException).code ?? '');
}

async function sync(name: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await open(name, flags);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export async function syncFolder(folder: string): Promise<void> {
  await sync(folder, 'r').catch((error: unknown) => {
    if (!cannotSyncFolders(error)) throw error;
  });
}

/** Syncs a folder and everything below it. */
export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries) {
    const name = path.join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(name) : sync(name, 'r+'));
  }
  await syncFolder(folder);
}

let lastFolderMade: Promise<unknown> = Promise.resolve();

/**
 * Makes a folder and its parents. Calls run one at a time, so that no caller uses a new folder
 * before it is synced.
 */
export function makeFolder(folder: string, mode?: number): Promise<void> {
  const made = lastFolderMade.then(async () => {
    const first = await mkdir(folder, { recursive: true, mode });
    if (!first) return;
    const top = path.dirname(path.resolve(first));
    for (let each = path.resolve(folder); each.length > top.length; each = path.dirname(each))
      await syncFolder(path.dirname(each));
  });
  lastFolderMade = made.catch(() => undefined);
  return made;
}

/** Writes and syncs a file that is yet to be moved into place. A failed write leaves nothing behind. */
export async function writeDraft(
  draft: string,
  content: string | Buffer | Readable,
  mode?: number,
): Promise<void> {
  try {
    await writeFile(draft, content, { mode, flush: true });
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}

/**
 * Renames a file that is already synced to another name in the same folder, and syncs the folder.
 */
export async function moveIntoPlace(draft: string, name: string): Promise<void> {
  await rename(draft, name);
  await syncFolder(path.dirname(name));
}
