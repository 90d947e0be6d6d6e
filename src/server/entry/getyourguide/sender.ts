import { z } from 'zod';
import { addDays, after, localDateAt, MINUTE } from '../../../shared/dates';
import type { Days } from '../../../shared/offer/quota/schemas';
import { offeredOn } from '../../domains/channels/reselling/departures';
import {
  type AvailabilityPush,
  outcomeOf,
  type Pushed,
  type Sender,
} from '../../domains/channels/reselling/pushes';
import { jsonIn } from '../../domains/channels/reselling/wire';
import { yieldingToRequests } from '../../platform/yield-to-requests';
import type { WireReply } from '../../providers/outbound';
import { presenterFor } from './availability';
import { dateTimeOf } from './date-times';
import { ALL_DAY, countOf, eitherOf, type Known, knownOf, PLENTY } from './known';

/** What Kervan tells GetYourGuide unasked. */

/** For so many days ahead, GetYourGuide wants to hear of the last seats too. */
const NEAR_DAYS = 60;
const DAYS_AT_ONCE = 60;

const errorReply = z.object({ errorCode: z.string(), errorMessage: z.string().catch('') });

function errorIn(reply: WireReply): z.output<typeof errorReply> | undefined {
  return errorReply.safeParse(jsonIn(reply)).data;
}

function pushedBy(reply: WireReply): Pushed {
  const pushed = outcomeOf(reply);
  const said = errorIn(reply);
  if (!said || !('error' in pushed)) return pushed;
  const error = `${pushed.error}, ${said.errorCode}: ${said.errorMessage}`;
  // GetYourGuide also answers its own failures with HTTP 400.
  if (said.errorCode === 'INTERNAL_SYSTEM_FAILURE') return { outcome: 'FAILED', error };
  return { outcome: said.errorCode === 'INVALID_PRODUCT' ? 'UNFOLLOW' : pushed.outcome, error };
}

/** A sell-out, a reopening, or another count of the last seats of a near departure. */
function isNews(before: number | null, count: number, isNear: boolean): boolean {
  if (before === count) return false;
  return !before || count === 0 || (isNear && Math.min(before, count) < PLENTY);
}

/** The stretches that hold these dates, which are in order. */
function stretchesOf(dates: readonly string[]): Days[] {
  const stretches: Days[] = [];
  for (const date of dates) {
    const last = stretches.at(-1);
    if (last && date < addDays(last.from, DAYS_AT_ONCE)) last.to = date;
    else stretches.push({ from: date, to: date });
  }
  return stretches;
}

/** The departures to tell of, and what GetYourGuide will know once it has been told. */
async function newsOn(
  { reseller, packageId, isOwnDoing }: AvailabilityPush,
  known: Known,
  days: Days,
): Promise<{ news: object[]; told: Known }> {
  const { option, departures } = await offeredOn(reseller, {
    packageId,
    days,
    evenWithdrawn: true,
  });
  const { product, fleet } = option.offer;
  const now = reseller.context.clock.now();
  const today = localDateAt(now, product.timeZone);
  // GetYourGuide cannot know that a booking of one option takes seats from another.
  const hasCountedIt = isOwnDoing && !option.package.sharedQuota && !fleet;
  const present = presenterFor(option);
  const yieldIfDue = yieldingToRequests();

  const told = knownOf(departures, days);
  const news: object[] = [];
  for (const departure of departures) {
    const { date, cutoffAt, cutoffMinutes } = departure;
    const time = departure.time ?? ALL_DAY;
    const [was, is] = [known[date], told[date]];
    if (!was || !is || after(cutoffAt, cutoffMinutes * MINUTE) <= now) continue;
    const [before = 0, count] = [was[time], countOf(departure)];
    if (!isNews(before, count, date <= addDays(today, NEAR_DAYS))) is[time] = before;
    else if (hasCountedIt && (before === null || count < before)) is[time] = null;
    else news.push(present(departure));
    await yieldIfDue();
  }

  for (const [date, is] of Object.entries(told)) {
    const was = known[date];
    if (!was) delete told[date];
    for (const [time, before] of Object.entries(was ?? {})) {
      const isRemoved = !(time in is) && before !== 0 && date >= today;
      const when = { date, time: time === ALL_DAY ? null : time };
      if (isRemoved) news.push({ dateTime: dateTimeOf(when, product.timeZone), vacancies: 0 });
    }
  }
  return { news, told };
}

/** Only of days that GetYourGuide has read. It gets any other day as it is when it first asks. */
async function availability(push: AvailabilityPush): Promise<Pushed> {
  const { packageId: productId, days } = push;
  const known = push.told as Known;
  const dates = Object.keys(known)
    .filter((date) => !days || (days.from <= date && date <= days.to))
    .sort();
  const told: Known = {};
  let availabilities: object[] = [];
  for (const stretch of stretchesOf(dates)) {
    const found = await newsOn(push, known, stretch);
    availabilities = availabilities.concat(found.news);
    Object.assign(told, found.told);
  }
  if (availabilities.length === 0) {
    await push.note(told);
    return { outcome: 'NOTHING_TO_SAY' };
  }
  // The process or the database may fail after the push has arrived.
  await push.note(eitherOf(known, told));
  const pushed = pushedBy(
    await push.post('/1/notify-availability-update', { data: { productId, availabilities } }),
  );
  if (pushed.outcome === 'SENT') await push.note(told);
  return pushed;
}

export const getYourGuideSender: Sender = {
  availability,

  /** A booking has one ticket, so it is redeemed whole. */
  async checkIn({ booking, post }) {
    const reply = await post('/1/redeem-booking', {
      data: { gygBookingReference: booking.row.partnerReference },
    });
    // An earlier attempt may have arrived, or staff may have used GetYourGuide's own app.
    const isDone = /already redeemed/i.test(errorIn(reply)?.errorMessage ?? '');
    return isDone ? { outcome: 'SENT' } : pushedBy(reply);
  },
};
