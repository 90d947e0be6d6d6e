import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { AgentFields, NewAgentInput } from '../../../../shared/channels/agents/schemas';
import { localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { inE164 } from '../../../../shared/phone';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, conflictAt, found, onConstraint } from '../../../platform/refusal';
import { type AgentRow, agents } from '../../../schema/agents';
import { ledgerLines } from '../../../schema/ledger';
import { reservations } from '../../../schema/reservations';
import { renameAgentIn } from '../../booking/reservations/agent-sale';
import { changingAllottedAgent } from '../../offer/quota/edit-allotment';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { checkTerms, termsSnapshot } from '../selling-terms/terms';
import { findAgent } from './queries';

const nameTaken = fixedMessage('agent_name_taken', {
  en: 'Another agent has this name.',
  tr: 'Bu adla başka bir acente var.',
});
const hasDealings = fixedMessage('in_use', {
  en: 'This agent has reservations or an account, so it cannot be deleted. Switch it off instead.',
  tr: 'Bu acentenin rezervasyonları veya hesap hareketleri olduğu için silinemez. Bunun yerine kapatın.',
});

async function snapshot(tx: Transaction, row: AgentRow): Promise<Snapshot> {
  const { name, legalTitle, taxOffice, taxNumber, address, contactName, email, phone } = row;
  const { locale, note, creditLimits, active } = row;
  return {
    ...{ name, legalTitle, taxOffice, taxNumber, address, contactName, email, phone },
    ...{ locale, note, creditLimits, active },
    ...(await termsSnapshot(tx, row)),
  };
}

const agentKind: RecordKind<typeof agents> = {
  table: agents,
  async lock(tx, id) {
    const isIt = and(eq(agents.id, id), owned(tx, agents.organizationId));
    return found(await tx.db.select().from(agents).where(isIt).for('update'));
  },
  about: ({ id, name, organizationId }) => ({ subject: 'Agent', id, name, organizationId }),
  snapshot,
  personal: ['contactName', 'email', 'phone', 'note'],
  constraints: [onConstraint('agents_name_taken', () => conflictAt('name', nameTaken))],
};

export async function createAgent(tx: Transaction, input: NewAgentInput): Promise<string> {
  const columns = {
    ...input,
    organizationId: await chosenOrganization(tx, input.organizationId),
    phone: input.phone && inE164(input.phone),
    locale: input.locale ?? localeOf(tx.language),
  };
  await checkTerms(tx, 'DESK', columns);
  return (await createRecord(tx, agentKind, columns)).id;
}

async function writeAgent(
  tx: Transaction,
  { id, name }: AgentRow,
  input: AgentFields & { version: number },
): Promise<void> {
  if (name !== input.name) await renameAgentIn(tx, id, input.name);
  const { before } = await updateRecord(tx, agentKind, id, input, async (row) => {
    await checkTerms(tx, 'DESK', { ...row, ...input }, row);
    return {
      ...input,
      phone: input.phone && inE164(input.phone),
      locale: input.locale ?? row.locale,
    };
  });
  // The lock may have waited for a new reservation, which has the earlier name.
  if (before.name !== input.name) await renameAgentIn(tx, id, input.name);
}

export async function updateAgent(
  tx: Transaction,
  id: string,
  input: AgentFields & { version: number },
): Promise<void> {
  const agent = await findAgent(tx, id);
  const write = (): Promise<void> => writeAgent(tx, agent, input);
  const sellsTheSame =
    agent.active === input.active && isDeepStrictEqual(agent.productIds, input.productIds);
  await (sellsTheSame ? write() : changingAllottedAgent(tx, id, write));
}

/** Its allotments go with it. */
export function deleteAgent(tx: Transaction, id: string): Promise<void> {
  return changingAllottedAgent(tx, id, () => deleteUnused(tx, id));
}

async function deleteUnused(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, agentKind, id, async ({ organizationId }) => {
    const isOnItsAccount = and(
      eq(ledgerLines.organizationId, organizationId),
      eq(ledgerLines.debtorId, id),
    );
    const uses =
      (await tx.db.$count(reservations, eq(reservations.agentId, id))) +
      (await tx.db.$count(ledgerLines, isOnItsAccount));
    if (uses > 0) throw conflict(hasDealings);
  });
}
