import { eq } from 'drizzle-orm';
import {
  type ListingAction,
  listingStates,
} from '../../../../shared/offer/products/listing-states';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import {
  organizationNotApproved,
  productNotPublished,
} from '../../../../shared/offer/availability/reasons';
import { type Finding, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { type HistorySubject, recordHistory } from '../../../platform/history';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import { type Machine, runAction } from '../../../platform/states';
import { type ListingRow, listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { type ProductRow } from '../../../schema/products';
import { findOrganization } from '../../suppliers/organizations/record';
import {
  aboutPart,
  findPart,
  findProduct,
  keyOf,
  lockPart,
  lockProduct,
  partsOf,
  type ProductKey,
} from '../products/record';
import { announce } from './announce';
import { marketplaceChanged } from './domain-events';
import { type Proposed, proposedOf, versionOf } from './revisions';

export type LockedListing = ListingRow & {
  product: ProductRow;
  proposed: Proposed;
  version: number;
};

const cannotBeListed = fixedMessage('cannot_be_listed', {
  en: 'This product cannot go on the marketplace yet.',
  tr: 'Bu ürün henüz pazar yerine çıkamaz.',
});

export function aboutListing(row: ListingRow & { product: ProductRow }): HistorySubject {
  return aboutPart('Listing', { ...row, name: row.product.name });
}

/** Locks the organization before the product, so that a ban cannot happen halfway through. */
async function lockAgainstBan({ db }: Transaction, { organizationId }: ProductKey): Promise<void> {
  await db
    .select({ id: organizations.id })
    .from(organizations)
    .where(eq(organizations.id, organizationId))
    .for('key share');
}

async function checkListable(tx: Transaction, product: ProductRow): Promise<void> {
  const { id, status } = await findOrganization(tx, product.organizationId);
  const reasons: Finding[] = [];
  if (status !== 'APPROVED') {
    reasons.push({ message: organizationNotApproved, fix: `/organizations/${id}` });
  }
  if (product.status !== 'PUBLISHED') {
    reasons.push({ message: productNotPublished, fix: editorPath(product.id) });
  }
  if (reasons.length > 0) throw conflict(cannotBeListed, reasons);
}

export async function lockListing(tx: Transaction, id: string): Promise<LockedListing> {
  await lockAgainstBan(tx, await findPart(tx, listings, id));
  const { row, product } = await lockPart(tx, listings, id);
  const proposed = await proposedOf(tx, product.id);
  return { ...row, product, proposed, version: versionOf(tx, proposed.fingerprint) };
}

export const listingMachine: Machine<LockedListing, ListingAction> = {
  subject: 'Listing',
  states: listingStates,
  table: listings,
  lock: lockListing,
  about: aboutListing,
  async prepare(tx, { product, proposed }, action, reason) {
    if (action === 'submit' || action === 'show') await checkListable(tx, product);
    return {
      note: reason,
      ...(action === 'approve' && { approvedContent: proposed.revision }),
      ...(action === 'submit' && { submittedAt: tx.now }),
    };
  },
  async effects(tx, { product }, action) {
    await announce(tx, action, product);
    if (action === 'show' || action === 'remove') await tx.emit(marketplaceChanged, null);
  },
};

/** Submits a product for the marketplace: for the first time, or again after a rejection. */
export async function submitProduct(tx: Transaction, productId: string): Promise<string> {
  await lockAgainstBan(tx, await findProduct(tx, productId));
  const product = await lockProduct(tx, productId);
  const key = keyOf(product);
  const [earlier] = await tx.db.select().from(listings).where(partsOf(listings, key));
  if (earlier) {
    await runAction(tx, listingMachine, earlier.id, 'submit');
    return earlier.id;
  }

  await checkListable(tx, product);
  const status = listingStates.initial;
  const row = found(
    await tx.db
      .insert(listings)
      .values({ ...key, ...created(tx), status, submittedAt: tx.now })
      .returning(),
  );
  await recordHistory(tx, aboutListing({ ...row, product }), {
    action: 'submit',
    after: { status },
  });
  await announce(tx, 'submit', product);
  return row.id;
}
