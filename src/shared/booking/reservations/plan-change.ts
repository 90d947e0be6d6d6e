import { type Finding, fixedMessage } from '../../message';
import { type Sale, seatsNeeded } from '../../offer/availability/on-sale';
import type { PartyGuest } from '../../offer/availability/party';
import { listingNotShown, noAgreement } from '../../offer/availability/reasons';
import type { ExtraInput } from '../../offer/availability/schemas';
import { type PartnerTerms, termsMovedTo } from '../../offer/pricing/net-price';
import { atListPrice } from '../../offer/pricing/quote-adjustments';
import type { Quote } from '../../offer/pricing/schemas';
import type { GuestTypeCode } from '../../offer/products/enums';
import { poolKey, type PoolTerms, type Timing } from '../../offer/quota/rules';
import { type Adjusted, withOverride } from './adjustments';
import {
  assessAnew,
  assessAsSold,
  type Assessed,
  type Booked,
  type Today,
  unitsIn,
} from './assess-change';
import { refundRate } from './bill';
import { type Cancellable, cancellationChargeOn } from './cancellation-charge';
import type { ChangeFields } from './change-schemas';
import { extraInputsOf, extrasIn } from './extras';
import {
  chargeAfter,
  type Direction,
  priceAnew,
  priceChange,
  quoteForPackage,
  withCodeAnew,
} from './price-change';
import type { Price } from './price-sale';
import type { SoldTerms } from './sold-terms';

/** Works out what a change to a reservation comes to, from what was sold and what is asked. */

const otherCurrency = fixedMessage('currency_differs', {
  en: 'Today’s price is in another currency. Keep the price, or cancel and book again.',
  tr: 'Güncel fiyat başka bir para biriminde. Fiyatı koruyun ya da iptal edip yeniden rezervasyon yapın.',
});
const oneAtATime = fixedMessage('reprice_with_cancellation', {
  en: 'Cancel the guests or extras first, and then reprice.',
  tr: 'Önce misafirleri veya ekstraları iptal edin, sonra yeniden fiyatlayın.',
});
const managerKeepsPrice = fixedMessage('other_package_same_price', {
  en: 'Only a manager can keep the price for another package. Price it at today’s rates.',
  tr: 'Başka bir paket için fiyatı yalnızca yönetici koruyabilir. Güncel fiyatlarla hesaplayın.',
});

/** These reasons stop new marketplace sales, but not changes to reservations that exist. */
const NOT_FOR_CHANGES = [listingNotShown.code, noAgreement.code];

type WantedGuest = NonNullable<ChangeFields['guests']>[number];

export interface PlannedGuest extends WantedGuest {
  type: GuestTypeCode;
  pricedAs: GuestTypeCode | null;
  needsIdCheck: boolean;
}

type Changeable = Booked & Price & Cancellable & Timing & { agentTerms: PartnerTerms | null };

/** A reservation with its terms, and the guests who are still coming. */
export interface Sold<Row extends Changeable = Changeable> {
  row: Row;
  terms: SoldTerms;
  guests: readonly (PlannedGuest & { id: string })[];
}

export interface ChangePlan<Row> {
  /** If there are any, the rest of the plan leaves the reservation as it is. */
  reasons: Finding[];
  after: Row;
  terms: SoldTerms;
  guests: readonly PlannedGuest[];
  /** Set where it needs seats that it does not have. */
  pool?: PoolTerms;
  /** The room on the departure, with the reservation's own seats counted as free. */
  left: number | null;
  cancelled: number;
  refundRate: number;
  unpaidCharge: number;
}

/** How a request differs from the reservation. */
interface Difference {
  wanted: { guest: WantedGuest; known: PlannedGuest | undefined }[];
  isMove: boolean;
  /** The same guests, in all that can set a price, with the same extras. */
  isSameOrder: boolean;
  dropsGuests: boolean;
  retypesGuests: boolean;
}

function isSameAge(wanted: WantedGuest, known: PlannedGuest | undefined): known is PlannedGuest {
  return (
    known !== undefined &&
    (wanted.type ?? known.type) === known.type &&
    (wanted.birthDate ?? null) === known.birthDate
  );
}

function isJudgedAlike(
  wanted: WantedGuest,
  known: PlannedGuest | undefined,
): known is PlannedGuest {
  return isSameAge(wanted, known) && (wanted.height ?? null) === known.height;
}

function countsOf(extras: readonly ExtraInput[]): string {
  return extras
    .map(({ packageId, guestType, quantity }) => `${packageId} ${guestType} ${quantity}`)
    .sort()
    .join();
}

function differenceOf({ row, guests }: Sold, request: ChangeFields): Difference {
  const wanted = (request.guests ?? guests).map((guest) => ({
    guest,
    known: guests.find(({ id }) => id === guest.id),
  }));
  const bought = extraInputsOf(row.quote);
  const isSameGuest = ({ guest, known }: Difference['wanted'][number]): boolean =>
    isJudgedAlike(guest, known) && (guest.nationality ?? null) === known.nationality;
  const dropsGuests = guests.some(({ id }) => !wanted.some(({ guest }) => guest.id === id));
  return {
    wanted,
    isMove: poolKey(request.departure ?? row) !== poolKey(row),
    isSameOrder:
      !dropsGuests &&
      wanted.every(isSameGuest) &&
      countsOf(request.extras ?? bought) === countsOf(bought),
    dropsGuests,
    retypesGuests: wanted.some(({ guest, known }) => known && !isSameAge(guest, known)),
  };
}

/** The size of the party as tiers and vehicles count it. */
function seatedIn({ terms, guests }: Sold): number {
  return guests.filter(
    ({ type }) => terms.guestTypes.find((each) => each.type === type)?.takesSeat ?? true,
  ).length;
}

/** Goes by what the guests turn out to be, so a birth date that is only filled in changes nothing. */
function directionOf(sold: Sold, { wanted, dropsGuests }: Difference, sale: Sale): Direction {
  const othersPayAsBefore = sale.guests.every(({ type, pricedAs, needsIdCheck }, index) => {
    const known = wanted[index]?.known;
    return (
      known !== undefined &&
      (pricedAs ?? type) === (known.pricedAs ?? known.type) &&
      (needsIdCheck || !known.needsIdCheck)
    );
  });
  if (dropsGuests && othersPayAsBefore) return 'CANCELS';
  return sale.party.size > seatedIn(sold) ? 'GROWS' : 'SWAPS';
}

function roomReasons({ about }: Sale): Finding[] {
  const status = about.status.filter(({ message }) => !NOT_FOR_CHANGES.includes(message.code));
  return [...status, ...about.departure];
}

function assess(sold: Sold, request: ChangeFields, difference: Difference, today: Today): Assessed {
  const { row, terms } = sold;
  const { wanted, isMove, isSameOrder } = difference;
  const keepsPrices = request.pricing === 'KEEP';
  const { packageId, date, time } = request.departure ?? row;
  const order = {
    packageId,
    date,
    time,
    openingDate: isMove ? null : row.openingDate,
    extras: request.extras,
    // On the same day, a guest who was let in once is not judged again.
    guests: wanted.map(({ guest, known }): PartyGuest => {
      const pricedAs =
        keepsPrices && isSameAge(guest, known) ? (known.pricedAs ?? known.type) : null;
      return !isMove && isJudgedAlike(guest, known)
        ? { type: known.type, nationality: guest.nationality, pricedAs }
        : { ...guest, pricedAs };
    }),
  };
  if (!keepsPrices) return assessAnew(row, order, today);

  const cheapest = assessAsSold(terms, row, order, today);
  const { sale } = cheapest;
  if (sale.slot?.pool.strategy !== 'PER_UNIT' && sale.freeUnits === null) return cheapest;
  // A party of the same size keeps its vehicles, even if a cheaper set has come free.
  const isSameSize = isSameOrder || sale.party.size === seatedIn(sold);
  // A smaller party may be cheaper in more vehicles. If it cannot have them, it can still cancel.
  const isStuck =
    sale.party.size < seatedIn(sold) && sale.seats > row.seats && roomReasons(sale).length > 0;
  return isSameSize || isStuck
    ? assessAsSold(terms, row, { ...order, maxUnits: unitsIn(row.quote) }, today)
    : cheapest;
}

/** Changes the guests and then the extras, so that one request costs the same as two. */
function priceAsSold(
  sold: Sold,
  request: ChangeFields,
  difference: Difference,
  today: Today,
  { sale, terms, listed }: Assessed & { listed: Quote },
): ReturnType<typeof priceChange> {
  const { row } = sold;
  const direction = directionOf(sold, difference, sale);
  const withOwnExtras =
    request.extras &&
    !difference.isSameOrder &&
    assess(sold, { ...request, extras: undefined }, difference, today).sale.quote;
  if (!withOwnExtras) return priceChange(row, terms, listed, direction);
  const first = priceChange(row, terms, withOwnExtras, direction);
  return priceChange({ ...row, ...first.price }, first.terms, listed, 'EXTRAS');
}

function hasFewerExtras(before: Quote, after: Quote): boolean {
  const left = extrasIn(after);
  return extrasIn(before).some(
    ({ id, quantity }) => (left.find((each) => each.id === id)?.quantity ?? 0) < quantity,
  );
}

function plannedGuests(
  { wanted }: Difference,
  sale: Sale,
  keepsQuote: boolean,
  isRenaming: boolean,
): PlannedGuest[] {
  return wanted.map(({ guest, known }, index) => {
    const settled = isRenaming ? known : sale.guests[index];
    if (!settled) throw new Error('A party that is allowed has a type for each guest');
    return {
      ...guest,
      type: settled.type,
      pricedAs: settled.pricedAs ?? null,
      // If the quote is kept, the citizen discount stays with the guests who had it.
      needsIdCheck: (keepsQuote ? known : settled)?.needsIdCheck ?? false,
    };
  });
}

const dueFor = ({ total, waived }: Adjusted): number => total - waived;

/**
 * With `KEEP`, only the room, closures and cut-offs come from today's offer, so no edit of the
 * product alters the price. `REPRICE` takes today's terms, which then replace those that were sold.
 */
export function planChange<Row extends Changeable>(
  sold: Sold<Row>,
  request: ChangeFields,
  today: Today & { mayOverride: boolean },
): ChangePlan<Row> {
  const { row } = sold;
  const difference = differenceOf(sold, request);
  const { wanted, isMove } = difference;
  const { packageId, date, time } = request.departure ?? row;
  const keepsPrices = request.pricing === 'KEEP';
  const { sale, terms } = assess(sold, request, difference, today);
  const strategy = sale.slot?.pool.strategy;

  // A move keeps its vehicles if they fit, and otherwise takes the cheapest set that does.
  const unitsLeft = Math.min(
    (strategy === 'PER_UNIT' ? sale.left : null) ?? Infinity,
    sale.freeUnits ?? Infinity,
  );
  const lacksUnits = isMove && unitsIn(row.quote) > unitsLeft;
  const keepsQuote = keepsPrices && difference.isSameOrder && !lacksUnits;
  const isRenaming = keepsQuote && !isMove;
  const label = today.offer.packages.find(({ id }) => id === packageId);
  const own = atListPrice(row.quote);
  const kept = label && packageId !== row.packageId ? quoteForPackage(own, label) : own;
  const listed = keepsQuote ? kept : sale.quote;

  const needed = isRenaming ? row.seats : seatsNeeded(strategy, sale.party, listed);
  // Where the contract of a past departure is gone, a change can only give seats back.
  const seats = isMove || sale.slot ? needed : Math.min(needed, row.seats);
  const needsSeats = isMove || seats > row.seats;
  const outgrowsResources = sale.carried?.fits === false && sale.party.size > seatedIn(sold);
  const cancelsSome =
    difference.dropsGuests ||
    (request.extras !== undefined && listed !== undefined && hasFewerExtras(row.quote, listed));
  const refused: [boolean, Finding[]][] = [
    [!isRenaming, sale.about.order],
    [!keepsQuote, sale.about.price],
    [needsSeats || wanted.length > sold.guests.length || outgrowsResources, roomReasons(sale)],
    [(listed ?? row).currency !== row.currency, [{ message: otherCurrency }]],
    [cancelsSome && !keepsPrices, [{ message: oneAtATime }]],
    [
      keepsPrices && packageId !== row.packageId && !today.mayOverride,
      [{ message: managerKeepsPrice }],
    ],
  ];
  const reasons = refused.flatMap(([applies, findings]) => (applies ? findings : []));
  const rate = refundRate(row, request.refund, today.now);
  const outcome = { reasons, left: sale.left, refundRate: rate };
  if (!listed || reasons.length > 0)
    return {
      ...outcome,
      after: row,
      terms: sold.terms,
      guests: sold.guests,
      cancelled: 0,
      unpaidCharge: 0,
    };

  const sellersTerms = !keepsPrices && {
    partnerTerms: termsMovedTo(row.partnerTerms, date),
    agentTerms: termsMovedTo(row.agentTerms, date),
  };
  const priced = keepsPrices
    ? priceAsSold(sold, request, difference, today, { sale, terms, listed })
    : { price: priceAnew({ ...row, ...sellersTerms }, listed, date), terms };
  if (row.status === 'CREATED') priced.price = withCodeAnew(listed, priced.price, wanted.length);
  // A guest given a cheaper type cancels the difference, or the policy could be stepped around.
  const cancels = cancelsSome || (keepsPrices && difference.retypesGuests);
  const cancelled = cancels ? Math.max(0, dueFor(row) - dueFor(priced.price)) : 0;
  const { retained, unpaidCharge } = cancellationChargeOn(row, cancelled, request, today.now);
  const { priceOverride } = request;
  const { startsAt, lastEntryAt, openingDate } = sale;
  const changed = {
    ...row,
    ...sellersTerms,
    ...(priceOverride
      ? withOverride(listed, priced.price.adjustments, priceOverride)
      : priced.price),
    ...(isMove && { startsAt, lastEntryAt, openingDate, timeZone: today.offer.product.timeZone }),
    packageId,
    date,
    time,
    seats,
    retained,
    guestCount: wanted.length,
  };

  return {
    ...outcome,
    after: { ...changed, charged: chargeAfter(row, changed) },
    terms: priced.terms,
    guests: plannedGuests(difference, sale, keepsQuote, isRenaming),
    pool: needsSeats ? sale.slot?.pool : undefined,
    cancelled,
    unpaidCharge,
  };
}
