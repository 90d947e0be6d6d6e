import { and, arrayContains, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Agent, AgentItem, AgentQuery } from '../../../../shared/channels/agents/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { type AgentRow, agents } from '../../../schema/agents';
import { organizations } from '../../../schema/organizations';
import { namesIn } from '../selling-terms/terms';

type Row = { row: AgentRow } & Pick<AgentItem, 'organization'>;

function selectAgents(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({ row: agents, organization: { id: organizations.id, name: organizations.name } })
    .from(agents)
    .innerJoin(organizations, eq(organizations.id, agents.organizationId))
    .where(and(owned(tx, agents.organizationId), where));
}

function present({ row, organization }: Row): AgentRow & AgentItem {
  return { ...row, organization };
}

export async function listAgents(tx: Transaction, query: AgentQuery): Promise<Page<AgentItem>> {
  const { name, legalTitle, taxNumber, contactName, email, phone, productIds } = agents;
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${name}, ${legalTitle}, ${taxNumber}, ${contactName}, ${email}, ${phone}))`,
      query.q,
    ),
    filter(agents.active, query.active),
    filter(agents.organizationId, query.organizationId),
    query.productId
      ? or(isNull(productIds), arrayContains(productIds, [query.productId]))
      : undefined,
  );
  const page = await listPage(tx, selectAgents(tx, where), {
    query,
    sorts: {
      name: alphabetical(name),
      commissionRate: agents.commissionRate,
      createdAt: agents.createdAt,
    },
    id: agents.id,
  });
  return { ...page, items: page.items.map(present) };
}

export async function findAgent(tx: Transaction, id: string): Promise<AgentRow & AgentItem> {
  return present(found(await selectAgents(tx, eq(agents.id, id))));
}

export async function getAgent(tx: Transaction, id: string): Promise<Agent> {
  const item = await findAgent(tx, id);
  return { ...item, ...(await namesIn(tx, item)) };
}
