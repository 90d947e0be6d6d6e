import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { makeFolder, moveIntoPlace, syncFolder, writeDraft } from '../../platform/synced-files';
import { checkedKey, StorageError, type Storage } from './storage';

function failed(error: unknown): never {
  throw new StorageError((error as Error).message, { cause: error });
}

function unlessMissing(error: NodeJS.ErrnoException): null {
  return error.code === 'ENOENT' ? null : failed(error);
}

export function diskStorage(folder: string): Storage {
  const fileOf = (key: string): string => path.join(folder, checkedKey(key));
  // Named after its key, so that removing the key also removes what a crash left half written.
  const unfinished = (key: string): string => `${fileOf(key)}~`;

  async function write(file: string, draft: string, bytes: Buffer): Promise<void> {
    await makeFolder(path.dirname(file));
    await writeDraft(draft, bytes);
    await moveIntoPlace(draft, file);
  }

  return {
    description: folder,
    put: async (key, bytes) => write(fileOf(key), unfinished(key), bytes).catch(failed),
    get: async (key) => readFile(fileOf(key)).catch(unlessMissing),
    async remove(key) {
      for (const file of [fileOf(key), unfinished(key)]) {
        await rm(file, { force: true }).catch(failed);
      }
      // An erased file must not come back after a power cut.
      await syncFolder(path.dirname(fileOf(key))).catch(unlessMissing);
    },
  };
}
