import { isDeepStrictEqual } from 'node:util';
import { taxSharesOf } from '../../../../shared/offer/pricing/tax';
import type { Transaction } from '../../../platform/context';
import { earlierTaxShares } from '../../../schema/cash';
import type { ReservationRow } from '../../../schema/reservations';

/** A change replaces the quote, and the tax of the periods before the change must stay as it was. */
export async function keepTaxShares(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
): Promise<void> {
  const shares = taxSharesOf(before.quote);
  if (before.expiresAt || isDeepStrictEqual(shares, taxSharesOf(after.quote))) return;
  const { id: reservationId, organizationId } = before;
  await tx.db
    .insert(earlierTaxShares)
    .values({ organizationId, reservationId, shares, replacedAt: tx.now });
}
