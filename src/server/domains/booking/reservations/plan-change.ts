import { eq } from 'drizzle-orm';
import type {
  BillPreview,
  ChangeFields,
} from '../../../../shared/booking/reservations/change-schemas';
import {
  type ChangePlan,
  planChange,
  type Sold,
} from '../../../../shared/booking/reservations/plan-change';
import { fixedMessage } from '../../../../shared/message';
import { roomIn } from '../../../../shared/offer/quota/room';
import type { DepartureKey, PoolTerms } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { found, invalidAt, worded } from '../../../platform/refusal';
import { reservationTerms } from '../../../schema/reservation-price';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { loadOffer, type StoredOffer } from '../../offer/availability/offer';
import { notThisProductsPackage } from '../../offer/products/contract-messages';
import { creditReasons } from './agent-credit';
import { checkMayOverride } from './book';
import { previewBalance } from './card-money';
import { moveWarnings } from './move-warnings';
import { checkStanding, findReservation, guestsOf } from './record';

/** Loads what the planning of a change needs. Nothing here writes. */

export const notItsGuest = fixedMessage('not_its_guest', {
  en: 'This guest is not on the reservation.',
  tr: 'Bu misafir rezervasyonda yok.',
});

export interface StoredSale extends Sold<ReservationRow> {
  guests: GuestRow[];
}

export async function loadSold(tx: Transaction, row: ReservationRow): Promise<StoredSale> {
  const { soldTerms } = found(
    await tx.db.select().from(reservationTerms).where(eq(reservationTerms.reservationId, row.id)),
  );
  return { row, terms: soldTerms, guests: await guestsOf(tx, row.id) };
}

export async function planStoredChange(
  tx: Transaction,
  sold: StoredSale,
  input: ChangeFields,
): Promise<ChangePlan<ReservationRow>> {
  const { row, guests } = sold;
  checkStanding(row, tx.now);
  checkMayOverride(tx, input.priceOverride);
  const stranger = (input.guests ?? []).findIndex(
    ({ id }) => id && !guests.some((guest) => guest.id === id),
  );
  if (stranger >= 0) throw invalidAt(`guests.${stranger}.id`, notItsGuest);

  const { organizationId, productId } = row;
  const { packageId, date } = input.departure ?? row;
  const offer = await loadOffer(tx, { organizationId, productId }, { from: date, to: date });
  if (!offer.packages.some(({ id }) => id === packageId))
    throw invalidAt('departure.packageId', notThisProductsPackage);

  const mayOverride = tx.actor.ability.can('create', 'PriceOverride');
  return planChange(sold, input, { offer, takenIn: offer.takenIn, now: tx.now, mayOverride });
}

export async function previewChange(
  tx: Transaction,
  id: string,
  input: ChangeFields,
): Promise<BillPreview> {
  const sold = await loadSold(tx, await findReservation(tx, id));
  const plan = await planStoredChange(tx, sold, input);
  const { after, cancelled, refundRate, unpaidCharge } = plan;
  const balance = await previewBalance(tx, after);
  const reasons = [...plan.reasons, ...(await creditReasons(tx, sold.row, after, balance))];
  const warnings = moveWarnings(sold.row, after, sold.guests, tx.now);
  return {
    warnings: warnings.map((warning) => worded(warning, tx.language)),
    reasons: reasons.map((reason) => worded(reason, tx.language)),
    quote: reasons.length > 0 ? null : after.quote,
    cancelled,
    refundRate,
    unpaidCharge,
    charged: after.charged,
    ...balance,
  };
}

/**
 * What a move to that departure would take, if it is possible at the same price. For trying many
 * without a query each. Of the seats that are `left` for it, `kept` are its agent's alone.
 */
export function roomFor(
  offer: StoredOffer,
  sold: StoredSale,
  departure: DepartureKey,
  now: Date,
): { pool: PoolTerms; seats: number; left: number | null; kept: number } | undefined {
  const { pool, after, left } = planChange(
    sold,
    { departure, pricing: 'KEEP', refund: 'POLICY', billRest: false },
    { offer, takenIn: offer.takenIn, now, mayOverride: false },
  );
  if (!pool || after.charged !== sold.row.charged) return undefined;
  const own = roomIn(offer, pool).kept.find(({ agent }) => agent.id === sold.row.agentId);
  return { pool, seats: after.seats, left, kept: own?.seats ?? 0 };
}
