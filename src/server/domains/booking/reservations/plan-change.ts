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
import { withApprovedNames } from '../../../../shared/offer/listings/revision';
import { roomIn } from '../../../../shared/offer/quota/room';
import type { DepartureKey, PoolTerms } from '../../../../shared/offer/quota/rules';
import {
  claimsOn,
  needsOf,
  type ResourceClaim,
  unitsOf,
} from '../../../../shared/offer/resources/fleet';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { found, invalidAt, worded } from '../../../platform/refusal';
import { reservationTerms } from '../../../schema/reservation-price';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { loadOffer, type StoredOffer, withResourcesLocked } from '../../offer/availability/offer';
import { notThisProductsPackage } from '../../offer/products/contract-messages';
import { creditReasons } from './agent-credit';
import { asPreviewed, checkMayOverride } from './book';
import { previewBalance } from './card-money';
import { type CodePlan, planCode } from './change-code';
import { moveWarnings } from './move-warnings';
import type { Previewed } from './origin';
import { checkStanding, findReservation, guestsOf } from './record';

/** Loads what the planning of a change needs. Nothing here writes a reservation. */

export const notItsGuest = fixedMessage('not_its_guest', {
  en: 'This guest is not on the reservation.',
  tr: 'Bu misafir rezervasyonda yok.',
});

export interface StoredSale extends Sold<ReservationRow> {
  guests: GuestRow[];
}

const termsOf = builtOnce((db, { id }: { id: string }) =>
  db.select().from(reservationTerms).where(eq(reservationTerms.reservationId, id)),
);

export async function loadSold(tx: Transaction, row: ReservationRow): Promise<StoredSale> {
  const { id } = row;
  const [terms, guests] = await Promise.all([termsOf(tx, { id }), guestsOf(tx, id)]);
  return { row, terms: found(terms).soldTerms, guests };
}

export async function planStoredChange(
  tx: Transaction,
  sold: StoredSale,
  input: ChangeFields & { previewed?: Previewed },
  { willWrite = false } = {},
): Promise<ChangePlan<ReservationRow> & CodePlan & { needsResources: boolean }> {
  const { row, guests } = sold;
  checkStanding(row, tx.now);
  checkMayOverride(tx, input.priceOverride);
  const stranger = (input.guests ?? []).findIndex(
    ({ id }) => id && !guests.some((guest) => guest.id === id),
  );
  if (stranger >= 0) throw invalidAt(`guests.${stranger}.id`, notItsGuest);

  const { organizationId, productId } = row;
  const { packageId, date } = input.departure ?? row;
  const days = { from: date, to: date };
  const first = await loadOffer(tx, { organizationId, productId }, days);
  const stored = willWrite ? await withResourcesLocked(tx, first, days) : first;
  const named = row.channel === 'MARKETPLACE' ? withApprovedNames(stored) : stored;
  const offer = asPreviewed(named, input.previewed);
  if (!offer.packages.some(({ id }) => id === packageId))
    throw invalidAt('departure.packageId', notThisProductsPackage);

  const mayOverride = tx.actor.ability.can('create', 'PriceOverride');
  const today = { offer, takenIn: offer.takenIn, now: tx.now, mayOverride };
  const plan = { ...planChange(sold, input, today), needsResources: offer.fleet !== null };
  if (plan.reasons.length > 0) return plan;
  return { ...plan, ...(await planCode(tx, plan.after, input.promoCode, willWrite)) };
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

interface Room {
  pool: PoolTerms;
  seats: number;
  left: number | null;
  kept: number;
  claims: ResourceClaim[];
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
): Room | undefined {
  const { pool, after, left } = planChange(
    sold,
    { departure, pricing: 'KEEP', refund: 'POLICY', billRest: false },
    { offer, takenIn: offer.takenIn, now, mayOverride: false },
  );
  if (!pool || after.charged !== sold.row.charged) return undefined;
  const own = roomIn(offer, pool).kept.find(({ agent }) => agent.id === sold.row.agentId);
  const seated = sold.guests.filter(({ type }) =>
    offer.guestTypes.some((each) => each.type === type && each.takesSeat),
  );
  const trip = {
    ...after,
    reservationId: after.id,
    guests: seated.length,
    units: unitsOf(after.quote),
  };
  const claims = offer.fleet ? claimsOn(needsOf(offer.fleet, departure.packageId), trip) : [];
  return { pool, seats: after.seats, left, kept: own?.seats ?? 0, claims };
}
