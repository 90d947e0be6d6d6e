import { and, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import type { PoolTerms } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { pools, seatClaims } from '../../../schema/quota';
import { partsOf, type ProductKey } from '../products/record';

/**
 * Locks are taken in one order everywhere: organization, product, reservation, pools by id.
 * A pool's claims change only while its row is locked.
 */

async function release(tx: Transaction, claims: SQL | undefined): Promise<void> {
  const released = await tx.db
    .delete(seatClaims)
    .where(claims)
    .returning({ poolId: seatClaims.poolId, seats: seatClaims.seats });
  for (const { poolId, seats } of released) {
    await tx.db
      .update(pools)
      .set({ taken: sql`${pools.taken} - ${seats}` })
      .where(eq(pools.id, poolId));
  }
}

function releaseLapsed(tx: Transaction, poolIds: string[]): Promise<void> {
  return release(tx, and(inArray(seatClaims.poolId, poolIds), lte(seatClaims.expiresAt, tx.now)));
}

/** Brings a pool's row to the terms of today's contracts. The caller has locked the product. */
export async function setPoolTerms(
  tx: Transaction,
  poolId: string,
  { strategy, capacity }: PoolTerms,
): Promise<void> {
  await releaseLapsed(tx, [poolId]);
  await tx.db.update(pools).set({ strategy, capacity }).where(eq(pools.id, poolId));
}

/** Locks a pool, making its row when it is first needed. */
async function lockPool(
  tx: Transaction,
  key: ProductKey,
  terms: PoolTerms,
): Promise<typeof pools.$inferSelect> {
  return found(
    await tx.db
      .insert(pools)
      .values({ ...key, ...terms })
      .onConflictDoUpdate({
        target: [pools.organizationId, pools.productId, pools.date, pools.time, pools.packageId],
        set: { taken: sql`${pools.taken}` },
      })
      .returning(),
  );
}

/**
 * Takes seats for a whole party or not at all. The caller records them with `claimSeats` in the
 * same transaction. If they do not fit, it gives how many are left.
 */
export async function takeSeats(
  tx: Transaction,
  key: ProductKey,
  terms: PoolTerms,
  seats: number,
): Promise<{ poolId: string } | { left: number }> {
  const { id } = await lockPool(tx, key, terms);
  await releaseLapsed(tx, [id]);

  const { strategy, capacity } = terms;
  const fits = capacity === null ? undefined : lte(pools.taken, capacity - seats);
  const taken = await tx.db
    .update(pools)
    .set({ taken: sql`${pools.taken} + ${seats}`, strategy, capacity })
    .where(and(eq(pools.id, id), fits))
    .returning({ id: pools.id });
  if (taken.length > 0) return { poolId: id };

  const pool = found(await tx.db.select().from(pools).where(eq(pools.id, id)));
  return { left: Math.max(0, (capacity ?? 0) - pool.taken) };
}

export async function claimSeats(
  tx: Transaction,
  claim: typeof seatClaims.$inferInsert,
): Promise<void> {
  await tx.db.insert(seatClaims).values(claim);
}

/** Locks the pools in which a reservation has seats, and any other that is named. */
export async function lockPoolsOf(
  tx: Transaction,
  reservationId: string,
  otherId?: string,
): Promise<void> {
  const claims = await tx.db
    .select({ poolId: seatClaims.poolId })
    .from(seatClaims)
    .where(eq(seatClaims.reservationId, reservationId));
  const ids = [...claims.map(({ poolId }) => poolId), ...(otherId ? [otherId] : [])];
  await tx.db
    .select({ id: pools.id })
    .from(pools)
    .where(inArray(pools.id, ids))
    .orderBy(pools.id)
    .for('no key update');
}

/** A pool's id, without locking a row that exists: a move has to lock its two pools in order. */
export async function poolIdOf(
  tx: Transaction,
  key: ProductKey,
  terms: PoolTerms,
): Promise<string> {
  await tx.db
    .insert(pools)
    .values({ ...key, ...terms })
    .onConflictDoNothing();
  const isIt = and(
    partsOf(pools, key),
    eq(pools.date, terms.date),
    sql`${pools.time} is not distinct from ${terms.time}`,
    sql`${pools.packageId} is not distinct from ${terms.packageId}`,
  );
  return found(await tx.db.select({ id: pools.id }).from(pools).where(isIt)).id;
}

/** Gives back some of a reservation's seats. The caller has locked its pools. */
export async function returnSomeSeats(
  tx: Transaction,
  reservationId: string,
  seats: number,
): Promise<void> {
  const claims = await tx.db
    .update(seatClaims)
    .set({ seats: sql`${seatClaims.seats} - ${seats}` })
    .where(eq(seatClaims.reservationId, reservationId))
    .returning();
  await tx.db
    .update(pools)
    .set({ taken: sql`${pools.taken} - ${seats}` })
    .where(
      inArray(
        pools.id,
        claims.map(({ poolId }) => poolId),
      ),
    );
}

/** Keeps a reservation's seats until a new time, or for good. False if they are already gone. */
export async function keepSeats(
  tx: Transaction,
  reservationId: string,
  until: Date | null,
): Promise<boolean> {
  const kept = await tx.db
    .update(seatClaims)
    .set({ expiresAt: until })
    .where(eq(seatClaims.reservationId, reservationId))
    .returning({ poolId: seatClaims.poolId });
  return kept.length > 0;
}

export function returnSeats(tx: Transaction, reservationId: string): Promise<void> {
  return release(tx, eq(seatClaims.reservationId, reservationId));
}
