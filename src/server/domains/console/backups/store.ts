import { imageFiles } from '../../catalogue/media/files';
import { attachedFiles } from '../../suppliers/private-files/private-files';
import type { Db } from '../../../platform/db/engine';
import type { Storage } from '../../../providers/storage/storage';

/** An installation's data, for work that reads all of it. */
export interface Store {
  transaction: <Result>(work: (tx: { db: Db }) => Promise<Result>) => Promise<Result>;
  storage: Storage;
  /** The secret key, if Kervan generated it. Nobody else then has a copy. */
  generatedKey?: string;
}

export interface StoredFile {
  key: string;
  /** The file's size in bytes, if its record stores one. */
  size?: number;
}

/** Every file that a record refers to. */
export async function storedFiles(db: Db): Promise<StoredFile[]> {
  return [...(await imageFiles(db)), ...(await attachedFiles(db))];
}
