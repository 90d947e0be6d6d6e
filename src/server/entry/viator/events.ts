import { inUtcSeconds } from '../../../shared/dates';
import type { Currency } from '../../../shared/money';
import type { Offered } from '../../domains/channels/reselling/departures';
import type { Option } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';
import { unsupportedPrice } from './prices';
import { ticketTypeOf, UNIT } from './tickets';

/** A departure is Viator's event. */

export type Shown = Offered & { prices: Prices };

/** Viator has no word for a closed departure, and takes one that is left out as unavailable. */
export function isShown(departure: Offered): departure is Shown {
  return departure.state !== 'CLOSED' && departure.prices !== null;
}

export const REASON_OF_STATE: Partial<Record<Offered['state'], string>> = {
  SOLD_OUT: 'SOLD_OUT',
  PAST_CUTOFF: 'PAST_BOOKING_CUTOFF',
};

/** A reply gives an option one currency: that of its first departure. */
export function currencyOf({ offer }: Option, shown: readonly Shown[]): Currency | undefined {
  return shown[0]?.prices.currency ?? offer.priceContracts.at(-1)?.currency;
}

export function priceInOtherCurrency({ currency }: Prices): object {
  return unsupportedPrice(`This departure is priced in ${currency}.`);
}

/** Guests who take no seat have a count apart, so that they use up none of the others'. */
function vacanciesOf(option: Option, { perPerson }: Prices, quantity: number): object[] {
  if (option.isPerGroup) return [{ types: [UNIT], quantity, quantityType: 'SHARED' }];
  return [true, false].flatMap((isSeated) => {
    const types = perPerson
      .filter(({ takesSeat }) => takesSeat === isSeated)
      .flatMap(({ type }) => ticketTypeOf(option, type) ?? []);
    return types.length > 0
      ? { types, quantity, quantityType: isSeated ? 'SHARED' : 'PER_TYPE' }
      : [];
  });
}

export function capacityOf(option: Option, { vacancies, capacity, prices }: Shown): object {
  if (vacancies === null) return { type: 'UNLIMITED' };
  return {
    type: 'LIMITED',
    original: Math.max(1, capacity ?? 0, vacancies),
    remaining: vacancies,
    vacancies: vacanciesOf(option, prices, vacancies),
  };
}

/** With a reason, it is unavailable. */
export function eventOf(
  { time, cutoffAt }: Shown,
  reason: string | undefined,
  parts: { capacity: object; price?: object; openingHours?: object },
): object {
  return {
    status: reason ? 'UNAVAILABLE' : 'AVAILABLE',
    unavailableReason: reason,
    startTime: time ?? undefined,
    bookingCutoff: inUtcSeconds(cutoffAt),
    ...parts,
  };
}
