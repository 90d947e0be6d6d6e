import { soldOut } from '../../../../shared/offer/availability/reasons';
import type { PoolTerms } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { type Claim, claimsOf, keepClaims, returnClaims, setClaims } from '../../offer/quota/seats';
import { keepResources, returnResources } from '../../offer/resources/claims';
import { timeIsUp } from './record';

/** Everything that a reservation takes while it stands. */
export function claimsFor(
  {
    productId,
    packageId,
    seats,
    agentId,
  }: Pick<ReservationRow, 'productId' | 'packageId' | 'seats' | 'agentId'>,
  pool: PoolTerms,
): Claim[] {
  return [{ productId, packageId, pool, seats, agentId }];
}

/**
 * Brings the claims of a locked reservation in line with its changed row. Without `pool` it stays
 * where it is, which needs no contract when the party only shrinks.
 */
export async function changeClaims(
  tx: Transaction,
  row: ReservationRow,
  pool: PoolTerms | undefined,
): Promise<void> {
  const [held] = await claimsOf(tx, row.id);
  // A process whose clock is slightly ahead may have seen the hold as lapsed, and sold its seats.
  if (!held) throw conflict(timeIsUp);
  const shortage = await setClaims(tx, row, claimsFor(row, pool ?? held.pool));
  if (!shortage) return;
  const { left, needed } = shortage;
  const message = soldOut({ left, needed, strategy: shortage.pool.strategy });
  throw conflict(message, [{ message }]);
}

// In both functions below, the resources' statement is sent first and shares a round trip with the seats'.

/** Gives back a locked reservation's seats and resources. */
export async function returnEverything(tx: Transaction, row: ReservationRow): Promise<void> {
  await Promise.all([returnResources(tx, row.organizationId, [row.id]), returnClaims(tx, row)]);
}

/** Keeps them until a new time, or for good. False if any of them is already gone. */
export async function keepEverything(
  tx: Transaction,
  row: ReservationRow,
  until: Date | null,
): Promise<boolean> {
  const kept = await Promise.all([keepResources(tx, row, until), keepClaims(tx, row.id, until)]);
  return kept.every(Boolean);
}
