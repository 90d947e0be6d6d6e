import { createHash } from 'node:crypto';
import { and, eq, inArray, lte, or, sql, type SQL } from 'drizzle-orm';
import { after } from '../../shared/dates';
import { defineMessage } from '../../shared/message';
import { attempts } from '../schema/platform';
import type { Context, Job, Transaction } from './context';
import { found, Refusal } from './refusal';

/**
 * Allows `most` attempts in `within` milliseconds. Attempts are counted in the database, so that
 * every process sees them.
 */
export interface Limit {
  name: string;
  most: number;
  within: number;
  /**
   * An e-mail address or a user's id. It is stored hashed, because people sometimes type their
   * password into the e-mail field.
   */
  subject?: string;
  address?: string;
}

const tooManyAttempts = defineMessage<{ seconds: number }>('too_many_attempts', {
  en: ({ seconds }) => `Too many attempts. Please try again in ${Math.ceil(seconds / 60)} min.`,
  tr: ({ seconds }) =>
    `Çok fazla deneme yapıldı. Lütfen ${Math.ceil(seconds / 60)} dakika sonra tekrar deneyin.`,
});

function hashOf(subject = ''): string {
  return subject && createHash('sha256').update(subject).digest('hex');
}

function rowOf({ name, subject, address = '' }: Limit): SQL | undefined {
  return and(
    eq(attempts.subjectHash, hashOf(subject)),
    eq(attempts.name, name),
    eq(attempts.address, address),
  );
}

/**
 * Locks each limit's count, and refuses if a limit is used up. A count whose period is over starts
 * again from zero.
 */
async function refuseIfSpent({ db, now }: Transaction, limits: Limit[]): Promise<void> {
  for (const { name, most, within, subject, address = '' } of limits) {
    const isOver = or(lte(attempts.endsAt, now), eq(attempts.count, 0));
    const { count, endsAt } = found(
      await db
        .insert(attempts)
        .values({
          name,
          subjectHash: hashOf(subject),
          address,
          count: 0,
          endsAt: after(now, within),
        })
        .onConflictDoUpdate({
          target: [attempts.subjectHash, attempts.name, attempts.address],
          set: {
            count: sql`case when ${isOver} then 0 else ${attempts.count} end`,
            endsAt: sql`case when ${isOver} then excluded.ends_at else ${attempts.endsAt} end`,
          },
        })
        .returning(),
    );
    const seconds = Math.ceil((endsAt.getTime() - now.getTime()) / 1000);
    if (count >= most) throw new Refusal(429, tooManyAttempts({ seconds }));
  }
}

/** Counts one attempt, or refuses it. Needs the unrestricted scope. */
export async function spendAttempt(tx: Transaction, limits: Limit[]): Promise<void> {
  await refuseIfSpent(tx, limits);
  await tx.db
    .update(attempts)
    .set({ count: sql`${attempts.count} + 1` })
    .where(or(...limits.map(rowOf)));
}

/**
 * Checks a secret, and counts the attempt only if the secret was wrong. The limits are checked
 * again before the answer is given, so sending many guesses at once reveals no more than sending
 * them one by one.
 */
export async function throttled<Result>(
  context: Context,
  limits: Limit[],
  check: () => Promise<Result | false | undefined>,
): Promise<Result | undefined> {
  await context.unrestricted((tx) => refuseIfSpent(tx, limits));
  const result = await check();
  await context.unrestricted((tx) => (result ? refuseIfSpent : spendAttempt)(tx, limits));
  return result || undefined;
}

export async function forgetAttempts({ db }: Transaction, subjects: string[]): Promise<void> {
  await db.delete(attempts).where(inArray(attempts.subjectHash, subjects.map(hashOf)));
}

export const forgetOldAttempts: Job<null> = {
  name: 'forget-old-attempts',
  schedule: '41 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(attempts).where(lte(attempts.endsAt, now));
    }),
};
