import { guestPays } from '../../../../shared/booking/reservations/buyer';
import type { PriceOverride } from '../../../../shared/booking/reservations/price-schemas';
import type {
  Reservation,
  ReservationInput,
} from '../../../../shared/booking/reservations/schemas';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import { nextFreeDeparture } from '../../../../shared/offer/availability/reasons';
import { withApprovedNames } from '../../../../shared/offer/listings/revision';
import { departureParams } from '../../../../shared/offer/quota/departure-text';
import { withPlanned } from '../../../../shared/offer/quota/room';
import { poolKey, type PoolKey } from '../../../../shared/offer/quota/rules';
import { withClaims } from '../../../../shared/offer/resources/arrange';
import type { Transaction } from '../../../platform/context';
import { orderedId } from '../../../platform/ordered-id';
import { conflict, forbidden } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { nextFree } from '../../offer/availability/next-free';
import {
  lockAndLoadOfferOf,
  type StoredOffer,
  withResourcesLocked,
} from '../../offer/availability/offer';
import { changeExpected } from '../../offer/products/domain-events';
import { keyOf } from '../../offer/products/record';
import { claimResources } from '../../offer/resources/claims';
import { soldThrough } from './agent-sale';
import { completeReservation } from './complete';
import { reservationChanged } from './domain-events';
import { draftHold, type Order } from './draft-hold';
import { BEFORE_ANY_CUTOFF, offerForImported } from './imported-offer';
import { importedIn, type Origin, type Previewed } from './origin';
import { getReservation } from './queries';
import { commitHold, type Draft, storeHold } from './store-hold';
import { checkCountedAsSold } from './walk-up';
import { addUse } from '../promo-codes/uses';
import { codeForOrder } from './order-code';

export function checkMayOverride(
  { actor }: Transaction,
  override: PriceOverride | undefined,
): void {
  if (override && actor.ability.cannot('create', 'PriceOverride')) throw forbidden();
}

function checkMayAsk(tx: Transaction, input: ReservationInput): void {
  const { ability } = tx.actor;
  checkMayOverride(tx, input.priceOverride);
  if (input.optionUntil && ability.cannot('create', 'Option')) throw forbidden();
  if (input.walkUp && ability.cannot('create', 'WalkUp')) throw forbidden();
}

export function asPreviewed(
  stored: StoredOffer,
  { previewedIn, previewedClaims }: Previewed = {},
): StoredOffer {
  const planned = previewedIn ? withPlanned(stored, previewedIn) : stored;
  const { fleet } = stored;
  return fleet && previewedClaims
    ? { ...planned, fleet: withClaims(fleet, previewedClaims(fleet.span)) }
    : planned;
}

function offerFor(
  tx: Transaction,
  origin: Origin,
  input: ReservationInput,
  stored: StoredOffer,
): StoredOffer {
  const offer = asPreviewed(stored, origin);
  if (origin.channel === 'MARKETPLACE') return withApprovedNames(offer);
  const imported = importedIn(origin);
  return imported ? offerForImported(tx, offer, input, imported) : offer;
}

/** A departure that cannot take the party is refused with the next ones that can. */
async function draftOrRefuse(tx: Transaction, order: Order): Promise<Draft> {
  const { origin, input, offer } = order;
  const request = {
    ...input,
    channel: origin.channel,
    isWalkUp: input.walkUp !== undefined,
    agentId: input.agent?.id,
  };
  const at = importedIn(origin) ? BEFORE_ANY_CUTOFF : tx.now;
  const sale = assessSale(offer, request, at, offer.takenIn);
  const { reasons, about } = sale;
  if (!reasons[0]) return draftHold(tx, order, sale, await codeForOrder(tx, order, sale));

  const isOnlyTheDay = !importedIn(origin) && reasons.length === about.departure.length;
  const free = isOnlyTheDay ? await nextFree(tx, keyOf(offer.product), request) : [];
  throw conflict(reasons[0].message, [
    ...reasons,
    ...free.map((each) => ({ message: nextFreeDeparture(departureParams(each)) })),
  ]);
}

/**
 * The offer's count of seats was only a first look. If a pool turns out to be short, the sale is
 * assessed again by the count under its lock, since what is left may still carry the party.
 */
async function hold(tx: Transaction, order: Order, draft: Draft): Promise<ReservationRow> {
  const stored = await storeHold(tx, draft);
  if ('row' in stored) {
    if (draft.promo) await addUse(tx, stored.row, draft.promo);
    return stored.row;
  }

  const { pool, taken } = stored.shortage;
  const takenIn = (each: PoolKey): number =>
    poolKey(each) === poolKey(pool) ? taken : order.offer.takenIn(each);
  // That count includes the seats that are kept for others.
  const allottedIn: StoredOffer['allottedIn'] = (each) =>
    poolKey(each) === poolKey(pool) ? [] : order.offer.allottedIn(each);
  const recounted = { ...order, offer: { ...order.offer, takenIn, allottedIn } };
  return hold(tx, recounted, await draftOrRefuse(tx, recounted));
}

/** Checks and prices the sale, and announces it. */
async function prepare(
  tx: Transaction,
  origin: Origin,
  input: ReservationInput,
  id: string,
): Promise<{ order: Order; draft: Draft }> {
  const { packageId, date } = input;
  const days = { from: date, to: date };
  const [first] = await Promise.all([
    lockAndLoadOfferOf(tx, packageId, days),
    tx.emit(changeExpected, null),
  ]);
  checkMayAsk(tx, input);
  const stored = await withResourcesLocked(tx, first, days);

  const offer = offerFor(tx, origin, input, stored);
  const order = { id, origin, input, offer };
  const draft = await draftOrRefuse(tx, order);
  const seatDates = [draft.reservation.openingDate ?? date];
  if (input.walkUp || importedIn(origin)) await checkCountedAsSold(tx, offer, draft.claims);
  // Listeners run before the write, so that no pool is locked meanwhile. A refusal undoes their work.
  await tx.emit(reservationChanged, { reservation: draft.reservation, seatDates, isNew: true });
  return { order, draft };
}

/** Whether `place` would only write the hold and take seats in one pool. */
function isPlainHold({ input, offer }: Order, { claims, promo }: Draft): boolean {
  if (promo) return false;
  return !input.agent && !input.confirm && !input.walkUp && !offer.fleet && claims.length === 1;
}

async function place(tx: Transaction, order: Order, draft: Draft): Promise<ReservationRow> {
  const { input, offer } = order;
  const held = await hold(tx, order, draft);
  if (offer.fleet) await claimResources(tx, held);
  const row = await soldThrough(tx, held, input.agent);

  if (input.confirm || input.walkUp)
    await completeReservation(tx, row, { tellGuest: guestPays(row) });
  return row;
}

/**
 * The one way to place a reservation, on any channel. It holds seats for a party at today's price,
 * and completes the hold at once if the input asks for that. Gives the hold as it was placed.
 */
export async function book(
  tx: Transaction,
  origin: Origin,
  input: ReservationInput,
  id: string = orderedId(tx.now),
): Promise<ReservationRow> {
  const { order, draft } = await prepare(tx, origin, input, id);
  return place(tx, order, draft);
}

/** `book` and its reply, as the last work of a transaction: this may commit it. */
export async function bookAtDesk(
  tx: Transaction,
  input: ReservationInput,
  id: string,
): Promise<Reservation> {
  const { order, draft } = await prepare(tx, { channel: 'DESK' }, input, id);
  const read = (): Promise<Reservation> => getReservation(tx, id);
  if (tx.commitWith && isPlainHold(order, draft)) return commitHold(tx, tx.commitWith, draft, read);
  await place(tx, order, draft);
  return read();
}
