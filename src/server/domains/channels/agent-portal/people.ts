import { and, eq, type SQL } from 'drizzle-orm';
import type {
  AgentInvitation,
  AgentPerson,
  AgentPersonInput,
} from '../../../../shared/channels/agent-portal/people-schemas';
import { after, DAY } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { Delivery } from '../../../../shared/suppliers/staff/schemas';
import { owned, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { type HistorySubject, recordHistory } from '../../../platform/history';
import { alphabetical } from '../../../platform/lists';
import { created } from '../../../platform/records';
import { conflict, conflictAt, found, onConstraint } from '../../../platform/refusal';
import { agentPeople, type AgentPersonRow } from '../../../schema/agent-portal';
import { agents } from '../../../schema/agents';
import { organizations } from '../../../schema/organizations';
import { hashToken, newToken } from '../../identity/accounts/tokens';
import { mailUser } from '../../messaging/templates/send';
import { alreadyAccepted } from '../../suppliers/staff/invite';

/**
 * The supplier's side of an agent's people. Nothing here reads or writes a sign-in, so every answer
 * is the same whether or not the address has one, and whoever else it sells for.
 */

const INVITATION_LIFETIME = 7 * DAY;
const MOST_PEOPLE = 100;

const alreadyListed = fixedMessage('agent_person_exists', {
  en: 'This address is already among the agent’s people.',
  tr: 'Bu adres acentenin kullanıcıları arasında zaten var.',
});
const tooManyPeople = fixedMessage('too_many_agent_people', {
  en: `An agent can have at most ${MOST_PEOPLE} people. Remove one first.`,
  tr: `Bir acentenin en fazla ${MOST_PEOPLE} kullanıcısı olabilir. Önce birini kaldırın.`,
});
const portalIsClosed = fixedMessage('agent_portal_closed', {
  en: 'Only an active agent of an approved organization can use the portal.',
  tr: 'Portalı yalnızca onaylı bir kuruluşun etkin acentesi kullanabilir.',
});

interface Employer {
  name: string;
  isActive: boolean;
  supplier: Pick<typeof organizations.$inferSelect, 'id' | 'name' | 'status'>;
}

export async function findEmployer(tx: Transaction, agentId: string): Promise<Employer> {
  return found(
    await tx.db
      .select({
        name: agents.name,
        isActive: agents.active,
        supplier: { id: organizations.id, name: organizations.name, status: organizations.status },
      })
      .from(agents)
      .innerJoin(organizations, eq(organizations.id, agents.organizationId))
      .where(and(eq(agents.id, agentId), owned(tx, agents.organizationId))),
  );
}

export function isOpen({ isActive, supplier }: Employer): boolean {
  return isActive && supplier.status === 'APPROVED';
}

export function aboutPerson({ id, name, organizationId, agentId }: AgentPersonRow): HistorySubject {
  return { subject: 'AgentPerson', id, name, organizationId, rootId: agentId };
}

function present({ now }: Transaction, row: AgentPersonRow): AgentPerson {
  if (row.userId) return { ...row, status: 'ACTIVE' };
  const isLive = row.invitationExpiresAt !== null && row.invitationExpiresAt > now;
  return { ...row, status: isLive ? 'INVITED' : 'EXPIRED' };
}

function isPerson(tx: Transaction, id: string): SQL | undefined {
  return and(eq(agentPeople.id, id), owned(tx, agentPeople.organizationId));
}

export async function listPeople(tx: Transaction, agentId: string): Promise<AgentPerson[]> {
  await findEmployer(tx, agentId);
  const rows = await tx.db
    .select()
    .from(agentPeople)
    .where(and(eq(agentPeople.agentId, agentId), owned(tx, agentPeople.organizationId)))
    .orderBy(alphabetical(agentPeople.name), agentPeople.id);
  return rows.map((row) => present(tx, row));
}

/** The link that was given before stops working. */
async function sendInvitation(
  tx: Transaction,
  { id, agentId }: AgentPersonRow,
  by: Delivery,
): Promise<AgentInvitation> {
  const employer = await findEmployer(tx, agentId);
  if (!isOpen(employer)) throw conflict(portalIsClosed);
  const inviter = userOf(tx);
  const token = newToken();
  const row = found(
    await tx.db
      .update(agentPeople)
      .set({
        tokenHash: hashToken(token),
        isMailed: by === 'EMAIL',
        invitedBy: inviter.id,
        invitationExpiresAt: after(tx.now, INVITATION_LIFETIME),
        updatedAt: tx.now,
      })
      .where(eq(agentPeople.id, id))
      .returning(),
  );
  const link = `${tx.settings.publicUrl}/join?token=${token}`;
  if (by === 'LINK') return { ...present(tx, row), link, sending: 'LEFT_OUT' };

  const values = {
    inviter: inviter.name,
    organization: employer.supplier.name,
    agent: employer.name,
    link,
  };
  const addressee = { ...row, emailConfirmedAt: null };
  const sending = await mailUser(tx, addressee, 'agent_invitation', values, inviter.email);
  return { ...present(tx, row), link: null, sending };
}

export async function invitePerson(
  tx: Transaction,
  agentId: string,
  { by, ...person }: AgentPersonInput,
): Promise<AgentInvitation> {
  const { supplier } = await findEmployer(tx, agentId);
  // Invitations to one agent take turns, so that the limit holds.
  found(
    await tx.db
      .select({ id: agents.id })
      .from(agents)
      .where(eq(agents.id, agentId))
      .for('no key update'),
  );
  if ((await tx.db.$count(agentPeople, eq(agentPeople.agentId, agentId))) >= MOST_PEOPLE)
    throw conflict(tooManyPeople);
  const row = found(
    await tx.db
      .insert(agentPeople)
      .values({ ...person, ...created(tx), agentId, organizationId: supplier.id })
      .returning()
      .catch(onConstraint('agent_people_email_taken', () => conflictAt('email', alreadyListed))),
  );
  await recordHistory(tx, aboutPerson(row), { action: 'create' });
  return sendInvitation(tx, row, by);
}

export async function invitePersonAgain(
  tx: Transaction,
  id: string,
  by: Delivery,
): Promise<AgentInvitation> {
  const row = found(
    await tx.db.select().from(agentPeople).where(isPerson(tx, id)).for('no key update'),
  );
  if (row.userId) throw conflict(alreadyAccepted);
  await recordHistory(tx, aboutPerson(row), { action: 'invite' });
  return sendInvitation(tx, row, by);
}

/** The person keeps their sign-in, and with it any other supplier. */
export async function removePerson(tx: Transaction, id: string): Promise<void> {
  const row = found(await tx.db.delete(agentPeople).where(isPerson(tx, id)).returning());
  await recordHistory(tx, aboutPerson(row), { action: 'delete' });
}
