import { and, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { sumOf } from '../../../../shared/money';
import type { PoolTerms } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { recordset } from '../../../platform/db/json-rows';
import { rowsOf } from '../../../platform/db/rows';
import { pools, seatClaims } from '../../../schema/quota';

/**
 * Locks are taken in one order everywhere: organization, product, reservation, resources, pools by id.
 * A pool's claims change only while its row is locked. A reservation has a list of claims, at most
 * one in each pool, and they are taken, kept, resized and returned together.
 */

export interface Claim {
  productId: string;
  /** The package that was sold. A pool may serve several. */
  packageId: string;
  pool: PoolTerms;
  seats: number;
  /** The agent that sold them, against whose allotment they count. */
  agentId: string | null;
}

/** The reservation that has the claims. They lapse when it does. */
interface Claimant {
  id: string;
  organizationId: string;
  expiresAt: Date | null;
}

/** A pool with too few seats, as counted under its lock. */
export interface Shortage {
  pool: PoolTerms;
  /** By other reservations, or kept for other buyers. */
  taken: number;
  left: number;
  needed: number;
}

/** The statement of `setClaims`. Its row has the `shortage`, if any. */
export function claiming(
  now: Date,
  { id, organizationId, expiresAt }: Claimant,
  claims: Claim[],
): SQL {
  const wanted = claims.map(({ productId, packageId, pool, seats, agentId }) => ({
    ...pool,
    productId,
    soldPackageId: packageId,
    agentId,
    seats,
  }));
  // A reservation that could not be written takes no seats.
  return sql`select set_claims(${organizationId}, id, ${recordset(wanted)},
      ${expiresAt?.toISOString() ?? null}, ${now.toISOString()}) as shortage
    from reservations where id = ${id}`;
}

/**
 * Gives a reservation these claims in place of those it has: all of them, or none. It locks the old
 * and the new pools together, so moves in opposite directions cannot deadlock.
 */
export async function setClaims(
  { db, now }: Transaction,
  { id, organizationId, expiresAt }: Claimant,
  claims: Claim[],
): Promise<Shortage | null> {
  const statement = claiming(now, { id, organizationId, expiresAt }, claims);
  const [result] = await rowsOf<{ shortage: Shortage | null }>(db, statement);
  if (claims.length > 1 && !result?.shortage)
    await db
      .update(seatClaims)
      .set({ claimCount: claims.length })
      .where(eq(seatClaims.reservationId, id));
  return result?.shortage ?? null;
}

export async function returnClaims(tx: Transaction, claimant: Claimant): Promise<void> {
  await setClaims(tx, claimant, []);
}

export function claimsOf(tx: Transaction, reservationId: string): Promise<Claim[]> {
  const { productId, strategy, capacity, packageId, date, time } = pools;
  return tx.db
    .select({
      productId,
      packageId: seatClaims.packageId,
      pool: { strategy, capacity, packageId, date, time },
      seats: seatClaims.seats,
      agentId: seatClaims.agentId,
    })
    .from(seatClaims)
    .innerJoin(pools, eq(pools.id, seatClaims.poolId))
    .where(eq(seatClaims.reservationId, reservationId));
}

/** False unless the reservation has all its claims. */
async function updateClaims(
  tx: Transaction,
  reservationId: string,
  columns: { expiresAt: Date | null } | { agentId: string | null },
): Promise<boolean> {
  const isOwn = eq(seatClaims.reservationId, reservationId);
  await tx.db
    .select({ id: pools.id })
    .from(pools)
    .where(inArray(pools.id, tx.db.select({ id: seatClaims.poolId }).from(seatClaims).where(isOwn)))
    .orderBy(pools.id)
    .for('no key update');
  const updated = await tx.db
    .update(seatClaims)
    .set(columns)
    .where(isOwn)
    .returning({ claimCount: seatClaims.claimCount });
  return updated.length === updated[0]?.claimCount;
}

/** Keeps a reservation's claims until a new time, or for good. False if any is already gone. */
export function keepClaims(
  tx: Transaction,
  reservationId: string,
  until: Date | null,
): Promise<boolean> {
  return updateClaims(tx, reservationId, { expiresAt: until });
}

/** The seats are sold already, so this is never refused. Call it before an agent is locked. */
export function countClaimsFor(
  tx: Transaction,
  reservationId: string,
  agentId: string | null,
): Promise<boolean> {
  return updateClaims(tx, reservationId, { agentId });
}

/** Brings a pool's row to the terms of today's contracts. The caller has locked the product. */
export async function setPoolTerms(
  tx: Transaction,
  poolId: string,
  { strategy, capacity }: PoolTerms,
): Promise<void> {
  const lapsed = await tx.db
    .delete(seatClaims)
    .where(and(eq(seatClaims.poolId, poolId), lte(seatClaims.expiresAt, tx.now)))
    .returning({ seats: seatClaims.seats });
  const taken = sql`${pools.taken} - ${sumOf(lapsed.map(({ seats }) => seats))}`;
  await tx.db.update(pools).set({ strategy, capacity, taken }).where(eq(pools.id, poolId));
}
