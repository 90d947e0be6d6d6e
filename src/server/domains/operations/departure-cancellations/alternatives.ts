import type { ChangeFields } from '../../../../shared/booking/reservations/change-schemas';
import { pickUpAtOf, withoutPlan } from '../../../../shared/booking/reservations/pick-up';
import { planChange } from '../../../../shared/booking/reservations/plan-change';
import { addDays } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { departureOf, departuresOf } from '../../../../shared/offer/quota/rules';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { isSameTime, type When } from '../../../../shared/offer/quota/when';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { loadSold } from '../../booking/reservations/plan-change';
import { loadOffer } from '../../offer/availability/offer';
import { targetOf } from './preview';

export const departureGone = fixedMessage('departure_gone', {
  en: 'That departure is not open to this party.',
  tr: 'Bu kalkış bu grup için uygun değil.',
});

export interface Alternative {
  departure: When;
  /** The reservation as the move would leave it. */
  after: ReservationRow;
}

/** The other departures of its package to which a party could move now, and still be fetched in time. */
export async function alternativesOn(
  tx: Transaction,
  row: ReservationRow,
  days: Days,
  pricing: ChangeFields['pricing'],
): Promise<Alternative[]> {
  const { organizationId, productId, packageId } = row;
  // A minute after midnight is on the day after its opening hours begin.
  const loaded = { ...days, to: addDays(days.to, row.openingDate ? 1 : 0) };
  const offer = await loadOffer(tx, { organizationId, productId }, loaded);
  const sold = await loadSold(tx, row);
  const today = { offer, takenIn: offer.takenIn, now: tx.now, mayOverride: false };

  return [...departuresOf(offer, [packageId], days)].flatMap((departure) => {
    if (isSameTime(departure, departureOf(row))) return [];
    const { pool, after } = planChange(
      sold,
      {
        departure: { packageId, ...targetOf(row, departure) },
        pricing,
        refund: 'POLICY',
        billRest: false,
      },
      today,
    );
    // Where the days' hours differ, the minute may fall within the hours of another day.
    if (!pool || !isSameTime(pool, departure)) return [];
    const moved = {
      ...after,
      pickUp: withoutPlan(row.pickUp),
      promisedStart: null,
      chooseBy: null,
    };
    const fetchedAt = pickUpAtOf(moved);
    return fetchedAt && fetchedAt <= tx.now ? [] : { departure, after: moved };
  });
}
