import { yieldToRequests } from '../yield-to-requests';

/**
 * The files in a task's input or output travel in parts, each in a message of its own. Copying a
 * large file into one message, or out of it, would hold up other requests.
 */

const PART_BYTES = 1024 * 1024;

/** A file is the value itself, one of its fields, or a field or an item of one of those. */
const FILE_DEPTH = 2;

export interface Part {
  /** The file's number within its value. */
  file: number;
  /** Of the whole file. */
  size: number;
  start: number;
  bytes: Buffer;
}

/** Stands for a file in the message that follows the parts. */
interface Placeholder {
  sentFile: number;
}

/** An upload may be given in place of a Buffer, so that it is never copied whole. It arrives as a Buffer. */
export type Sendable<Value> = Value extends Buffer
  ? Buffer | Blob
  : { [Key in keyof Value]: Value[Key] extends Buffer ? Buffer | Blob : Value[Key] };

function isPlainObject(value: unknown): value is object {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

/** A copy of the value, with each thing for which `replace` gives something replaced by that. */
function replacing(
  value: unknown,
  replace: (each: unknown) => object | undefined,
  depth = FILE_DEPTH,
): unknown {
  const replacement = replace(value);
  if (replacement || depth === 0) return replacement ?? value;
  const within = (each: unknown): unknown => replacing(each, replace, depth - 1);
  if (Array.isArray(value)) return value.map(within);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, within(each)]));
}

/** Sends the value's files, and gives the value with a placeholder for each. */
export async function sendFiles(
  value: unknown,
  send: (part: Part) => Promise<unknown>,
): Promise<unknown> {
  const files: (Buffer | Blob)[] = [];
  const rest = replacing(value, (each): Placeholder | undefined =>
    Buffer.isBuffer(each) || each instanceof Blob ? { sentFile: files.push(each) - 1 } : undefined,
  );
  for (const [file, content] of files.entries()) {
    const size = content instanceof Blob ? content.size : content.length;
    for (let start = 0; start < size; start += PART_BYTES) {
      await yieldToRequests();
      const bytes =
        content instanceof Blob
          ? Buffer.from(await content.slice(start, start + PART_BYTES).arrayBuffer())
          : content.subarray(start, start + PART_BYTES);
      await send({ file, size, start, bytes });
    }
  }
  return rest;
}

/** Puts files together as their parts arrive. */
export class ReceivedFiles {
  private readonly files: Buffer[] = [];

  add({ file, size, start, bytes }: Part): void {
    bytes.copy((this.files[file] ??= Buffer.allocUnsafe(size)), start);
  }

  /** Gives a value from `sendFiles` its files back, and forgets them. An empty file had no part. */
  putInto(value: unknown): unknown {
    const files = this.files.splice(0);
    return replacing(value, (each) =>
      isPlainObject(each) && 'sentFile' in each
        ? (files[(each as Placeholder).sentFile] ?? Buffer.alloc(0))
        : undefined,
    );
  }
}
