import { and, eq, isNull, sql } from 'drizzle-orm';
import { addDays, instantAt } from '../../../../shared/dates';
import { ALLOWANCE_NAMES, DAILY_MAIL } from '../../../../shared/messaging/allowances/rules';
import type { MailAllowance, Standing } from '../../../../shared/messaging/allowances/schemas';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict, found, Refusal } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { mailCounts } from '../../../schema/allowances';
import { organizations } from '../../../schema/organizations';

/**
 * The sender whose allowance a message is counted against. The platform has no id, and counts as
 * approved.
 */
export interface Sender {
  organizationId: string | null;
  standing: Standing;
  isAskedByVisitor?: boolean;
  /** Where the organization wants its guests' replies. */
  replyEmail?: string | null;
}

const needsApproval = defineMessage<{ allowance: MailAllowance }>('mail_needs_approval', {
  en: ({ allowance }) =>
    `${ALLOWANCE_NAMES[allowance].en}: only an approved organization can send these.`,
  tr: ({ allowance }) =>
    `${ALLOWANCE_NAMES[allowance].tr}: bunları yalnızca onaylı bir kuruluş gönderebilir.`,
});

function dailyLimit(
  code: string,
): ReturnType<typeof defineMessage<{ allowance: MailAllowance; most: number; seconds: number }>> {
  return defineMessage(code, {
    en: ({ allowance, most }) =>
      `${ALLOWANCE_NAMES[allowance].en}: this would pass the allowance of ${most.toLocaleString('en')} a day. It starts again at midnight.`,
    tr: ({ allowance, most }) =>
      `${ALLOWANCE_NAMES[allowance].tr}: bu işlem günlük ${most.toLocaleString('tr')} sınırını aşıyor. Sınır gece yarısı yenilenir.`,
  });
}

export async function senderOf(
  { db }: Transaction,
  organizationId: string | null,
): Promise<Sender> {
  if (!organizationId) return { organizationId, standing: 'APPROVED' };
  const { status, replyEmail } = found(
    await db
      .select({ status: organizations.status, replyEmail: organizations.replyEmail })
      .from(organizations)
      .where(eq(organizations.id, organizationId)),
  );
  return {
    organizationId,
    replyEmail,
    standing: status === 'APPROVED' || status === 'BANNED' ? status : 'APPLICANT',
  };
}

export function renewalOf(tx: Transaction): Date {
  return instantAt(addDays(todayOf(tx), 1), '00:00', tx.settings.timeZone);
}

/** The storefront words a visitor's refusal by its code. */
const VISITORS_CODES: Partial<Record<MailAllowance, string>> = {
  subscriptions: 'subscription_limit',
  waitingLists: 'waiting_limit',
};

function refusal(tx: Transaction, { standing }: Sender, allowance: MailAllowance): Refusal {
  const most = DAILY_MAIL[allowance][standing];
  if (!most) return conflict(needsApproval({ allowance }));
  const seconds = Math.ceil((renewalOf(tx).getTime() - tx.now.getTime()) / 1000);
  const code = VISITORS_CODES[allowance] ?? 'mail_limit';
  return new Refusal(429, dailyLimit(code)({ allowance, most, seconds }));
}

export async function spentToday(
  tx: Transaction,
  organizationId: string | null,
): Promise<Partial<Record<MailAllowance, number>>> {
  const isOwn = organizationId
    ? eq(mailCounts.organizationId, organizationId)
    : isNull(mailCounts.organizationId);
  const rows = await tx.db
    .select()
    .from(mailCounts)
    .where(and(isOwn, eq(mailCounts.day, todayOf(tx))));
  return Object.fromEntries(rows.map(({ allowance, count }) => [allowance, count]));
}

/**
 * Takes from today's allowance, and says whether enough was left. One statement checks and counts,
 * so simultaneous requests and other processes cannot pass the limit together.
 */
export async function takeMail(
  tx: Transaction,
  { organizationId, standing }: Sender,
  allowance: MailAllowance,
  amount = 1,
): Promise<boolean> {
  const most = DAILY_MAIL[allowance][standing];
  if (most === null) return true;
  if (amount > most) return false;
  // A request that began before midnight may arrive here after one that began after midnight. It
  // must not set the counter back to the earlier day.
  const count = sql`excluded.count + case when ${mailCounts.day} < excluded.day then 0 else ${mailCounts.count} end`;
  const taken = await tx.db
    .insert(mailCounts)
    .values({ organizationId, allowance, day: todayOf(tx), count: amount })
    .onConflictDoUpdate({
      target: [mailCounts.organizationId, mailCounts.allowance],
      set: { count, day: sql`greatest(${mailCounts.day}, excluded.day)` },
      setWhere: sql`${count} <= ${most}`,
    })
    .returning();
  return taken.length > 0;
}

export async function spendMail(
  tx: Transaction,
  sender: Sender,
  allowance: MailAllowance,
  amount = 1,
): Promise<void> {
  if (!(await takeMail(tx, sender, allowance, amount))) throw refusal(tx, sender, allowance);
}

/** Refuses what the sender's standing does not allow at all, and counts nothing. */
export function checkMailAllowed(tx: Transaction, sender: Sender, allowance: MailAllowance): void {
  if (DAILY_MAIL[allowance][sender.standing] === 0) throw refusal(tx, sender, allowance);
}

export async function checkMailLeft(
  tx: Transaction,
  sender: Sender,
  allowance: MailAllowance,
): Promise<void> {
  const spent = (await spentToday(tx, sender.organizationId))[allowance] ?? 0;
  if (spent >= (DAILY_MAIL[allowance][sender.standing] ?? Infinity))
    throw refusal(tx, sender, allowance);
}
