import { and, eq, lte, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { addDays } from '../../../../shared/dates';
import { documentName } from '../../../../shared/suppliers/documents/kinds';
import {
  REMINDER_DAYS,
  type DocumentQuery,
  type StoredDocument,
} from '../../../../shared/suppliers/documents/schemas';
import { documentStates } from '../../../../shared/suppliers/documents/states';
import { localeOf } from '../../../../shared/language';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { HistorySubject } from '../../../platform/history';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { documents, type DocumentRow } from '../../../schema/documents';
import { organizations } from '../../../schema/organizations';

type Selected = { row: DocumentRow; organization: StoredDocument['organization'] };

function selectDocuments(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({ row: documents, organization: { id: organizations.id, name: organizations.name } })
    .from(documents)
    .innerJoin(organizations, eq(organizations.id, documents.organizationId))
    .where(and(owned(tx, documents.organizationId), where));
}

function present(tx: Transaction, { row, organization }: Selected): StoredDocument & DocumentRow {
  return {
    ...withActions(tx, 'Document', documentStates, row),
    organization,
    name: documentName(row, localeOf(tx.language)),
  };
}

export async function listDocuments(
  tx: Transaction,
  query: DocumentQuery,
): Promise<Page<StoredDocument>> {
  const expiring = lte(documents.expirationDate, addDays(todayOf(tx), REMINDER_DAYS[0]));
  const where = and(
    matching(sql`${documents.searchText} || ' ' || fold(${organizations.name})`, query.q),
    filter(documents.organizationId, query.organizationId),
    filter(documents.kind, query.kind),
    filter(documents.status, query.status),
    filter(sql`coalesce(${expiring}, false)`, query.expiring),
  );
  const { items, total } = await listPage(tx, selectDocuments(tx, where), {
    query,
    sorts: {
      createdAt: documents.createdAt,
      expirationDate: documents.expirationDate,
      organization: alphabetical(organizations.name),
      status: documents.status,
    },
    id: documents.id,
    nullsLast: true,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getDocument(
  tx: Transaction,
  id: string,
): Promise<StoredDocument & DocumentRow> {
  return present(tx, found(await selectDocuments(tx, eq(documents.id, id))));
}

export async function lockDocument(tx: Transaction, id: string): Promise<DocumentRow> {
  return found(
    await tx.db
      .select()
      .from(documents)
      .where(and(eq(documents.id, id), owned(tx, documents.organizationId)))
      .for('update'),
  );
}

export function aboutDocument(row: DocumentRow): HistorySubject {
  return {
    subject: 'Document',
    id: row.id,
    name: row.number ?? row.file.name,
    organizationId: row.organizationId,
  };
}
