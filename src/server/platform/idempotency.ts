import { createHash, randomUUID } from 'node:crypto';
import { and, eq, lt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { after, DAY, HOUR } from '../../shared/dates';
import * as field from '../../shared/fields';
import { fixedMessage } from '../../shared/message';
import { ONCE_ROUTES } from '../../shared/once-routes';
import { idempotencyKeys } from '../schema/platform';
import { organizationIdOf, userOf } from './actor';
import type { Job, Transaction } from './context';
import { type Input, route, type Route } from './http/route';
import { conflict, found, Refusal } from './refusal';
import { spendAttempt } from './throttle';

const KEPT_FOR = 7 * DAY;
const QUESTIONS_IN_AN_HOUR = 120;

const keyReused = fixedMessage('idempotency_key_reused', {
  en: 'This Idempotency-Key was already used for a different request.',
  tr: 'Bu Idempotency-Key daha önce farklı bir istek için kullanıldı.',
});
const keyClosed = fixedMessage('idempotency_key_closed', {
  en: 'This request was given up before it arrived, so it was not carried out.',
  tr: 'Bu istekten sunucuya ulaşmadan önce vazgeçildi; bu nedenle işlem yapılmadı.',
});

const keyField = field.line({ max: 200 });

export const idempotencyHeaders = z.looseObject({
  'idempotency-key': keyField
    .optional()
    .describe('Repeating a request with the same key within 7 days does it once'),
});
type KeyHeaders = z.output<typeof idempotencyHeaders>;

export interface Attempt {
  /** The method and the path, as in `ONCE_ROUTES`. */
  route: string;
  key: string | undefined;
  /** What must be the same in a repeat. */
  body: unknown;
}

export function attemptOf(
  name: string,
  { params, query, body, headers }: Input<unknown, unknown, unknown, KeyHeaders>,
): Attempt {
  const { id } = params as { id?: string };
  const sent = body ?? query;
  return { route: name, key: headers['idempotency-key'], body: id ? [id, sent] : sent };
}

interface Key {
  route: string;
  key: string;
}

function isKey(tx: Transaction, { route: name, key }: Key): SQL | undefined {
  return and(
    eq(idempotencyKeys.actorId, userOf(tx).id),
    eq(idempotencyKeys.route, name),
    eq(idempotencyKeys.key, key),
  );
}

/**
 * Stores the key, or gives the row that has it already. While another transaction holds the key,
 * this waits for that transaction to end. So a row with no result is a key that was closed.
 */
async function claim(
  tx: Transaction,
  key: Key,
  stored: { requestHash: string; resultId: string | null },
): Promise<typeof idempotencyKeys.$inferSelect | undefined> {
  const claimed = await tx.db
    .insert(idempotencyKeys)
    .values({
      ...key,
      ...stored,
      actorId: userOf(tx).id,
      organizationId: organizationIdOf(tx),
      createdAt: tx.now,
    })
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key });
  if (claimed.length > 0) return undefined;
  return found(await tx.db.select().from(idempotencyKeys).where(isKey(tx, key)));
}

/**
 * Runs `write` once for a key, and gives the id of the record that it made or changed. The key is
 * stored in the same transaction as the write, so a refused write leaves the key unused. A write that makes
 * a record should give it `newId`, which is stored with the key and so saves a statement.
 */
export async function once(
  tx: Transaction,
  { route: name, key, body }: Attempt,
  write: (newId: string) => Promise<string>,
  newId: string = randomUUID(),
): Promise<string> {
  if (key === undefined) return write(newId);

  const requestHash = createHash('sha256').update(JSON.stringify(body)).digest('hex');
  const earlier = await claim(tx, { route: name, key }, { requestHash, resultId: newId });
  if (earlier) {
    if (!earlier.resultId) throw conflict(keyClosed);
    if (earlier.requestHash !== requestHash) throw new Refusal(422, keyReused);
    return earlier.resultId;
  }

  const resultId = await write(newId);
  if (resultId === newId) return resultId;
  await tx.db
    .update(idempotencyKeys)
    .set({ resultId })
    .where(isKey(tx, { route: name, key }));
  return resultId;
}

interface OnceDefinition<Params, Query, Body, Reply> extends Omit<
  Route<Params, Query, Body, KeyHeaders, Reply>,
  'handle' | 'headers'
> {
  /** Gives the id of the record that the route answers with. */
  write(
    tx: Transaction,
    input: NoInfer<Input<Params, Query, Body, KeyHeaders>>,
    newId: string,
  ): Promise<string>;
  read(tx: Transaction, id: string): NoInfer<Promise<Reply>>;
}

/** A route that books or moves money in one transaction. List it in `ONCE_ROUTES`. */
export function onceRoute<Params, Query, Body, Reply = void>(
  definition: OnceDefinition<Params, Query, Body, Reply>,
): Route {
  return route<Params, Query, Body, KeyHeaders, Reply>({
    ...definition,
    headers: idempotencyHeaders,
    async run(tx, input) {
      const attempt = attemptOf(`${definition.method} ${definition.path}`, input);
      return definition.read(
        tx,
        await once(tx, attempt, (newId) => definition.write(tx, input, newId)),
      );
    },
  });
}

/**
 * Says whether the request with this key was carried out, and the answer never changes. The route
 * waits for a request that is under way, and a request that comes later is refused.
 */
export const closeKeyRoute = route({
  method: 'POST',
  path: '/idempotency-keys/close',
  summary: 'Find out whether a request was carried out; if it was not, it never will be',
  access: 'signedIn',
  openToAgents: true,
  body: z.strictObject({ route: z.enum(ONCE_ROUTES), key: keyField }),
  reply: z.object({
    resultId: field.id
      .nullable()
      .describe('The record that the request made or changed; null if it was not carried out'),
  }),
  async handle(context, { body }) {
    // Calls are limited, because each may store a key.
    const limit = { name: 'close key', most: QUESTIONS_IN_AN_HOUR, within: HOUR };
    await context.unrestricted((tx) => spendAttempt(tx, [{ ...limit, subject: userOf(tx).id }]));
    const earlier = await context.transaction((tx) =>
      claim(tx, body, { requestHash: '', resultId: null }),
    );
    return { resultId: earlier?.resultId ?? null };
  },
});

export const forgetOldKeys: Job<null> = {
  name: 'forget-idempotency-keys',
  schedule: '17 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(idempotencyKeys).where(lt(idempotencyKeys.createdAt, after(now, -KEPT_FOR)));
    }),
};
