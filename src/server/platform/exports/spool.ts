import { randomUUID } from 'node:crypto';
import { open, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline as pipe, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { fixedMessage } from '../../../shared/message';
import { Refusal } from '../refusal';

const CHUNK = 64 * 1024;

const noRoom = fixedMessage('no_room_for_export', {
  en: 'The server has too little free disk space to prepare this download. Narrow the filter, or try again later.',
  tr: 'Sunucunun diskinde bu dosyayı hazırlayacak kadar boş yer yok. Filtreyi daraltın veya daha sonra yeniden deneyin.',
});

/**
 * Stores a text in the spool, and gives a function that reads it back. One call must end before the
 * next begins.
 */
export type Keep = (text: Iterable<string> | AsyncIterable<string>) => Promise<() => Readable>;

/** A compressed temporary file that holds what an export has read until its download ends. */
export interface Spool {
  keep: Keep;
  discard: () => Promise<void>;
}

/** The bytes in all open spools, by their owner. */
const spooled = new Map<string, number>();

function count(owner: string, bytes: number): void {
  const total = (spooled.get(owner) ?? 0) + bytes;
  if (total > 0) spooled.set(owner, total);
  else spooled.delete(owner);
}

/**
 * All spools together may take half of the space that the disk would have free without them. One
 * owner's spools may take a third.
 */
async function checkRoom(owner: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(tmpdir());
  const inAll = [...spooled.values()].reduce((sum, each) => sum + each, 0);
  const room = bavail * bsize + inAll;
  if (inAll + bytes > room / 2 || (spooled.get(owner) ?? 0) + bytes > room / 3)
    throw new Refusal(503, noRoom);
}

export async function openSpool(owner: string): Promise<Spool> {
  await checkRoom(owner, CHUNK);
  const name = path.join(tmpdir(), `kervan-export-${randomUUID()}`);
  const file = await open(name, 'wx+', 0o600);
  // The file is deleted at once and stays usable while it is open, so not even a crash leaves
  // personal data in the folder.
  await rm(name);
  let size = 0;

  async function append(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) {
      await checkRoom(owner, chunk.length);
      await file.appendFile(chunk);
      size += chunk.length;
      count(owner, chunk.length);
    }
  }

  async function* bytesBetween(start: number, end: number): AsyncGenerator<Buffer> {
    for (let position = start; position < end; position += CHUNK) {
      const length = Math.min(CHUNK, end - position);
      yield (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
    }
  }

  return {
    async keep(text) {
      const start = size;
      await pipeline(text, createGzip({ level: 1, chunkSize: CHUNK }), append);
      const end = size;
      // The callback ignores errors, because a failure also destroys the last stream with the
      // error, and the reader learns of it there.
      return () => pipe(bytesBetween(start, end), createGunzip(), () => undefined);
    },
    async discard() {
      count(owner, -size);
      await file.close();
    },
  };
}
