import type { Readable } from 'node:stream';

/**
 * The lines of a UTF-8 stream. Node's readline is not used, because it also ends a line at
 * characters that JSON leaves unescaped.
 */
export async function* linesIn(stream: Readable): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = (rest + (chunk as string)).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}
