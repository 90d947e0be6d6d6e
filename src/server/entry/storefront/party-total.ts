import { partyText } from '../../../shared/booking/reservations/guest-words';
import { lacksOnlyRoom } from '../../../shared/channels/waiting-lists/rules';
import { localTime } from '../../../shared/fields';
import { assessSale } from '../../../shared/offer/availability/on-sale';
import { GUEST_TYPES, type GuestTypeCode } from '../../../shared/offer/products/enums';
import type { DepartureKey } from '../../../shared/offer/quota/rules';
import type { ServiceFee } from '../../../shared/suppliers/agreements/schemas';
import type { Booking, MinuteChoice } from '../../../storefront/booking-panel';
import { withFee } from '../../../storefront/prices';
import { say, sayRefusal } from '../../../storefront/words';
import type { StoredOffer } from '../../domains/offer/availability/offer';
import { channelOf } from '../../domains/offer/availability/shelf';
import type { Visit } from './visit';

interface Choices extends Pick<Booking, 'guestTypes' | 'extras' | 'mostGuests'> {
  fee: ServiceFee | null;
  /** The day's cheapest, with which the form starts. */
  departure: DepartureKey;
  lead: GuestTypeCode;
  /** The day's free start times, or its choice of a minute. */
  times: (string | null)[] | MinuteChoice;
}

const COUNT = /^\d{1,3}$/;

export function guestsNamedIn({ form, query }: Visit): Booking['guests'] {
  const asked = form ?? query;
  return Object.fromEntries(
    GUEST_TYPES.flatMap((type) =>
      COUNT.test(asked[type] ?? '') && Number(asked[type]) > 0 ? [[type, asked[type]]] : [],
    ),
  );
}

/**
 * The party that a request names, or else the smallest, and what the checkout will ask of it. The fee
 * is rounded once for the whole party, so the total can be a few cents off the sum of the single prices.
 */
export function totalOf(
  offer: StoredOffer,
  { form, query, website, site }: Visit,
  now: Date,
  { guestTypes, extras, mostGuests, fee, departure, lead, times }: Choices,
): Pick<Booking, 'chosen' | 'total'> & { lacksRoom: boolean } {
  const asked = form ?? query;
  const given = guestTypes.some(({ type }) => asked[type] !== undefined)
    ? asked
    : { [lead]: String(offer.product.minParty) };
  const countOf = (name: string): number =>
    COUNT.test(given[name] ?? '') ? Math.min(Number(given[name]), mostGuests) : 0;
  const time = Array.isArray(times)
    ? (times.find((each) => each === asked.time) ?? departure.time)
    : (localTime.safeParse(asked.time).data ?? null);
  const names = [...guestTypes.map(({ type }) => type), ...extras.map(({ id }) => id)];
  const chosen = {
    ...Object.fromEntries(
      names.flatMap((name) => (countOf(name) ? [[name, String(countOf(name))]] : [])),
    ),
    time: time ?? undefined,
  };
  if (!time && !Array.isArray(times) && times.isRequired) return { chosen, lacksRoom: false };

  const guests = guestTypes.flatMap(({ type }) =>
    Array.from({ length: countOf(type) }, () => ({ type })),
  );
  const request = {
    ...departure,
    time,
    channel: channelOf(website),
    guests,
    extras: extras
      .filter(({ id }) => countOf(id) > 0)
      .map(({ id, isPerGuest }) => ({
        packageId: id,
        quantity: isPerGuest ? undefined : countOf(id),
      })),
  };
  const sale = assessSale(offer, request, now, offer.takenIn);
  const { quote, about } = sale;
  const [reason] = [...about.order, ...about.price, ...about.departure];
  const { locale } = site;
  const lacksRoom = lacksOnlyRoom(sale);
  // A refused form says why in its own alert.
  if (form && (reason || !quote)) return { chosen, lacksRoom };
  if (reason || !quote) {
    const fault = reason
      ? sayRefusal(locale, reason.message, 'not_on_sale')
      : say(locale, 'not_on_sale');
    return { chosen, lacksRoom, total: { fault } };
  }
  const price = withFee({ amount: quote.total, currency: quote.currency }, fee);
  return { chosen, lacksRoom, total: { party: partyText(guests, locale), price } };
}
