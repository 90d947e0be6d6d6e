import { soldOut } from '../../../../shared/offer/availability/reasons';
import type { PoolTerms } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { type Claim, claimsOf, setClaims } from '../../offer/quota/seats';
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
