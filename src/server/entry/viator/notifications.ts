import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { addDays, countDays, eachDate, localDateAt } from '../../../shared/dates';
import type { Days } from '../../../shared/offer/quota/schemas';
import { offeredOn } from '../../domains/channels/reselling/departures';
import {
  type AvailabilityPush,
  outcomeOf,
  type Pushed,
  type Sender,
} from '../../domains/channels/reselling/pushes';
import { jsonIn } from '../../domains/channels/reselling/wire';
import { found } from '../../platform/refusal';
import type { WireReply } from '../../providers/outbound';
import type { Told } from '../../schema/partners';
import { packages, products } from '../../schema/products';

/** Viator's event notifications. One names an option and days, and Viator then reads the calendar. */

const DAYS_AHEAD = 730;
const MOST_DAYS_COMPARED = 7;

const refusal = z.object({ error: z.string() });
const results = z.object({
  results: z.array(z.object({ status: z.number(), error: z.string().nullish() })),
});

function localToday({ reseller, packageId }: AvailabilityPush): Promise<string> {
  return reseller.context.reading(async ({ db, now }) => {
    const { timeZone } = found(
      await db
        .select({ timeZone: products.timeZone })
        .from(packages)
        .innerJoin(products, eq(products.id, packages.productId))
        .where(eq(packages.id, packageId)),
    );
    return localDateAt(now, timeZone);
  });
}

async function daysToCome(push: AvailabilityPush): Promise<Days | undefined> {
  const { days, reseller } = push;
  // No zone is more than a day ahead of UTC, so most changes need no look at the product's.
  if (days && days.from > localDateAt(reseller.context.clock.now(), 'UTC')) return days;
  const today = await localToday(push);
  const { from, to } = days ?? { from: today, to: addDays(today, DAYS_AHEAD) };
  return to < today ? undefined : { from: from < today ? today : from, to };
}

/** By date, a digest of the start times that are open. */
async function openTimesOn({ reseller, packageId }: AvailabilityPush, days: Days): Promise<Told> {
  const { departures } = await offeredOn(reseller, { packageId, days, evenWithdrawn: true });
  return Object.fromEntries(
    eachDate(days.from, days.to).map((day) => {
      const open = departures.filter(({ date, state }) => date === day && state === 'OPEN');
      const times = JSON.stringify(open.map(({ time }) => time));
      return [day, createHash('sha256').update(times).digest('base64url').slice(0, 10)];
    }),
  );
}

/** Any refusal of the option or the supplier stops its notifications. One of the dates does not. */
function outcomeIn(reply: WireReply): Pushed {
  if ('error' in reply) return outcomeOf(reply);
  const { status } = reply;
  if (status === 207) {
    const refused = results
      .safeParse(jsonIn(reply))
      .data?.results.find((each) => each.status >= 300);
    if (refused) return { outcome: 'UNFOLLOW', error: refused.error ?? `HTTP ${refused.status}` };
  }
  const error = status === 422 && refusal.safeParse(jsonIn(reply)).data?.error;
  if (error) return { outcome: error === 'INVALID_DATE_RANGE' ? 'REFUSED' : 'UNFOLLOW', error };
  return outcomeOf(reply);
}

/**
 * Viator reads AVAILABILITY sooner than CAPACITY, and the two together as CAPACITY. So CAPACITY is
 * sent alone, and only where it is known that no departure has opened or closed.
 */
async function notifyOfEvents(push: AvailabilityPush): Promise<Pushed> {
  const days = await daysToCome(push);
  if (!days) return { outcome: 'NOTHING_TO_SAY' };

  const isCompared = countDays(days.from, days.to) <= MOST_DAYS_COMPARED;
  const now = isCompared ? await openTimesOn(push, days) : {};
  const isAsBefore =
    isCompared &&
    !push.wasTried &&
    Object.entries(now).every(([day, open]) => push.told[day] === open);
  const seats = isAsBefore ? 'CAPACITY' : 'AVAILABILITY';
  const pushed = outcomeIn(
    await push.post('/v2/notification/events', {
      supplierId: Number(push.reseller.connection.externalId),
      updateType: push.isRepriced ? ['AVAILABILITY', 'PRICING'] : [seats],
      productOptionIds: [push.packageId],
      startDate: days.from,
      endDate: days.to,
    }),
  );
  if (pushed.outcome !== 'SENT') return pushed;
  // What was known of days that have not been compared may no longer hold.
  const outdated = Object.keys(push.told).filter((day) => days.from <= day && day <= days.to);
  const forgotten = Object.fromEntries(outdated.map((day) => [day, null]));
  await push.note({ ...forgotten, ...now });
  return pushed;
}

export const viatorSender: Sender = { availability: notifyOfEvents };
