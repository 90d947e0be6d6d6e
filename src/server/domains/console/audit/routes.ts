import { and, eq, getTableColumns, gte, lt, or, sql, type SQL } from 'drizzle-orm';
import { pageOf, type Page } from '../../../../shared/api';
import { addDays, instantAt } from '../../../../shared/dates';
import {
  auditEntry,
  auditQuery,
  type AuditEntry,
  type AuditQuery,
} from '../../../../shared/console/audit/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { isReadableHistory, readableSubjects } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { listLargePage } from '../../../platform/large-lists';
import { contains, filter, hasSearch } from '../../../platform/lists';
import { organizations } from '../../../schema/organizations';
import { history } from '../../../schema/platform';
import { products } from '../../../schema/products';
import { indexedPage } from './history-index';

/** Most entries are of reservations, and need no look at a product. */
const mayBeOfProduct = sql`${history.subject} <> 'Reservation'`;

function isNamed(tx: Transaction, word: string): SQL | undefined {
  return and(
    owned(tx, products.organizationId),
    // The search text has an index, and it has the code as well as the name.
    contains(products.searchText, word),
    contains(sql`fold(${products.name})`, word),
  );
}

/** The entries of a product's parts are found by the product's name too. */
function isOfProductNamed(tx: Transaction, word: string): SQL {
  const named = sql`select ${products.id} from ${products} where ${isNamed(tx, word)}`;
  return sql`(${mayBeOfProduct} and ${history.rootId} in (${named}))`;
}

/** Like `isOfProductNamed`, but looks up each entry's own product instead of listing all that match. */
function looksUpProductNamed(tx: Transaction, word: string): SQL {
  const isIts = and(eq(products.id, history.rootId), isNamed(tx, word));
  return sql`(${mayBeOfProduct} and (select true from ${products} where ${isIts}))`;
}

function listAudit(tx: Transaction, query: AuditQuery): Promise<Page<AuditEntry>> {
  const { q = '', subject, organizationId } = query;
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  const from = query.from ? startOf(query.from) : undefined;
  const before = query.to ? startOf(addDays(query.to, 1)) : undefined;
  const isOfAll = tx.actor.scope.kind === 'unrestricted' && !organizationId;
  const byProduct = isOfAll ? looksUpProductNamed : isOfProductNamed;

  const where = and(
    isReadableHistory(tx),
    hasSearch(q, (word) => or(contains(history.searchText, word), byProduct(tx, word))),
    filter(history.subject, subject),
    filter(history.organizationId, organizationId),
    from && gte(history.at, from),
    before && lt(history.at, before),
  );
  const readable = readableSubjects(tx);
  const subjects = subject
    ? [subject].filter((each) => readable?.includes(each) ?? true)
    : readable;

  return listLargePage(tx, {
    table: history,
    id: history.id,
    where,
    sorts: { at: history.at },
    query,
    ownPage: isOfAll ? () => indexedPage(tx, { where, query, subjects, from, before }) : undefined,
    select: (ids) =>
      tx.db
        .select({
          ...getTableColumns(history),
          organization: { id: organizations.id, name: organizations.name },
          product: { id: products.id, name: products.name },
        })
        .from(history)
        .leftJoin(organizations, eq(organizations.id, history.organizationId))
        .leftJoin(products, eq(products.id, history.rootId))
        .where(and(owned(tx, history.organizationId), sql`${history.id} = any (${ids})`)),
  });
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
