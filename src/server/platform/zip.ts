import type { Readable } from 'node:stream';
import { ZipFile } from 'yazl';

/** Each file is opened only when its turn comes. */
export type ZipEntry = [path: string, open: () => Readable];

/** A file that fails breaks the stream off, so that half an archive never looks whole. */
export function zipOf(entries: Iterable<ZipEntry>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  let current: Readable | undefined;
  output.on('close', () => current?.destroy());
  zip.on('error', (error: Error) => output.destroy(error));
  for (const [path, open] of entries) {
    zip.addReadStreamLazy(path, (give) => {
      current = open().on('error', (error) => output.destroy(error));
      give(null, current);
    });
  }
  zip.end();
  return output;
}
