import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { checkedKey, StorageError, type Storage } from './storage';

function failed(error: unknown): never {
  throw new StorageError((error as Error).message);
}

export function diskStorage(folder: string): Storage {
  const fileOf = (key: string): string => path.join(folder, checkedKey(key));
  // Named after its key, so that removing the key also removes what a crash left half written.
  const unfinished = (key: string): string => `${fileOf(key)}~`;

  async function write(file: string, draft: string, bytes: Buffer): Promise<void> {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, file);
  }

  return {
    description: folder,
    put: async (key, bytes) => write(fileOf(key), unfinished(key), bytes).catch(failed),
    get: async (key) =>
      readFile(fileOf(key)).catch((error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT' ? null : failed(error),
      ),
    async remove(key) {
      for (const file of [fileOf(key), unfinished(key)]) {
        await rm(file, { force: true }).catch(failed);
      }
    },
  };
}
