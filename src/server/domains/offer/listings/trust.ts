import { and, eq } from 'drizzle-orm';
import type { Trust } from '../../../../shared/offer/listings/schemas';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { changedSinceApproval, listings, trustedSuppliers } from '../../../schema/listings';
import { findOrganization } from '../../suppliers/organizations/record';
import { followEach } from './follow-edits';

export async function getTrust(tx: Transaction, organizationId: string): Promise<Trust> {
  const { id } = await findOrganization(tx, organizationId);
  const count = await tx.db.$count(trustedSuppliers, eq(trustedSuppliers.organizationId, id));
  return { trusted: count > 0 };
}

/** Trusting a supplier also lets through its edits that wait, unless one was rejected before. */
export async function setTrust(
  tx: Transaction,
  organizationId: string,
  { trusted }: Trust,
): Promise<Trust> {
  const { id, name } = await findOrganization(tx, organizationId);
  const changed = trusted
    ? await tx.db
        .insert(trustedSuppliers)
        .values({ organizationId: id, createdAt: tx.now })
        .onConflictDoNothing()
        .returning()
    : await tx.db
        .delete(trustedSuppliers)
        .where(eq(trustedSuppliers.organizationId, id))
        .returning();
  if (changed.length === 0) return { trusted };

  await recordHistory(
    tx,
    { subject: 'Organization', id, name, organizationId: id },
    { action: 'update', before: { trusted: !trusted }, after: { trusted } },
  );
  if (trusted) {
    const waiting = await tx.db
      .select({ productId: listings.productId })
      .from(listings)
      .where(and(eq(listings.organizationId, id), changedSinceApproval))
      .orderBy(listings.productId);
    await followEach(tx, waiting);
  }
  return { trusted };
}
