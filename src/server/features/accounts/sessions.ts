import { and, eq, gt, lte } from 'drizzle-orm';
import { after, DAY } from '../../../shared/dates';
import type { LoginInput } from '../../../shared/features/accounts/schemas';
import { fixedMessage } from '../../../shared/message';
import type { UserActor } from '../../platform/actor';
import type { Context, Job } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { credentials, sessions, users } from '../../schema/accounts';
import { verifyPassword } from './passwords';
import { hashToken, newToken } from './tokens';
import { actorFor } from './users';

const SESSION_LIFETIME = 30 * DAY;

const wrongCredentials = fixedMessage('invalid_credentials', {
  en: 'The e-mail address or the password is wrong.',
  tr: 'E-posta adresi veya şifre hatalı.',
});

export async function signIn(
  context: Context,
  { email, password }: LoginInput,
): Promise<{ token: string }> {
  const [account] = await context.unrestricted(({ db }) =>
    db
      .select({ userId: users.id, passwordHash: credentials.passwordHash })
      .from(users)
      .innerJoin(credentials, eq(credentials.userId, users.id))
      .where(eq(users.email, email)),
  );
  const isRight = await verifyPassword(account?.passwordHash, password);
  if (!account || !isRight) throw new Refusal(401, wrongCredentials);

  const token = newToken();
  await context.unrestricted(({ db, now }) =>
    db.insert(sessions).values({
      userId: account.userId,
      tokenHash: hashToken(token),
      createdAt: now,
      expiresAt: after(now, SESSION_LIFETIME),
    }),
  );
  return { token };
}

/** Reads the user afresh each time, so that a changed role holds from the next request on. */
export async function authenticate(
  context: Context,
  token: string,
): Promise<UserActor | undefined> {
  const [row] = await context.unrestricted(({ db, now }) =>
    db
      .select({ user: users })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(and(eq(sessions.tokenHash, hashToken(token)), gt(sessions.expiresAt, now))),
  );
  return row && actorFor(row.user);
}

export async function signOut(context: Context, token = ''): Promise<void> {
  await context.unrestricted(({ db }) =>
    db.delete(sessions).where(eq(sessions.tokenHash, hashToken(token))),
  );
}

export const forgetExpiredSessions: Job<null> = {
  name: 'forget-expired-sessions',
  schedule: '23 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(sessions).where(lte(sessions.expiresAt, now));
    }),
};
