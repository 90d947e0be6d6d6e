import { and, eq, sql } from 'drizzle-orm';
import { lacksOnlyRoom, listEndOf } from '../../../shared/channels/waiting-lists/rules';
import { joinInput } from '../../../shared/channels/waiting-lists/schemas';
import { addDays, DAY } from '../../../shared/dates';
import { localDate, localTime } from '../../../shared/fields';
import { assessSale } from '../../../shared/offer/availability/on-sale';
import { nobodySeated } from '../../../shared/offer/availability/reasons';
import { timeChoiceOf } from '../../../shared/offer/availability/whole-day';
import { GUEST_TYPES } from '../../../shared/offer/products/enums';
import { dateOfMinute, departuresOf } from '../../../shared/offer/quota/rules';
import type { OpeningHours } from '../../../shared/offer/quota/schemas';
import { Notice } from '../../../storefront/parts';
import { addressOf, calendarAddressOf } from '../../../storefront/site';
import { JoinForm, type JoinView, LinkMailed } from '../../../storefront/waiting-list';
import { say } from '../../../storefront/words';
import { hoursOf } from '../../domains/booking/vouchers/trip-facts';
import { askToConfirm, draftEntry, findRepeated } from '../../domains/channels/waiting-lists/join';
import { linkValueOf, tripOf } from '../../domains/channels/waiting-lists/trip';
import { privatePath, sendsLinks } from '../../domains/messaging/links/links';
import { loadOffer } from '../../domains/offer/availability/offer';
import { channelOf, DAYS_AHEAD, mayBeSold } from '../../domains/offer/availability/shelf';
import type { ProductKey } from '../../domains/offer/products/record';
import type { Transaction } from '../../platform/context';
import { rowsOf } from '../../platform/db/rows';
import { conflict, found } from '../../platform/refusal';
import { spendAttempt } from '../../platform/throttle';
import { todayOf } from '../../platform/today';
import { products } from '../../schema/products';
import type { WaitingRow } from '../../schema/waiting-lists';
import { MOST_GUESTS } from './availability';
import { checked, countIn, refusedForm, spendVisitorsAttempt } from './forms';
import { tooManySeats } from './hold-limits';
import { type Fields, type Handler, idIn, type Visit } from './visit';

/** The form by which a traveller asks to join a departure's waiting list. */

const FORMS_IN_AN_HOUR = 10;

/** The links that one mailbox is sent in a day. */
const LINKS = { fromOneNetwork: 5, inAll: 15 };

interface Day extends JoinView {
  packageId: string;
  date: string;
  hours?: OpeningHours | null;
}

function findSold({ context, website }: Visit, id: string): Promise<ProductKey> {
  return context.reading(async (tx) =>
    found(
      await tx.db
        .select({ organizationId: products.organizationId, productId: products.id })
        .from(products)
        .where(and(eq(products.id, idIn(id)), mayBeSold(tx, website))),
    ),
  );
}

/** The departures that a party can wait for. One with seats left may still be too full for the party. */
async function readDay(tx: Transaction, visit: Visit, key: ProductKey): Promise<Day | undefined> {
  const { query, site, website } = visit;
  const date = localDate.safeParse(query.date).data;
  if (!date || date > addDays(todayOf(tx), DAYS_AHEAD) || !sendsLinks(tx)) return undefined;
  const offer = await loadOffer(tx, key, { from: date, to: date });
  const packageId = offer.packages.find(({ id }) => id === query.package)?.id;
  if (!packageId) return undefined;

  const channel = channelOf(website);
  const { minParty, maxParty, timeZone } = offer.product;
  const open = [...departuresOf(offer, [packageId], { from: date, to: date })]
    .map((each) => ({ ...each, ...assessSale(offer, { ...each, channel }, tx.now, offer.takenIn) }))
    .filter((sale) => sale.reasons.length === 0 || lacksOnlyRoom(sale))
    .filter((sale) => listEndOf(sale) > tx.now)
    .sort((a, b) => Number(lacksOnlyRoom(b)) - Number(lacksOnlyRoom(a)));
  const [first] = open;
  if (!first) return undefined;

  const lead = first.party.lines[0]?.guestType.type;
  return {
    packageId,
    date,
    hours: first.slot?.contract.openingHours,
    trip: await tripOf(tx, { packageId, date, time: null, channel, party: [] }, site.locale),
    calendar: calendarAddressOf(site, { ...key, packageId, date }),
    departures: open.map((sale) => ({
      time: sale.time,
      hours: hoursOf({ ...sale, timeZone }),
      isFull: lacksOnlyRoom(sale),
    })),
    minute: timeChoiceOf(offer, first),
    guestTypes: offer.guestTypes.map(({ type, minAge, maxAge }) => ({
      ...{ type, minAge, maxAge },
      initial: type === lead ? minParty : 0,
    })),
    mostGuests: Math.min(Math.max(MOST_GUESTS, minParty), maxParty ?? Infinity),
  };
}

function spendLink({ context, address }: Visit, email: string): Promise<void> {
  return context.unrestricted(async (tx) => {
    const { mailbox } = found(
      await rowsOf<{ mailbox: string }>(tx.db, sql`select mailbox_of(${email}) as mailbox`),
    );
    const limit = { name: 'waiting-list link', within: DAY, subject: mailbox };
    await spendAttempt(tx, [
      { ...limit, most: LINKS.fromOneNetwork, address },
      { ...limit, most: LINKS.inAll },
    ]);
  });
}

async function join(visit: Visit, key: ProductKey, day: Day, form: Fields): Promise<WaitingRow> {
  const party = GUEST_TYPES.flatMap((type) =>
    Array.from({ length: countIn(form, type) }, () => type),
  );
  const minute = localTime.safeParse(form.time).data;
  const input = checked(joinInput, {
    packageId: day.packageId,
    date: day.hours && minute ? dateOfMinute(day.date, day.hours, minute) : day.date,
    time: form.time || null,
    party,
    name: form.name ?? '',
    email: form.email ?? '',
    locale: visit.site.locale,
  });
  if (party.length === 0) throw conflict(nobodySeated);
  if (party.length > day.mostGuests) throw conflict(tooManySeats);
  await spendVisitorsAttempt(visit, 'waiting list', FORMS_IN_AN_HOUR);

  const context = visit.contextOf(key.organizationId);
  const entry = await context.reading((tx) => draftEntry(tx, visit.website, key, input));
  const repeated = await context.reading((tx) => findRepeated(tx, entry));
  if (repeated) return repeated;
  await spendLink(visit, input.email);
  return context.transaction((tx) => askToConfirm(tx, entry));
}

export const waitingForm: Handler = async (visit, id) => {
  const { context, form, query, site } = visit;
  const key = await findSold(visit, id);
  const title = say(site.locale, 'waitingList');
  const page = { title, isPrivate: true, query: { package: query.package, date: query.date } };
  const day = await visit.contextOf(key.organizationId).reading((tx) => readDay(tx, visit, key));
  if (!day) {
    const body = <Notice title={title} text={say(site.locale, 'waitingNone')} />;
    return { ...page, status: form ? 409 : 200, body };
  }

  const outcome = form && (await join(visit, key, day, form).catch(refusedForm(visit)));
  if (!outcome || 'form' in outcome) return { ...page, ...outcome, body: <JoinForm {...day} /> };
  const link = context.settings.isDemo
    ? addressOf(site, privatePath(context, 'waiting', linkValueOf(outcome)))
    : undefined;
  return { ...page, body: <LinkMailed link={link} /> };
};
