import { and, eq, lte, not, sql, type SQL } from 'drizzle-orm';
import type { Fleet, Span } from '../../../../shared/offer/resources/fleet';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { found } from '../../../platform/refusal';
import { resourceClaims } from '../../../schema/resources';

/**
 * Take this before reading what a change to resources, claims or uses is decided by. It comes after
 * the locks of products and reservations, and before those of pools.
 */
export async function lockResources(
  { db, now }: Transaction,
  organizationId: string,
): Promise<void> {
  // A process whose clock is behind must not keep a hold whose place may now be given away.
  const release = db
    .update(resourceClaims)
    .set({ isReleased: true })
    .where(
      and(
        eq(resourceClaims.organizationId, organizationId),
        lte(resourceClaims.expiresAt, now),
        not(resourceClaims.isReleased),
      ),
    );
  await Promise.all([
    rowsOf(db, sql`select lock_resources(${organizationId})`),
    rowsOf(db, release.getSQL()),
  ]);
}

export function momentOf(milliseconds: number): SQL {
  return sql`${new Date(milliseconds).toISOString()}::timestamptz`;
}

/** All that uses the organization's resources during a span, and within a day of it. */
export async function loadFleet(
  { db, now }: Transaction,
  organizationId: string,
  { start, end }: Span,
): Promise<Fleet> {
  const statement = sql`select fleet_between(${organizationId}, ${momentOf(start)}, ${momentOf(end)},
    ${now.toISOString()}) as fleet`;
  return found(await rowsOf<{ fleet: Fleet }>(db, statement)).fleet;
}
