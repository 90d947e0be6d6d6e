import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Listing, ListingQuery } from '../../../../shared/offer/listings/schemas';
import { listingStates } from '../../../../shared/offer/products/listing-states';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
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

export async function listListings(tx: Transaction, query: ListingQuery): Promise<Page<Listing>> {
  const searched = sql`concat_ws(' ', ${products.searchText}, fold(${organizations.name}))`;
  const where = and(
    matching(searched, query.q),
    filter(listings.status, query.status),
    filter(changedSinceApproval, query.changed),
    filter(listings.editStatus, query.editStatus),
    filter(isOfTrusted, query.trusted),
    filter(listings.organizationId, query.organizationId),
  );
  const { items, total } = await listPage(tx, selectListings(tx, where), {
    query,
    sorts: {
      name: alphabetical(products.name),
      code: alphabetical(products.code),
      organization: alphabetical(organizations.name),
      status: listings.status,
      submittedAt: listings.submittedAt,
      editedAt: listings.editedAt,
    },
    id: listings.id,
  });
  return { items: await present(tx, items), total };
}

export async function getListing(tx: Transaction, id: string): Promise<Listing> {
  return found(await present(tx, await selectListings(tx, eq(listings.id, id))));
}
