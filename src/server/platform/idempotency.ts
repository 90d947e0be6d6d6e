import { createHash } from 'node:crypto';
import { and, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { after, DAY } from '../../shared/dates';
import { line } from '../../shared/fields';
import { fixedMessage } from '../../shared/message';
import { idempotencyKeys } from '../schema/platform';
import { organizationIdOf, userOf } from './actor';
import type { Job, Transaction } from './context';
import { Refusal } from './refusal';

const KEPT_FOR = 7 * DAY;

const keyReused = fixedMessage('idempotency_key_reused', {
  en: 'This Idempotency-Key was already used for a different request.',
  tr: 'Bu Idempotency-Key daha önce farklı bir istek için kullanıldı.',
});

export const idempotencyHeaders = z.looseObject({
  'idempotency-key': line({ max: 200 })
    .optional()
    .describe('Repeating a request with the same key within 7 days does it once'),
});

/**
 * Runs `write` once for a key, and gives the id of what it made. The key is stored in the same
 * transaction as the write. So a simultaneous repeat waits for the key's row, and a refused write
 * leaves the key unused.
 */
export async function once(
  tx: Transaction,
  { route, key, body }: { route: string; key: string | undefined; body: unknown },
  write: () => Promise<string>,
): Promise<string> {
  if (key === undefined) return write();

  const actorId = userOf(tx).id;
  const requestHash = createHash('sha256').update(JSON.stringify(body)).digest('hex');
  const thisKey = and(
    eq(idempotencyKeys.actorId, actorId),
    eq(idempotencyKeys.route, route),
    eq(idempotencyKeys.key, key),
  );
  const claimed = await tx.db
    .insert(idempotencyKeys)
    .values({
      actorId,
      route,
      key,
      requestHash,
      organizationId: organizationIdOf(tx),
      createdAt: tx.now,
    })
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key });

  if (claimed.length === 0) {
    const [earlier] = await tx.db.select().from(idempotencyKeys).where(thisKey);
    if (!earlier?.resultId || earlier.requestHash !== requestHash) {
      throw new Refusal(422, keyReused);
    }
    return earlier.resultId;
  }

  const resultId = await write();
  await tx.db.update(idempotencyKeys).set({ resultId }).where(thisKey);
  return resultId;
}

export const forgetOldKeys: Job<null> = {
  name: 'forget-idempotency-keys',
  schedule: '17 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(idempotencyKeys).where(lt(idempotencyKeys.createdAt, after(now, -KEPT_FOR)));
    }),
};
