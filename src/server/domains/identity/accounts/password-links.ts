import { and, eq, gt, isNull, sql, type SQL } from 'drizzle-orm';
import { after, DAY, HOUR } from '../../../../shared/dates';
import type { LinkPurpose } from '../../../../shared/identity/accounts/schemas';
import type { MailLanguage } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import { throttled } from '../../../platform/throttle';
import { passwordLinks, users } from '../../../schema/accounts';
import { linkLimits } from './limits';
import { hashToken, newToken } from './tokens';

const LIFETIMES: Record<LinkPurpose, number> = {
  RESET: HOUR,
  INVITATION: 7 * DAY,
  FIRST_ADMIN: DAY,
};

const linkIsDead = fixedMessage('invalid_link', {
  en: 'This link has expired or has already been used.',
  tr: 'Bu bağlantının süresi dolmuş veya bağlantı daha önce kullanılmış.',
});

export interface PasswordLink {
  url: string;
  token: string;
}

export async function makeLink(
  tx: Transaction,
  purpose: LinkPurpose,
  userId: string | null,
  { mailed = true, issuedBy }: { mailed?: boolean; issuedBy?: string } = {},
): Promise<PasswordLink> {
  const token = newToken();
  await tx.db.insert(passwordLinks).values({
    tokenHash: hashToken(token),
    purpose,
    userId,
    mailed,
    issuedBy,
    expiresAt: after(tx.now, LIFETIMES[purpose]),
  });
  return { url: `${tx.settings.publicUrl}/reset-password?token=${token}`, token };
}

/**
 * Deletes a user's links. With null for the user, deletes the links that create the first admin.
 */
export async function dropLinks({ db }: Transaction, userId: string | null): Promise<void> {
  await db
    .delete(passwordLinks)
    .where(userId ? eq(passwordLinks.userId, userId) : isNull(passwordLinks.userId));
}

export async function dropLinksIssuedBy({ db }: Transaction, userId: string): Promise<void> {
  await db.delete(passwordLinks).where(eq(passwordLinks.issuedBy, userId));
}

/** When the last of a user's links expires, or null if none of them works any more. */
export function liveLinkExpiry({ now }: Transaction): SQL<Date | null> {
  const expiry = sql`links_expire_at(${users.id})`;
  return sql`case when ${expiry} > ${now.toISOString()} then ${expiry} end`.mapWith(
    passwordLinks.expiresAt,
  );
}

function isLive({ now }: Transaction, token: string): SQL | undefined {
  return and(eq(passwordLinks.tokenHash, hashToken(token)), gt(passwordLinks.expiresAt, now));
}

export function deadLink(): Refusal {
  return new Refusal(410, linkIsDead);
}

export async function readLink(
  context: Context,
  token: string,
  { address }: Caller,
): Promise<{
  purpose: LinkPurpose;
  userId: string | null;
  email: string | null;
  language: MailLanguage | null;
}> {
  const link = await throttled(context, linkLimits(address), async () => {
    const [row] = await context.unrestricted((tx) =>
      tx.db
        .select({
          purpose: passwordLinks.purpose,
          userId: users.id,
          email: users.email,
          language: users.language,
        })
        .from(passwordLinks)
        .leftJoin(users, eq(users.id, passwordLinks.userId))
        .where(isLive(tx, token)),
    );
    return row;
  });
  if (!link) throw deadLink();
  return link;
}

export async function useUpLink(tx: Transaction, token: string): Promise<{ mailed: boolean }> {
  const [used] = await tx.db.delete(passwordLinks).where(isLive(tx, token)).returning();
  if (!used) throw deadLink();
  return used;
}
