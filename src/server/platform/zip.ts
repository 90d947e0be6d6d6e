import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export type FileContent = Iterable<string | Buffer> | AsyncIterable<string | Buffer>;

/** Adds a file, and resolves once the archive has taken all of it. */
export type AddFile = (
  path: string,
  content: FileContent,
  options?: { compress: boolean },
) => Promise<void>;

/**
 * `fill` is paused while the reader is slow. If `fill` fails, the stream ends with an error, so
 * that half an archive never looks complete.
 */
export function writeZip(fill: (add: AddFile) => Promise<void>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const reader = new AbortController();
  output.on('close', () => reader.abort());
  zip.on('error', (error: Error) => output.destroy(error));

  fill((path, content, options) => {
    const entry = new PassThrough();
    zip.addReadStream(entry, path, options);
    return pipeline(content, entry, { signal: reader.signal });
  }).then(
    () => zip.end(),
    (error: Error) => output.destroy(error),
  );
  return output;
}
