/** A backup is a ZIP whose last entry, the manifest, has the SHA-256 of every other. */
import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { buffer, json } from 'node:stream/consumers';
import { type Entry, openPromise, type ZipFile as ZipReader } from 'yauzl';
import { z } from 'zod';
import { linesIn } from '../lines';
import { describeError } from '../log';
import { StartupError } from '../startup-error';
import { type FileContent, writeZip } from '../zip';

const FORMAT = 1;
const MANIFEST = 'manifest.json';
const manifest = z.object({ format: z.int(), sums: z.record(z.string(), z.string()) });

export type AddEntry = (name: string, content: FileContent) => Promise<void>;

/**
 * `fill` is paused while the reader is slow. If `fill` fails, the stream ends with an error and has
 * no manifest.
 */
export function writeArchive(fill: (add: AddEntry) => Promise<void>): Readable {
  return writeZip(async (addFile) => {
    const sums: Record<string, string> = {};
    await fill(async (name, content) => {
      const hash = createHash('sha256');
      async function* hashed(): AsyncGenerator<string | Buffer> {
        for await (const chunk of content) {
          hash.update(chunk);
          yield chunk;
        }
      }
      await addFile(name, hashed(), { compress: !name.startsWith('files/') });
      sums[name] = hash.digest('hex');
    });
    await addFile(MANIFEST, [JSON.stringify({ format: FORMAT, sums })]);
  });
}

export interface Archive {
  names: string[];
  read: (name: string) => Promise<Buffer>;
  lines: (name: string) => AsyncGenerator<string>;
  close: () => void;
}

async function verified(zip: ZipReader): Promise<Archive> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);

  function open(name: string): Promise<Readable> {
    const entry = entries.get(name);
    if (!entry) throw new Error(`it has no ${name}`);
    return zip.openReadStreamPromise(entry);
  }

  const { format, sums } = manifest.parse(await json(await open(MANIFEST)));
  if (format > FORMAT)
    throw new StartupError('A newer Kervan made this backup. Restore it with that version.');
  for (const [name, sum] of Object.entries(sums)) {
    const hash = createHash('sha256');
    for await (const chunk of await open(name)) hash.update(chunk as Buffer);
    if (hash.digest('hex') !== sum) throw new Error(`${name} has changed`);
  }

  return {
    names: Object.keys(sums),
    read: async (name) => buffer(await open(name)),
    async *lines(name) {
      yield* linesIn(await open(name));
    },
    close: () => zip.close(),
  };
}

/** Reads the whole archive once, so that any damage is found before anything is restored. */
export async function openArchive(file: string): Promise<Archive> {
  let zip: ZipReader | undefined;
  try {
    zip = await openPromise(file, { autoClose: false });
    return await verified(zip);
  } catch (error) {
    zip?.close();
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      (error as NodeJS.ErrnoException).syscall
        ? `Cannot read ${file}: ${describeError(error)}`
        : `${file} is damaged, or is not a Kervan backup: ${describeError(error)}\nNothing was restored.`,
    );
  }
}
