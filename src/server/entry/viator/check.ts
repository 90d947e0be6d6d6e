import type { Reseller } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import { offeredOn } from '../../domains/channels/reselling/departures';
import type { Option } from '../../domains/channels/reselling/options';
import { checked } from '../../domains/channels/reselling/wire';
import { flatMapYielding } from '../../platform/yield-to-requests';
import { unlessUnknown } from './errors';
import {
  capacityOf,
  currencyOf,
  eventOf,
  isShown,
  priceInOtherCurrency,
  REASON_OF_STATE,
  type Shown,
} from './events';
import { perPerson, pricesInParty, unitPrice } from './prices';
import { checkRequest, type Tickets } from './requests';
import { partyOf, quantityOf, UNIT } from './tickets';

export const WRONG_TICKETS = 'UNSUPPORTED_TICKET_COMBINATION';
const TOO_FEW = 'LIMITED_AVAILABILITY';

interface Day {
  option: Option;
  shown: Shown[];
}

/** Where the tickets make no party that the option knows, its departures come with none. */
export async function dayFor(
  reseller: Reseller,
  packageId: string,
  asked: Tickets & { travelDate: string },
): Promise<Day> {
  const question = { packageId, days: { from: asked.travelDate, to: asked.travelDate } };
  let found: Awaited<ReturnType<typeof offeredOn>>;
  try {
    found = await offeredOn(reseller, { ...question, party: partyOf(asked) });
  } catch (error) {
    if (!(error instanceof Declined && ['UNKNOWN_CATEGORY', 'PARTY'].includes(error.kind)))
      throw error;
    found = await offeredOn(reseller, question);
  }
  return { option: found.option, shown: found.departures.filter(isShown) };
}

/** The tickets' price on a departure, or why they cannot be had. */
export function verdictOn(
  option: Option,
  { state, party, prices }: Shown,
  asked: Tickets,
): { price?: object; reason?: string } {
  if (state !== 'OPEN') return { reason: REASON_OF_STATE[state] };
  const units = quantityOf(asked, UNIT);
  if (!party || option.isPerGroup !== units > 0) return { reason: WRONG_TICKETS };
  if (party.declined || !party.price)
    return { reason: party.declined?.kind === 'SOLD_OUT' ? TOO_FEW : WRONG_TICKETS };
  if (!option.isPerGroup) return { price: perPerson(option, pricesInParty(option, prices, asked)) };

  if (asked.totalTravelers > units * (prices.perGroup.at(-1)?.size ?? 0))
    return { reason: TOO_FEW };
  const price = unitPrice(prices, party.price, asked);
  return price ? { price } : { reason: WRONG_TICKETS };
}

/** A day with opening hours is one event, whatever times are asked for. */
export async function checkAvailability(reseller: Reseller, input: unknown): Promise<object> {
  const asked = checked(checkRequest, input);
  const productOptions = [];
  for (const { productOptionId, startTimes } of asked.productOptions) {
    const day = await dayFor(reseller, productOptionId, asked).catch(unlessUnknown);
    if (!day) continue;
    const { option } = day;
    const shown = day.shown.filter(
      ({ time }) => time === null || !startTimes?.length || startTimes.includes(time),
    );
    const currency = currencyOf(option, shown);
    const events = await flatMapYielding(shown, (departure) => {
      const { prices } = departure;
      const { price, reason } = verdictOn(option, departure, asked);
      return [
        eventOf(departure, reason, {
          capacity: capacityOf(option, departure),
          price: price && (prices.currency === currency ? price : priceInOtherCurrency(prices)),
        }),
      ];
    });
    if (currency) productOptions.push({ productOptionId, currency, events });
  }
  return { productOptions };
}
