import { randomUUID } from 'node:crypto';
import { StorageError, type Storage } from './storage';

/**
 * Tries each operation that Kervan needs from a storage. S3 has a separate permission for each, so
 * all failures are reported together.
 */
export async function tryStorage(storage: Storage): Promise<void> {
  const key = `trials/${randomUUID()}`;
  const faults: string[] = [];
  async function step(name: string, work: () => Promise<void>): Promise<void> {
    await work().catch((error: Error) => faults.push(`${name} failed: ${error.message}`));
  }

  await step('Writing a file', () => storage.put(key, Buffer.from(key)));
  if (faults.length === 0)
    await step('Reading it', async () => {
      if ((await storage.get(key))?.toString() !== key)
        throw new StorageError('what was read back is not what was written');
    });
  await step('Deleting it', () => storage.remove(key));
  await step('Looking for a missing file', async () => {
    if (await storage.get(`${key}-missing`)) throw new StorageError('the storage gave one');
  });
  if (faults.length > 0) throw new StorageError(faults.join('\n'));
}
