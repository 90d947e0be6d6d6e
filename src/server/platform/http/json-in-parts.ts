import { yieldingToRequests } from '../yield-to-requests';

const CHARACTERS_AT_ONCE = 65_536;

/** JSON that is written already. It may lie no deeper than the `depth` of `jsonInParts`. */
export class JsonText {
  constructor(readonly text: string) {}
}

function isPlain(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !('toJSON' in value);
}

function* piecesOf(value: unknown, depth: number): Generator<string> {
  if (value instanceof JsonText) {
    yield value.text;
  } else if (depth === 0 || !isPlain(value)) {
    yield JSON.stringify(value ?? null);
  } else if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ',';
      yield* piecesOf(item, depth - 1);
    }
    yield ']';
  } else {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    yield '{';
    for (const [index, [name, field]] of fields.entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(name)}:`;
      yield* piecesOf(field, depth - 1);
    }
    yield '}';
  }
}

/**
 * The JSON of a reply that may be many megabytes. Other requests get turns while it is written.
 * What lies `depth` levels down is written in one go: 1 for the items of a list.
 */
export async function jsonInParts(reply: object, depth: number): Promise<Buffer> {
  const yieldIfDue = yieldingToRequests();
  const parts: Buffer[] = [];
  let text = '';
  for (const piece of piecesOf(reply, depth)) {
    text += piece;
    if (text.length < CHARACTERS_AT_ONCE) continue;
    parts.push(Buffer.from(text));
    text = '';
    await yieldIfDue();
  }
  return Buffer.concat([...parts, Buffer.from(text)]);
}
