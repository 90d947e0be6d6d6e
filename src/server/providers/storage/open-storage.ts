import path from 'node:path';
import { diskStorage } from './disk';
import { s3Storage, type S3Settings } from './s3';
import type { Storage } from './storage';

/** In a bucket, as on the disk, the demo keeps to a folder of its own. */
export function openStorage(s3: S3Settings | undefined, dataDir: string, isDemo: boolean): Storage {
  if (!s3) return diskStorage(path.join(dataDir, 'files'));
  return s3Storage(isDemo ? { ...s3, url: `${s3.url}/demo` } : s3);
}
