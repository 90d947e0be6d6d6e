import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Listing, ListingQuery } from '../../../../shared/offer/listings/schemas';
import { listingStates } from '../../../../shared/offer/products/listing-states';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { listLargePage } from '../../../platform/large-lists';
import { alphabetical, contains, filter, hasSearch, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { changedSinceApproval, isOfTrusted, listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { previewUrl } from '../../messaging/links/links';
import { versionOf } from './revisions';

type Row = Omit<Listing, 'actions' | 'previewUrl' | 'version'>;

function selectListings(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      id: listings.id,
      productId: products.id,
      name: products.name,
      productCode: products.code,
      productStatus: products.status,
      organization: { id: organizations.id, name: organizations.name },
      note: listings.note,
      changed: changedSinceApproval,
      editStatus: listings.editStatus,
      editedAt: listings.editedAt,
      editNote: listings.editNote,
      trusted: isOfTrusted,
      submittedAt: listings.submittedAt,
      status: listings.status,
    })
    .from(listings)
    .innerJoin(products, eq(products.id, listings.productId))
    .innerJoin(organizations, eq(organizations.id, listings.organizationId))
    .where(and(owned(tx, listings.organizationId), where));
}

/** Versions are costly, so they are worked out only for the rows of the page. */
async function present(tx: Transaction, rows: Row[]): Promise<Listing[]> {
  const ids = rows.map(({ id }) => id);
  const read = await tx.db
    .select({ id: listings.id, fingerprint: sql<string>`fingerprint_of(revision_of(product_id))` })
    .from(listings)
    .where(inArray(listings.id, ids));
  const fingerprints = new Map(read.map(({ id, fingerprint }) => [id, fingerprint]));
  return rows.map((row) => ({
    ...withActions(tx, 'Listing', listingStates, row),
    version: versionOf(tx, fingerprints.get(row.id) ?? ''),
    previewUrl: previewUrl(tx, { productId: row.productId }, `/products/${row.productId}`),
  }));
}

/** Each word may be in the product's name or code, or in the organization's name. */
function hasWord(tx: Transaction, word: string): SQL {
  const named = and(owned(tx, products.organizationId), contains(products.searchText, word));
  const owners = and(owned(tx, organizations.id), contains(sql`fold(${organizations.name})`, word));
  return sql`(${listings.productId} in (select ${products.id} from ${products} where ${named})
    or ${listings.organizationId} in (select ${organizations.id} from ${organizations} where ${owners}))`;
}

/** PostgreSQL leaves out each of these joins unless the sort needs it. */
const JOINED = sql`${listings}
  left join ${products} on ${eq(products.id, listings.productId)}
  left join (select id, ${alphabetical(organizations.name)} as sort_name from ${organizations} group by id) owners
    on owners.id = ${listings.organizationId}`;

export async function listListings(tx: Transaction, query: ListingQuery): Promise<Page<Listing>> {
  const { items, total } = await listLargePage(tx, {
    table: JOINED,
    id: listings.id,
    where: and(
      owned(tx, listings.organizationId),
      hasSearch(query.q ?? '', (word) => hasWord(tx, word)),
      filter(listings.status, query.status),
      filter(changedSinceApproval, query.changed),
      filter(listings.editStatus, query.editStatus),
      filter(isOfTrusted, query.trusted),
      filter(listings.organizationId, query.organizationId),
    ),
    sorts: {
      name: products.sortName,
      code: alphabetical(products.code),
      organization: sql`owners.sort_name`,
      status: listings.status,
      submittedAt: listings.submittedAt,
      editedAt: listings.editedAt,
    },
    query,
    select: (ids) => selectListings(tx, sql`${listings.id} = any (${ids})`),
  });
  return { items: await present(tx, items), total };
}

export async function getListing(tx: Transaction, id: string): Promise<Listing> {
  return found(await present(tx, await selectListings(tx, eq(listings.id, id))));
}
