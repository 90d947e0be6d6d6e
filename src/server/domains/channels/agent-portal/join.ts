import { and, eq, gt } from 'drizzle-orm';
import type {
  InvitationFacts,
  JoinInput,
  NewSignInInput,
} from '../../../../shared/channels/agent-portal/people-schemas';
import { HOUR } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { isAgentsPerson, userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import type { Caller } from '../../../platform/http/caller';
import { conflict, invalidAt, onConstraint, Refusal } from '../../../platform/refusal';
import { spendAttempt, throttled } from '../../../platform/throttle';
import { type UserRow, users } from '../../../schema/accounts';
import { agentPeople, type AgentPersonRow } from '../../../schema/agent-portal';
import { changePassword } from '../../identity/accounts/change-password';
import { linkLimits } from '../../identity/accounts/limits';
import { deadLink } from '../../identity/accounts/password-links';
import { hashPassword } from '../../identity/accounts/passwords';
import { openSession } from '../../identity/accounts/sessions';
import { hashToken } from '../../identity/accounts/tokens';
import { actorFor, createUser, lockUser } from '../../identity/accounts/users';
import { aboutPerson, findEmployer, isOpen } from './people';

/**
 * The invited person's side. An invitation opens one agent and never a sign-in: it either makes a
 * new sign-in, or is added to one by someone who is signed in to it. So an inviter who keeps the
 * link gets only what is its own already. Everything here runs in the unrestricted scope.
 */

const ADDRESSES_IN_AN_HOUR = 10;

const notForStaff = fixedMessage('not_an_agents_sign_in', {
  en: 'A sign-in of staff or of an admin cannot sell as an agent. Sign out, open the link again, and make a sign-in with another address.',
  tr: 'Personel veya yönetici hesabıyla acente olarak satış yapılamaz. Çıkış yapın, bağlantıyı yeniden açın ve başka bir adresle hesap oluşturun.',
});
const alreadyJoined = fixedMessage('already_joined', {
  en: 'You work for this agent already. This invitation is for someone else.',
  tr: 'Bu acenteye zaten katılmışsınız. Bu davet başka biri için.',
});
const newPasswordNeeded = fixedMessage('new_password_needed', {
  en: 'Choose a new password that only you know.',
  tr: 'Yalnızca sizin bildiğiniz yeni bir şifre belirleyin.',
});

interface Invitation extends InvitationFacts {
  row: AgentPersonRow;
}

/** An invitation lasts no longer than its sender's right to invite. */
async function lockInvitation(tx: Transaction, token: string): Promise<Invitation | undefined> {
  const [live] = await tx.db
    .select({ row: agentPeople, inviter: users })
    .from(agentPeople)
    .innerJoin(users, eq(users.id, agentPeople.invitedBy))
    .where(
      and(eq(agentPeople.tokenHash, hashToken(token)), gt(agentPeople.invitationExpiresAt, tx.now)),
    )
    .for('no key update', { of: agentPeople });
  if (!live) return undefined;
  const { row, inviter } = live;
  const actor = actorFor(inviter);
  if (inviter.status !== 'ACTIVE' || actor.ability.cannot('create', 'AgentPerson'))
    return undefined;
  const employer = await findEmployer({ ...tx, actor }, row.agentId);
  if (!isOpen(employer)) return undefined;
  return {
    row,
    supplier: employer.supplier.name,
    agent: employer.name,
    email: row.email,
    language: row.language,
  };
}

export async function readInvitation(
  context: Context,
  token: string,
  { address }: Caller,
): Promise<Invitation> {
  const invitation = await throttled(context, linkLimits(address), () =>
    context.unrestricted((tx) => lockInvitation(tx, token)),
  );
  if (!invitation) throw deadLink();
  return invitation;
}

async function useUpInvitation(
  tx: Transaction,
  token: string,
  userFor: (row: AgentPersonRow) => Promise<UserRow>,
): Promise<{ agentId: string; userId: string }> {
  const row = (await lockInvitation(tx, token))?.row;
  if (!row) throw deadLink();
  const user = await userFor(row);
  await tx.db
    .update(agentPeople)
    .set({
      userId: user.id,
      joinedAt: tx.now,
      tokenHash: null,
      invitationExpiresAt: null,
      updatedAt: tx.now,
    })
    .where(eq(agentPeople.id, row.id))
    .catch(onConstraint('agent_people_joined_once', () => conflict(alreadyJoined)));
  const actor = { ...actorFor(user), name: row.name };
  await recordHistory({ ...tx, actor }, aboutPerson(row), { action: 'join' });
  return { agentId: row.agentId, userId: user.id };
}

/** The address is the person's choice, so nobody can keep them out by taking the invited one first. */
export async function joinWithNewSignIn(
  context: Context,
  { token, email, password }: NewSignInInput,
  caller: Caller,
): Promise<{ agentId: string; token: string }> {
  const { row: invited } = await readInvitation(context, token, caller);
  // Each try tells whether an address has an account, as registering does.
  const limit = { name: 'agent sign-in', most: ADDRESSES_IN_AN_HOUR, within: HOUR };
  await context.unrestricted((tx) => spendAttempt(tx, [{ ...limit, subject: invited.id }]));
  const passwordHash = await hashPassword(password);

  return context.unrestricted(async (tx) => {
    const { agentId, userId } = await useUpInvitation(tx, token, (row) => {
      const emailConfirmedAt = row.isMailed && row.email === email ? tx.now : null;
      const { name, language } = row;
      return createUser(
        tx,
        { role: 'client', agent: null, name, language, email, emailConfirmedAt },
        passwordHash,
      );
    });
    return { agentId, token: await openSession(tx, userId, caller) };
  });
}

/**
 * A sign-in whose address is not confirmed may have been made by its first supplier, who then knows
 * the password. It needs a new one, which signs everyone else out, before it opens another supplier.
 */
export async function joinWithOwnSignIn(
  context: Context,
  { token, passwordChange }: JoinInput,
  caller: Caller,
): Promise<{ agentId: string }> {
  const { id } = userOf(context);
  if (!isAgentsPerson(context.actor)) throw new Refusal(403, notForStaff);
  const { row } = await readInvitation(context, token, caller);
  const { emailConfirmedAt } = await context.unrestricted(async (tx) => {
    const isMember = and(eq(agentPeople.userId, id), eq(agentPeople.agentId, row.agentId));
    if (await tx.db.$count(agentPeople, isMember)) throw conflict(alreadyJoined);
    return lockUser(tx, id);
  });
  if (passwordChange?.newPassword === passwordChange?.password && !emailConfirmedAt)
    throw invalidAt('passwordChange.newPassword', newPasswordNeeded);
  if (passwordChange) await changePassword(context, passwordChange, caller);
  return context.unrestricted((tx) => useUpInvitation(tx, token, () => lockUser(tx, id)));
}
