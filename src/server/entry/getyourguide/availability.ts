import { addDays, countDays, localDateAt } from '../../../shared/dates';
import { fixedMessage } from '../../../shared/message';
import { follow } from '../../domains/channels/partners/followed';
import { type Offered, offeredOn } from '../../domains/channels/reselling/departures';
import type { Option } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';
import { checked } from '../../domains/channels/reselling/wire';
import { flatMapYielding } from '../../platform/yield-to-requests';
import { dateIn, dateTimeOf, daysAround } from './date-times';
import { ProtocolError } from './errors';
import { knownOf } from './known';
import { priceFields, type PriceFields } from './prices';
import { availabilityQuery, type Call } from './requests';

/** GetYourGuide counts no higher, so this also stands for no limit. */
const MOST_VACANCIES = 5000;
const MOST_DAYS = 400;

const wrongSpan = fixedMessage('wrong_span', {
  en: `toDateTime must not be before fromDateTime, and they may span at most ${MOST_DAYS} days.`,
  tr: `toDateTime, fromDateTime değerinden önce olamaz ve aralık en fazla ${MOST_DAYS} gün olabilir.`,
});

/** A day's hours end with its date, as GetYourGuide has no way to name the next one. */
function openingTimesOf({ openingHours: hours }: Offered): object[] | undefined {
  if (!hours) return undefined;
  return [{ fromTime: hours.from, toTime: hours.to > hours.from ? hours.to : '23:59' }];
}

/** Gives a function that words an option's departures, for a reply and for a push alike. */
export function presenterFor(option: Option): (departure: Offered) => object {
  const worded = new Map<Prices, PriceFields>();
  return (departure) => {
    const { vacancies, prices } = departure;
    if (prices && !worded.has(prices)) worded.set(prices, priceFields(option, prices));
    return {
      dateTime: dateTimeOf(departure, option.offer.product.timeZone),
      vacancies: Math.min(vacancies ?? Infinity, MOST_VACANCIES),
      openingTimes: openingTimesOf(departure),
      ...(prices && worded.get(prices)),
    };
  };
}

export async function getAvailabilities(call: Call): Promise<object> {
  const { productId, fromDateTime, toDateTime } = checked(availabilityQuery, call.input);
  const [from, to] = [new Date(fromDateTime), new Date(toDateTime)];
  const days = { from: dateIn(fromDateTime), to: dateIn(toDateTime) };
  if (to < from || countDays(days.from, days.to) > MOST_DAYS)
    throw new ProtocolError('VALIDATION_FAILURE', wrongSpan);
  const { option, departures } = await offeredOn(call.reseller, {
    packageId: productId,
    days: daysAround(fromDateTime, toDateTime),
  });
  const isAsked = ({ date, time, startsAt }: Offered): boolean =>
    time === null ? days.from <= date && date <= days.to : from <= startsAt && startsAt <= to;

  const horizon = addDays(localDateAt(call.reseller.context.clock.now(), 'UTC'), MOST_DAYS);
  const read = knownOf(departures, { ...days, to: days.to < horizon ? days.to : horizon });
  for (const departure of departures) if (!isAsked(departure)) delete read[departure.date];
  await follow(call.reseller, [option.package.id], read);

  const present = presenterFor(option);
  return {
    availabilities: await flatMapYielding(departures.filter(isAsked), (departure) => [
      { productId, cutoffSeconds: departure.cutoffMinutes * 60, ...present(departure) },
    ]),
  };
}
