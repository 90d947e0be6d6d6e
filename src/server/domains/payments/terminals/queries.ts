import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Terminal, TerminalQuery } from '../../../../shared/payments/terminals/schemas';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { banks, type TerminalRow, terminals } from '../../../schema/cards';
import { organizations } from '../../../schema/organizations';
import { findOrganization } from '../../suppliers/organizations/record';

type Row = { row: TerminalRow } & Pick<Terminal, 'bank' | 'organization'>;

export function isOwnedBy(organizationId: string | null): SQL {
  return organizationId
    ? eq(terminals.organizationId, organizationId)
    : isNull(terminals.organizationId);
}

function selectTerminals(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      row: terminals,
      bank: { id: banks.id, name: banks.name, active: banks.active },
      organization: { id: organizations.id, name: organizations.name },
    })
    .from(terminals)
    .leftJoin(banks, eq(banks.id, terminals.bankId))
    .leftJoin(organizations, eq(organizations.id, terminals.organizationId))
    .where(and(owned(tx, terminals.organizationId), where));
}

export async function listTerminals(
  tx: Transaction,
  query: TerminalQuery,
): Promise<Page<Terminal>> {
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${terminals.name}, ${banks.name}, ${organizations.name}))`,
      query.q,
    ),
    filter(terminals.organizationId, query.organizationId),
    filter(sql`(${terminals.organizationId} is null)`, query.platform),
    filter(terminals.mode, query.mode),
  );
  const { items, total } = await listPage(tx, selectTerminals(tx, where), {
    query,
    sorts: { name: alphabetical(terminals.name), createdAt: terminals.createdAt },
    id: terminals.id,
  });
  return { items: items.map(({ row, ...related }) => ({ ...row, ...related })), total };
}

export async function getTerminal(tx: Transaction, id: string): Promise<TerminalRow & Terminal> {
  const { row, ...related } = found(await selectTerminals(tx, eq(terminals.id, id)));
  return { ...row, ...related };
}

/** The organization that a request names, or else the caller's own. Null is the platform. */
export async function ownerIn(
  tx: Transaction,
  { organizationId }: { organizationId: string | null },
): Promise<string | null> {
  const id = organizationId ?? organizationIdOf(tx);
  return id && (await findOrganization(tx, id)).id;
}
