import { and, eq, getTableColumns, gte, lt, sql } from 'drizzle-orm';
import { pageOf, type Page } from '../../../../shared/api';
import { addDays, instantAt } from '../../../../shared/dates';
import {
  auditEntry,
  auditQuery,
  type AuditEntry,
  type AuditQuery,
} from '../../../../shared/console/audit/schemas';
import type { Transaction } from '../../../platform/context';
import { isReadableHistory } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { filter, listPage, matching } from '../../../platform/lists';
import { organizations } from '../../../schema/organizations';
import { history } from '../../../schema/platform';
import { products } from '../../../schema/products';

function listAudit(tx: Transaction, query: AuditQuery): Promise<Page<AuditEntry>> {
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  const rows = tx.db
    .select({
      ...getTableColumns(history),
      organization: { id: organizations.id, name: organizations.name },
      product: { id: products.id, name: products.name },
    })
    .from(history)
    .leftJoin(organizations, eq(organizations.id, history.organizationId))
    .leftJoin(products, eq(products.id, history.rootId))
    .where(
      and(
        isReadableHistory(tx),
        matching(
          sql`fold(concat_ws(' ', ${history.subjectName}, ${products.name}, ${history.actorName}, ${history.reason}))`,
          query.q,
        ),
        filter(history.subject, query.subject),
        filter(history.organizationId, query.organizationId),
        query.from ? gte(history.at, startOf(query.from)) : undefined,
        query.to ? lt(history.at, startOf(addDays(query.to, 1))) : undefined,
      ),
    );
  return listPage(tx, rows, { query, sorts: { at: history.at }, id: history.id });
}

export const auditRoute = route({
  method: 'GET',
  path: '/audit',
  summary: 'Search the history of every record; a manager gets their organization’s',
  access: ['read', 'Audit'],
  query: auditQuery,
  reply: pageOf(auditEntry),
  run: (tx, { query }) => listAudit(tx, query),
});
