import Bowser from 'bowser';
import { and, desc, eq, getTableColumns, gt, lte, ne, sql } from 'drizzle-orm';
import { after, DAY, MINUTE } from '../../../../shared/dates';
import type { Device } from '../../../../shared/identity/accounts/schemas';
import { isAgentsPerson, type UserActor, userOf } from '../../../platform/actor';
import type { Context, Job, Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import type { Caller } from '../../../platform/http/caller';
import { found } from '../../../platform/refusal';
import { emailCodes, passwordLinks, sessions, users } from '../../../schema/accounts';
import { workingFor } from './agent-memberships';
import { hashToken, newToken } from './tokens';
import { hasTwoStep, needsTwoStep } from './two-step-rule';
import { actorFor } from './users';

const SESSION_LIFETIME = 30 * DAY;

/** "Last seen" is updated only this often, to avoid a write on every request. */
const SEEN_EVERY = 5 * MINUTE;

function deviceName(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300));
  return [browser.name, os.name].filter(Boolean).join(' · ').slice(0, 100) || null;
}

export async function openSession(
  { db, now }: Transaction,
  userId: string,
  caller: Caller,
): Promise<string> {
  const token = newToken();
  await db.insert(sessions).values({
    userId,
    tokenHash: hashToken(token),
    device: deviceName(caller.userAgent),
    address: caller.address,
    createdAt: now,
    lastSeenAt: now,
    expiresAt: after(now, SESSION_LIFETIME),
  });
  return token;
}

const sessionWith = builtOnce((db, { tokenHash, now }: { tokenHash: string; now: string }) =>
  db
    .select({
      user: users,
      lastSeenAt: sessions.lastSeenAt,
      owesTwoStep: sql<boolean>`${needsTwoStep} and not ${hasTwoStep}`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, tokenHash), sql`${sessions.expiresAt} > ${now}`)),
);

/** Reads the user afresh each time, so that a changed role or duty holds from the next request on. */
export function authenticate(
  context: Context,
  token: string,
  agentId?: string,
): Promise<UserActor | undefined> {
  return context.lookUp(async ({ db, now }) => {
    const tokenHash = hashToken(token);
    const [row] = await sessionWith({ db }, { tokenHash, now: now.toISOString() });
    if (!row) return undefined;

    if (after(row.lastSeenAt, SEEN_EVERY) <= now)
      await db.update(sessions).set({ lastSeenAt: now }).where(eq(sessions.tokenHash, tokenHash));
    const actor = actorFor(row.user);
    if (row.owesTwoStep) return { ...actor, owesTwoStep: true };
    return isAgentsPerson(actor) ? workingFor({ db }, actor, agentId) : actor;
  });
}

export async function signOut({ db }: Transaction, token = ''): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, hashToken(token)));
}

/** Signs a user out everywhere, except on the device that holds `keptToken`. */
export async function signOutEverywhere(
  { db }: Transaction,
  userId: string,
  keptToken = '',
): Promise<void> {
  await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), ne(sessions.tokenHash, hashToken(keptToken))));
}

export async function listDevices(tx: Transaction, token = ''): Promise<Device[]> {
  const isCurrent = eq(sessions.tokenHash, hashToken(token));
  return tx.db
    .select({
      ...getTableColumns(sessions),
      name: sessions.device,
      current: isCurrent.mapWith(Boolean),
    })
    .from(sessions)
    .where(and(eq(sessions.userId, userOf(tx).id), gt(sessions.expiresAt, tx.now)))
    .orderBy(desc(isCurrent), desc(sessions.lastSeenAt), sessions.id);
}

export async function revokeDevice(tx: Transaction, id: string): Promise<void> {
  found(
    await tx.db
      .delete(sessions)
      .where(and(eq(sessions.id, id), eq(sessions.userId, userOf(tx).id)))
      .returning(),
  );
}

export const forgetExpiredSessions: Job<null> = {
  name: 'forget-expired-sessions',
  schedule: '23 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      for (const table of [sessions, passwordLinks, emailCodes])
        await db.delete(table).where(lte(table.expiresAt, now));
    }),
};
