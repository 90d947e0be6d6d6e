/** Where uploaded files are kept. A key is a relative path that Kervan makes, never a user's text. */
export interface Storage {
  /** Names the place for diagnostics, without its credentials. */
  description: string;
  /** A reader sees the whole of the new file or none of it. Once this resolves, the file survives a power cut. */
  put: (key: string, bytes: Buffer) => Promise<void>;
  /** Null if there is no such file. */
  get: (key: string) => Promise<Buffer | null>;
  /** Succeeds even if there is no such file. */
  remove: (key: string) => Promise<void>;
}

/** The disk or the storage service failed. The message is for admins, not for users. */
export class StorageError extends Error {}

export function checkedKey(key: string): string {
  if (!/^\w[\w.-]*(\/\w[\w.-]*)*$/.test(key)) throw new Error(`Not a storage key: ${key}`);
  return key;
}
