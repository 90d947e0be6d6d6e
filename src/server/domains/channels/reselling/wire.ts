import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { validate } from '../../../../shared/validation';
import { readJson } from '../../../platform/http/input';
import { invalid } from '../../../platform/refusal';
import type { WireReply } from '../../../providers/outbound';

/** Reads what resellers send, in any protocol. */

/** Anything deeper is refused afterwards. */
const DEEPEST_MENDED = 32;

/** Each protocol reads the bytes itself, so that it words a malformed body in its own way. */
export function takeBodiesAsBytes(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, parsed) =>
    parsed(null, bytes),
  );
}

function mended(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return value.replaceAll('\0', '').toWellFormed();
  if (typeof value !== 'object' || value === null || depth > DEEPEST_MENDED) return value;
  if (Array.isArray(value)) return value.map((item) => mended(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mended(item, depth + 1)]),
  );
}

/** A reseller may cut a guest's comment in the middle of an emoji, and that must not cost the sale. */
export function mendedJson(body: unknown): unknown {
  return body instanceof Buffer ? mended(readJson(body), 0) : undefined;
}

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = validate(schema, input ?? {});
  if (!result.ok) throw invalid(result.findings);
  return result.value;
}

/** Undefined if the reseller did not answer, or not in JSON. */
export function jsonIn(reply: WireReply): unknown {
  try {
    return 'bytes' in reply ? JSON.parse(reply.bytes.toString()) : undefined;
  } catch {
    return undefined;
  }
}
