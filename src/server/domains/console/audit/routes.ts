import { and, eq, getTableColumns, gte, lt, not, or, sql, type SQL } from 'drizzle-orm';
import { pageOf, type Page } from '../../../../shared/api';
import { addDays, instantAt } from '../../../../shared/dates';
import {
  auditEntry,
  auditQuery,
  type AuditEntry,
  type AuditQuery,
} from '../../../../shared/console/audit/schemas';
import { searchedNumber, searchWords } from '../../../../shared/text';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { isReadableHistory, readableSubjects } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { listLargePage } from '../../../platform/large-lists';
import { canUseCounts, type Counted, onlyFacetOf } from '../../../platform/list-totals';
import { contains, filter, hasSearch } from '../../../platform/lists';
import { organizations } from '../../../schema/organizations';
import { history } from '../../../schema/platform';
import { products } from '../../../schema/products';

/** Nearly all entries are of reservations, and the literal lets an index leave those out. */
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

/** The same test, made for each entry. Under an `or`, the other would first read every such product. */
function looksUpProductNamed(tx: Transaction, word: string): SQL {
  const isIts = and(eq(products.id, history.rootId), isNamed(tx, word));
  return sql`(${mayBeOfProduct} and (select true from ${products} where ${isIts}))`;
}

/** Among all organizations' entries, indexes first find those that have the search's longest word. */
function mayMatch(tx: Transaction, search: string): SQL | undefined {
  const [longest = ''] = searchWords(search).toSorted((a, b) => b.length - a.length);
  if (longest.length < 3) return undefined;
  const found = [...new Set([longest, searchedNumber(search) ?? longest])]
    .flatMap((word) => [contains(history.searchText, word), isOfProductNamed(tx, word)])
    .map((condition) => sql`select ${history.id} from ${history} where ${condition}`);
  return sql`${history.id} in (${sql.join(found, sql` union all `)})`;
}

/** The counts are by subject, and by either day or letter. Any other list is counted row by row. */
function countedAs(tx: Transaction, query: AuditQuery): Counted | undefined {
  const { q, subject, from, to } = query;
  if (!canUseCounts(tx, query, ['q', 'subject', 'from', 'to'])) return undefined;
  const facet = onlyFacetOf(tx, { search: q, madeFrom: from, madeTo: to });
  if (!facet) return undefined;
  const readable = readableSubjects(tx);
  return {
    list: 'history',
    madeAt: history.at,
    kinds: subject ? [subject].filter((each) => readable?.includes(each) ?? true) : readable,
    facet,
    countedElsewhere:
      facet.name === 'letter'
        ? and(mayBeOfProduct, not(contains(history.searchText, facet.letter)))
        : undefined,
  };
}

function listAudit(tx: Transaction, query: AuditQuery): Promise<Page<AuditEntry>> {
  const { q = '', subject, organizationId } = query;
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  const from = query.from ? startOf(query.from) : undefined;
  const before = query.to ? startOf(addDays(query.to, 1)) : undefined;
  const isOfAll = tx.actor.scope.kind === 'unrestricted' && !organizationId;
  const byProduct = isOfAll ? looksUpProductNamed : isOfProductNamed;

  return listLargePage(tx, {
    table: history,
    id: history.id,
    where: and(
      isReadableHistory(tx),
      isOfAll ? mayMatch(tx, q) : undefined,
      hasSearch(q, (word) => or(contains(history.searchText, word), byProduct(tx, word))),
      filter(history.subject, subject),
      filter(history.organizationId, organizationId),
      from && gte(history.at, from),
      before && lt(history.at, before),
    ),
    sorts: { at: history.at },
    query,
    counted: countedAs(tx, query),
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
