import { isDeepStrictEqual } from 'node:util';
import { and, eq, isNull } from 'drizzle-orm';
import { deliveryErrorText } from '../../../../shared/channels/partners/delivery-errors';
import type { PushProtocol } from '../../../../shared/channels/partners/schemas';
import { DAY } from '../../../../shared/dates';
import { defineMessage } from '../../../../shared/message';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { partnerActor } from '../../../platform/actor';
import type { Context, Job } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { endingWith } from '../../../platform/db/ending-with';
import { allLanes } from '../../../platform/jobs/lanes';
import { Refusal } from '../../../platform/refusal';
import type { WireReply } from '../../../providers/outbound';
import {
  connections,
  followedOptions,
  partners,
  type Told,
  type WebhookRow,
  webhooks,
} from '../../../schema/partners';
import { packages } from '../../../schema/products';
import { findReservation } from '../../booking/reservations/record';
import { pushHeadersOf } from '../partners/credentials';
import {
  claimMerged,
  dropDelivery,
  failAllDue,
  hasDueDeliveries,
  hasMoreDue,
  type MergedDelivery,
  PUSH_JOB,
  recordAttempt,
} from '../partners/delivery-queue';
import { ringOnce } from './alerts';
import type { Reseller } from './calls';
import { remember, unfollow } from '../partners/followed';
import { asBooking, type Booking } from './stored-bookings';

/** Tells GetYourGuide and Viator of changes, from the queue that OCTO's webhooks use. */

interface Push {
  reseller: Reseller;
  /** Posts JSON to a path under the reseller's address, with the connection's credentials. */
  post: (path: string, body: object) => Promise<WireReply>;
}

export interface AvailabilityPush extends Push {
  packageId: string;
  /** Null for all coming days. */
  days: Days | null;
  /** The product, its prices or the connection's terms have changed. */
  isRepriced: boolean;
  /** Only the reseller's own calls caused it. */
  isOwnDoing: boolean;
  /** An earlier attempt may have arrived. */
  wasTried: boolean;
  told: Told;
  /** Stores what the reseller knows of these days. */
  note: (told: Told) => Promise<void>;
}

/** FAILED is tried again, and REFUSED is not. UNFOLLOW is a refusal of all news of the package. */
export type Pushed =
  | { outcome: 'SENT' | 'NOTHING_TO_SAY' }
  | { outcome: 'FAILED' | 'REFUSED' | 'UNFOLLOW'; error: string };

export interface Sender {
  availability: (push: AvailabilityPush) => Promise<Pushed>;
  /** The first guest of a booking has been checked in. */
  checkIn?: (push: Push & { booking: Booking }) => Promise<Pushed>;
}

const NOTHING: Pushed = { outcome: 'NOTHING_TO_SAY' };

/** Wrong credentials may be put right meanwhile, so they are worth another attempt too. */
const PASSING = [401, 403, 408, 429];

/** A failure that lasts for this many attempts rings the bell. */
const ATTEMPTS_BEFORE_ALERT = 3;

const pushesFail = defineMessage<{ partner: string; error: string }>('pushes_fail', {
  en: ({ partner, error }) =>
    `${partner} is not getting your updates: ${deliveryErrorText(error, 'en')}`,
  tr: ({ partner, error }) =>
    `${partner} güncellemelerinizi alamıyor: ${deliveryErrorText(error, 'tr')}`,
});

export function outcomeOf(reply: WireReply): Pushed {
  if ('error' in reply) return { outcome: 'FAILED', error: reply.error };
  const { status } = reply;
  if (status >= 200 && status < 300) return { outcome: 'SENT' };
  const mayPass = status >= 500 || PASSING.includes(status);
  return { outcome: mayPass ? 'FAILED' : 'REFUSED', error: `HTTP ${status}` };
}

const WORST_FIRST = ['FAILED', 'REFUSED', 'UNFOLLOW', 'SENT'];

const followedOf = builtOnce((db, values: Record<'connectionId' | 'productId', string>) =>
  db
    .select({ packageId: followedOptions.packageId, told: followedOptions.told })
    .from(followedOptions)
    .innerJoin(packages, eq(packages.id, followedOptions.packageId))
    .where(
      and(
        eq(followedOptions.connectionId, values.connectionId),
        eq(packages.productId, values.productId),
        eq(packages.type, 'PRIMARY'),
      ),
    )
    .orderBy(packages.ordinal),
);

interface Claimed {
  delivery: MergedDelivery;
  /** The options of its product that the reseller has asked about. */
  followed: Awaited<ReturnType<typeof followedOf>>;
}

function claim({ context, connection }: Reseller, webhookId: string): Promise<Claimed | undefined> {
  return context.transaction(async (tx) => {
    const delivery = await claimMerged(tx, webhookId);
    const productId = delivery?.data.productId;
    const followed = productId
      ? await endingWith(tx, () => followedOf(tx, { connectionId: connection.id, productId }))
      : [];
    return delivery && { delivery, followed };
  });
}

function addsTo(known: Told, told: Told): boolean {
  return Object.entries(told).some(([date, day]) => !isDeepStrictEqual(known[date], day));
}

async function pushAvailability(
  sender: Sender,
  push: Push,
  { delivery: { type, data, wasTried }, followed }: Claimed,
): Promise<Pushed> {
  const { localDateStart: from, localDateEnd: to } = data;
  const all: Pushed[] = [];
  for (const option of followed) {
    let known = option.told;
    const pushed = await sender.availability({
      ...push,
      ...option,
      days: from && to ? { from, to } : null,
      isRepriced: type === 'PRODUCT_UPDATE',
      isOwnDoing: 'ownDoing' in data,
      wasTried,
      async note(told) {
        if (addsTo(known, told)) await remember(push.reseller, option.packageId, told);
        known = { ...known, ...told };
      },
    });
    if (pushed.outcome === 'UNFOLLOW') await unfollow(push.reseller, option.packageId);
    all.push(pushed);
    if (pushed.outcome === 'FAILED') break;
  }
  return (
    WORST_FIRST.flatMap((worst) => all.filter(({ outcome }) => outcome === worst))[0] ?? NOTHING
  );
}

async function pushCheckIn(
  sender: Sender,
  push: Push,
  { delivery: { data } }: Claimed,
): Promise<Pushed> {
  const booking = await push.reseller.context.reading(async (tx) =>
    asBooking(tx, await findReservation(tx, data.reservationId ?? '')),
  );
  // The mark may have been taken back meanwhile.
  const isNews = booking.redeemedAt && booking.row.partnerReference;
  return isNews && sender.checkIn ? sender.checkIn({ ...push, booking }) : NOTHING;
}

function postFor(context: Context, protocol: PushProtocol, webhook: WebhookRow): Push['post'] {
  const { outbound, resellers } = context.providers;
  const address = resellers.urls[protocol];
  const error = context.settings.isDemo ? 'The demo calls nobody' : `${protocol}_URL is not set`;
  return async (path, body) =>
    address
      ? outbound.post(address + path, 'ANY', {
          body: JSON.stringify(body),
          headers: {
            'content-type': 'application/json',
            ...pushHeadersOf(context, protocol, webhook),
          },
        })
      : { error, mayHaveArrived: false };
}

async function* pushTo(
  reseller: Reseller,
  webhook: WebhookRow,
  protocol: PushProtocol,
  sender: Sender,
): AsyncGenerator<void> {
  const { context } = reseller;
  const send = postFor(context, protocol, webhook);
  let isUnreachable = false;
  const post: Push['post'] = async (path, body) => {
    const reply = await send(path, body);
    isUnreachable = 'error' in reply;
    return reply;
  };
  for (;;) {
    const claimed = await claim(reseller, webhook.id);
    if (!claimed) return;
    const { delivery } = claimed;
    const tell = delivery.type === 'CHECK_IN' ? pushCheckIn : pushAvailability;
    const pushed = await tell(sender, { reseller, post }, claimed).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { outcome: 'REFUSED', error: error.message } satisfies Pushed;
    });
    const error =
      'error' in pushed ? pushed.error.slice(0, 300).replaceAll('\0', '').toWellFormed() : null;
    const isFinal = pushed.outcome !== 'FAILED';
    const [hasMore] = await context.transaction((tx) =>
      endingWith(tx, () =>
        Promise.all([
          hasMoreDue(tx, webhook.id),
          pushed.outcome === 'NOTHING_TO_SAY'
            ? dropDelivery(tx, delivery)
            : recordAttempt(tx, delivery, error, { isFinal }),
        ]),
      ),
    );
    if (error && (isFinal || delivery.attempts >= ATTEMPTS_BEFORE_ALERT))
      await ringOnce(reseller, pushesFail({ partner: context.actor.name ?? '', error }), {
        page: { tab: 'webhooks' },
        within: DAY,
      });
    if (error && isUnreachable) return failAllDue(context, webhook.id, error);
    if (!hasMore) return;
    yield;
  }
}

const waitingAt = builtOnce((db, { now }: { now: string }) =>
  db
    .select({ webhook: webhooks, connection: connections, partnerName: partners.name })
    .from(webhooks)
    .innerJoin(connections, eq(connections.id, webhooks.connectionId))
    .innerJoin(partners, eq(partners.id, connections.partnerId))
    .where(and(isNull(webhooks.url), hasDueDeliveries(db, now))),
);

/** `features.ts` gives it the senders, which are each protocol's own. */
export function pushToResellers(senders: Partial<Record<PushProtocol, Sender>>): Job<null> {
  return {
    ...PUSH_JOB,
    schedule: '* * * * *',
    usesLanes: true,
    async run(context) {
      const waiting = await context.reading((tx) => waitingAt(tx, { now: tx.now.toISOString() }));
      await allLanes(
        waiting.flatMap(({ webhook, connection, partnerName }) => {
          const { protocol, organizationId } = connection;
          const sender = protocol !== 'OCTO' && senders[protocol];
          if (!sender) return [];
          const own = context.as(partnerActor(partnerName, organizationId), 'en');
          return context.inLane(`webhook ${webhook.id}`, () =>
            pushTo({ context: own, connection }, webhook, protocol, sender),
          );
        }),
      );
    },
  };
}
