import type { FastifyInstance, FastifyReply } from 'fastify';
import { yieldingToRequests } from '../yield-to-requests';

const ITEMS_AT_ONCE = 500;
const NO_ITEMS = '"items":[]';

function isLongList(reply: unknown): reply is { items: unknown[] } {
  const items = (reply as { items?: unknown } | null)?.items;
  return Array.isArray(items) && items.length > ITEMS_AT_ONCE;
}

/** The same JSON as the route's schema gives for the whole list, made from parts of it. */
async function inParts(reply: FastifyReply, list: { items: unknown[] }): Promise<Buffer> {
  const jsonWith = (items: unknown[]): string => reply.serialize({ ...list, items }) as string;
  const frame = jsonWith([]);
  const start = frame.indexOf(NO_ITEMS) + NO_ITEMS.length - 1;
  const parts = [Buffer.from(frame.slice(0, start))];
  const yieldIfDue = yieldingToRequests();
  for (let first = 0; first < list.items.length; first += ITEMS_AT_ONCE) {
    const json = jsonWith(list.items.slice(first, first + ITEMS_AT_ONCE));
    parts.push(Buffer.from((first > 0 ? ',' : '') + json.slice(start, start - frame.length)));
    await yieldIfDue();
  }
  return Buffer.concat([...parts, Buffer.from(frame.slice(start))]);
}

/** A calendar has up to 20,000 items. Checking and writing them at once would hold up other requests. */
export function writeLongListsInParts(app: FastifyInstance): void {
  app.addHook('preSerialization', (_request, reply, payload, done) => {
    if (!isLongList(payload)) return done(null, payload);
    inParts(reply, payload).then((json) => {
      reply.serializer(() => json as unknown as string);
      done(null, payload);
    }, done);
  });
}
