import { inUtcSeconds } from '../../../shared/dates';
import { holdSeats } from '../../domains/channels/reselling/bookings';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import { departureAt } from '../../domains/channels/reselling/options';
import { checked } from '../../domains/channels/reselling/wire';
import { dayFor, verdictOn, WRONG_TICKETS } from './check';
import { perPerson, unitPrice, unsupportedPrice } from './prices';
import { reserveRequest } from './requests';
import { partyOf } from './tickets';

/** Viator asks for 15 at least. It never releases a hold, so a longer one would only keep seats unsold. */
const HOLD_MINUTES = 20;

/** For a departure that changed between the check and the hold. */
const REASON_OF_KIND: Partial<Record<Declined['kind'], string>> = {
  SOLD_OUT: 'SOLD_OUT',
  PAST_CUTOFF: 'PAST_BOOKING_CUTOFF',
  NO_DEPARTURE: 'NO_EVENT',
  CLOSED: 'NO_EVENT',
  UNKNOWN_CATEGORY: WRONG_TICKETS,
  PARTY: WRONG_TICKETS,
};

function notReserved(reason: string): object {
  return { status: 'NOT_RESERVED', reason };
}

function asNotReserved(error: unknown): string {
  const reason = error instanceof Declined && REASON_OF_KIND[error.kind];
  if (!reason) throw error;
  return reason;
}

export async function reserve(reseller: Reseller, input: unknown): Promise<object> {
  const asked = checked(reserveRequest, input);
  const { option, shown } = await dayFor(reseller, asked.productOptionId, asked);
  const key = departureAt(option, { date: asked.travelDate, time: asked.startTime ?? null });
  const departure = shown.find(({ time }) => time === key.time);
  if (!departure) return notReserved('NO_EVENT');
  const { reason } = verdictOn(option, departure, asked);
  if (reason) return notReserved(reason);

  const trip = { ...key, party: partyOf(asked) };
  const held = await holdSeats(reseller, { trip, minutes: HOLD_MINUTES, option }).catch(
    asNotReserved,
  );
  if (typeof held === 'string') return notReserved(held);
  const price = option.isPerGroup
    ? unitPrice(departure.prices, held.price, asked)
    : perPerson(option, held.prices);
  return {
    status: 'RESERVED',
    reference: held.holdId,
    expiration: held.row.expiresAt && inUtcSeconds(held.row.expiresAt),
    currency: held.price.currency,
    price: price ?? unsupportedPrice('These units are not all of one size.'),
  };
}
