import { addDays } from '../../../../shared/dates';
import { dateOfMinute, departuresOf, slotAt } from '../../../../shared/offer/quota/rules';
import { assessSale, type SaleRequest } from '../../../../shared/offer/availability/on-sale';
import type { FreeDeparture } from '../../../../shared/offer/availability/schemas';
import type { Transaction } from '../../../platform/context';
import { yieldingToRequests } from '../../../platform/yield-to-requests';
import type { ProductKey } from '../products/record';
import { loadOffer } from './offer';

const DAYS_SEARCHED = 60;
const MOST_OFFERED = 3;

/** The first departures, from that day on, on which the same party could be booked. */
export async function nextFree(
  tx: Transaction,
  key: ProductKey,
  request: SaleRequest,
): Promise<FreeDeparture[]> {
  const days = { from: request.date, to: addDays(request.date, DAYS_SEARCHED) };
  const offer = await loadOffer(tx, key, days);
  const free: FreeDeparture[] = [];
  const yieldIfDue = yieldingToRequests();
  for (const departure of departuresOf(offer, [request.packageId], days)) {
    await yieldIfDue();
    // On a day with opening hours, the party keeps the minute that it asked for.
    const { time } = request;
    const hours = departure.time ? null : slotAt(offer, departure)?.contract.openingHours;
    const when =
      hours && time ? { date: dateOfMinute(departure.date, hours, time), time } : departure;
    const { reasons, about, left } = assessSale(
      offer,
      { ...request, ...when, isWalkUp: false },
      tx.now,
      offer.takenIn,
    );
    if (about.status.length > 0) break;
    if (reasons.length === 0 && free.push({ ...when, left }) === MOST_OFFERED) break;
  }
  return free;
}
