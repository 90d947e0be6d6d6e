import { type KeptPrices, overridden } from '../../../../shared/offer/pricing/kept-prices';
import type { Quote } from '../../../../shared/offer/pricing/schemas';
import {
  type DepartureKey,
  poolKey,
  type PoolTerms,
  slotAt,
} from '../../../../shared/offer/quota/rules';
import { goodsOf, refundRate, sharesOf } from '../../../../shared/booking/reservations/bill';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import type {
  BillPreview,
  ChangeFields,
} from '../../../../shared/booking/reservations/change-schemas';
import { extraInputsOf, extrasIn } from '../../../../shared/booking/reservations/extras';
import { assessSale, seatsNeeded } from '../../../../shared/offer/availability/on-sale';
import {
  type PartyGuest,
  readParty,
  type SettledGuest,
} from '../../../../shared/offer/availability/party';
import { listingNotShown, noAgreement } from '../../../../shared/offer/availability/reasons';
import type { ExtraInput } from '../../../../shared/offer/availability/schemas';
import { type Finding, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { found, invalidAt, worded } from '../../../platform/refusal';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { notThisProductsPackage } from '../../offer/products/contract-messages';
import { loadOffer, type StoredOffer } from '../../offer/availability/offer';
import { checkMayOverride } from './book';
import { afterCancellingPart, changedQuote } from './change-bill';
import { moveWarnings } from './move-warnings';
import { checkStanding, findReservation, guestsOf, namesOf } from './record';

/** Works out what a change to a reservation would come to. It writes nothing. */

export const notItsGuest = fixedMessage('not_its_guest', {
  en: 'This guest is not on the reservation.',
  tr: 'Bu misafir rezervasyonda yok.',
});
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

/** These stop new marketplace sales, and not the care of those already made. */
const NOT_FOR_CHANGES = [listingNotShown.code, noAgreement.code];

type WantedGuest = NonNullable<ChangeFields['guests']>[number];
export type PlannedGuest = WantedGuest & Pick<GuestRow, 'type' | 'pricedAs' | 'needsIdCheck'>;

export interface ChangePlan {
  reasons: Finding[];
  after: ReservationRow;
  guests: PlannedGuest[];
  stored: GuestRow[];
  /** Set where it needs seats that it does not have. */
  pool?: PoolTerms;
  cancelled: number;
  refundRate: number;
}

function isSameAge(wanted: WantedGuest, stored: GuestRow | undefined): stored is GuestRow {
  return (
    stored !== undefined &&
    (wanted.type ?? stored.type) === stored.type &&
    (wanted.birthDate ?? null) === stored.birthDate
  );
}

function isJudgedAlike(wanted: WantedGuest, stored: GuestRow | undefined): stored is GuestRow {
  return isSameAge(wanted, stored) && (wanted.height ?? null) === stored.height;
}

function countsOf(extras: readonly ExtraInput[]): string {
  return extras
    .map(({ packageId, guestType, quantity }) => `${packageId} ${guestType} ${quantity}`)
    .sort()
    .join();
}

/** An add-on goes with the guest who had it. */
function extrasLeft(quote: Quote, party: readonly SettledGuest[]): ExtraInput[] {
  return extraInputsOf(quote).flatMap((extra) => {
    const takers = extra.guestType
      ? party.filter(({ type, pricedAs }) => (pricedAs ?? type) === extra.guestType).length
      : Infinity;
    return takers > 0 ? { ...extra, quantity: Math.min(extra.quantity, takers) } : [];
  });
}

/** The offer as it binds this reservation: what it was sold stays allowed, whatever has changed since. */
function offerFor(row: ReservationRow, offer: StoredOffer, keepsPrices: boolean): StoredOffer {
  const { product } = offer;
  const bought = extrasIn(row.quote).map(({ id }) => id);
  const ownPool = slotAt(offer, row)?.pool;
  return {
    ...offer,
    product: {
      ...product,
      minParty: 1,
      maxParty: product.maxParty && Math.max(product.maxParty, row.guestCount),
      citizenDiscount: (keepsPrices ? row.quote.citizenDiscount : null) ?? product.citizenDiscount,
    },
    packages: offer.packages.map((each) =>
      bought.includes(each.id) ? { ...each, status: 'PUBLISHED' } : each,
    ),
    takenIn: (pool) =>
      offer.takenIn(pool) - (ownPool && poolKey(pool) === poolKey(ownPool) ? row.seats : 0),
  };
}

function relabelled(quote: Quote, { id, name }: { id: string; name: string }): Quote {
  return {
    ...quote,
    lines: quote.lines.map((line) =>
      line.package.type === 'PRIMARY' ? { ...line, package: { id, name, type: 'PRIMARY' } } : line,
    ),
  };
}

function keptPrices(offer: StoredOffer, quote: Quote, party: GuestRow[], date: string): KeptPrices {
  const types = party.map(({ type }) => ({ type }));
  return { quote, size: readParty(offer, types, date).party.size };
}

export async function planChange(
  tx: Transaction,
  row: ReservationRow,
  input: ChangeFields,
): Promise<ChangePlan> {
  checkStanding(row, tx.now);
  checkMayOverride(tx, input.priceOverride);
  const stored = await guestsOf(tx, row.id);
  const wanted: WantedGuest[] = input.guests ?? stored;
  const storedAs = ({ id }: WantedGuest): GuestRow | undefined =>
    stored.find((each) => each.id === id);
  const stranger = wanted.findIndex((guest) => guest.id && !storedAs(guest));
  if (stranger >= 0) throw invalidAt(`guests.${stranger}.id`, notItsGuest);

  const { packageId, date, time } = input.departure ?? row;
  const isMove = poolKey({ packageId, date, time }) !== poolKey(row);
  const keepsPrices = input.pricing === 'KEEP';
  const offer = offerFor(
    row,
    await loadOffer(
      tx,
      { organizationId: row.organizationId, productId: row.productId },
      { from: date, to: date },
    ),
    keepsPrices,
  );
  const sold = offer.packages.find(({ id }) => id === packageId);
  if (!sold) throw invalidAt('departure.packageId', notThisProductsPackage);

  // On the same day, a guest who was let in once is not judged again.
  const judged = wanted.map((guest): PartyGuest => {
    const known = storedAs(guest);
    const pricedAs = keepsPrices && isSameAge(guest, known) ? (known.pricedAs ?? known.type) : null;
    return !isMove && isJudgedAlike(guest, known)
      ? { type: known.type, nationality: guest.nationality, pricedAs }
      : { ...guest, pricedAs };
  });
  const extras = input.extras ?? extrasLeft(row.quote, readParty(offer, judged, date).guests);
  const kept = relabelled(row.quote, sold);
  const sale = assessSale(
    offer,
    {
      packageId,
      date,
      time,
      channel: row.channel,
      guests: judged,
      extras,
      kept: keepsPrices ? keptPrices(offer, kept, stored, date) : undefined,
    },
    tx.now,
    offer.takenIn,
  );

  const isSameParty =
    wanted.length === stored.length &&
    wanted.every((guest) => {
      const known = storedAs(guest);
      return isJudgedAlike(guest, known) && (guest.nationality ?? null) === known.nationality;
    });
  const isSameOrder =
    isSameParty &&
    countsOf(input.extras ?? extraInputsOf(row.quote)) === countsOf(extraInputsOf(row.quote));
  const keepsQuote = keepsPrices && isSameOrder;
  const isRenaming = keepsQuote && !isMove;

  const addsGuests = wanted.some(({ id }) => !id);
  const dropsGuests = stored.some(({ id }) => !wanted.some((guest) => guest.id === id));
  const onlyCancels =
    dropsGuests &&
    !addsGuests &&
    !input.extras &&
    wanted.every((guest) => isSameAge(guest, storedAs(guest)));
  const priced = keepsQuote
    ? kept
    : sale.quote && changedQuote(row, sale.quote, keepsPrices, onlyCancels);
  const needed = seatsNeeded(sale.slot?.pool.strategy, sale.party, priced);
  // Where the contract of a past departure is gone, a change can only give seats back.
  const seats = isRenaming
    ? row.seats
    : Math.min(needed, isMove || sale.slot ? Infinity : row.seats);
  const needsRoom = isMove || seats > row.seats || wanted.length > stored.length;
  const reasons = [
    ...(needsRoom
      ? sale.about.status.filter(({ message }) => !NOT_FOR_CHANGES.includes(message.code))
      : []),
    ...(isRenaming ? [] : sale.about.order),
    ...(keepsQuote ? [] : sale.about.price),
    ...(needsRoom ? sale.about.departure : []),
    ...(priced && priced.currency !== row.currency ? [{ message: otherCurrency }] : []),
  ];

  const quantityOf = (quote: Quote, id: string): number =>
    extrasIn(quote).find((each) => each.id === id)?.quantity ?? 0;
  const cancelsSome =
    dropsGuests ||
    (input.extras !== undefined &&
      extrasIn(row.quote).some(({ id, quantity }) => priced && quantityOf(priced, id) < quantity));
  if (cancelsSome && !keepsPrices) reasons.push({ message: oneAtATime });
  if (
    keepsPrices &&
    packageId !== row.packageId &&
    tx.actor.ability.cannot('create', 'PriceOverride')
  )
    reasons.push({ message: managerKeepsPrice });
  const rate = refundRate(row, input.refund, tx.now);
  if (!priced || reasons.length > 0)
    return { reasons, after: row, guests: [], stored, cancelled: 0, refundRate: rate };

  // A guest given a cheaper type cancels the difference, or the policy could be stepped around.
  const isRetyped =
    keepsPrices && wanted.some((guest) => guest.id && !isSameAge(guest, storedAs(guest)));
  const { cancelled, retained, waived } = afterCancellingPart(
    row,
    cancelsSome || isRetyped ? Math.max(0, row.total - priced.total) : 0,
    rate,
  );
  const quote = input.priceOverride ? overridden(priced, input.priceOverride.total) : priced;
  const changed = {
    ...row,
    packageId,
    date,
    time,
    seats,
    quote,
    retained,
    guestCount: wanted.length,
    guestNames: namesOf(wanted),
    total: quote.total,
    waived: input.priceOverride ? 0 : Math.min(waived, quote.total + retained),
    overrideReason: input.priceOverride?.reason ?? (keepsPrices ? row.overrideReason : null),
    ...(isMove && {
      startsAt: sale.startsAt,
      lastEntryAt: sale.lastEntryAt,
      timeZone: offer.product.timeZone,
    }),
  };

  return {
    reasons,
    stored,
    cancelled,
    refundRate: rate,
    after: {
      ...changed,
      charged: goodsOf(changed) === goodsOf(row) ? row.charged : sharesOf(changed).charged,
    },
    guests: wanted.map((guest, index) => {
      const settled = found(
        [isRenaming ? storedAs(guest) : sale.guests[index]].filter((each) => each !== undefined),
      );
      // Under a quote that is kept, the same guests have the discount.
      return {
        ...guest,
        type: settled.type,
        pricedAs: settled.pricedAs ?? null,
        needsIdCheck: (keepsQuote ? storedAs(guest) : settled)?.needsIdCheck ?? false,
      };
    }),
    pool: isMove || seats > row.seats ? sale.slot?.pool : undefined,
  };
}

export async function previewChange(
  tx: Transaction,
  id: string,
  input: ChangeFields,
): Promise<BillPreview> {
  const row = await findReservation(tx, id);
  const { reasons, after, stored, cancelled, refundRate: rate } = await planChange(tx, row, input);
  return {
    warnings: moveWarnings(row, after, stored, tx.now).map((each) => worded(each, tx.language)),
    reasons: reasons.map((reason) => worded(reason, tx.language)),
    quote: reasons.length > 0 ? null : after.quote,
    cancelled,
    refundRate: rate,
    charged: after.charged,
    balance: balanceOf(after),
  };
}

/** What a plain move to that departure would take, if it is possible. For trying many without a query each. */
export function roomFor(
  offer: StoredOffer,
  row: ReservationRow,
  party: GuestRow[],
  departure: DepartureKey,
  now: Date,
): { pool: PoolTerms; seats: number; left: number | null } | undefined {
  const own = offerFor(row, offer, true);
  const {
    about,
    slot,
    left,
    party: counted,
  } = assessSale(
    own,
    {
      ...departure,
      channel: row.channel,
      guests: party.map((guest) => ({ ...guest, pricedAs: guest.pricedAs ?? guest.type })),
      kept: keptPrices(own, row.quote, party, departure.date),
    },
    now,
    own.takenIn,
  );
  const isPossible = [...about.status, ...about.order, ...about.departure].every(({ message }) =>
    NOT_FOR_CHANGES.includes(message.code),
  );
  return isPossible && slot
    ? { pool: slot.pool, seats: seatsNeeded(slot.pool.strategy, counted, row.quote), left }
    : undefined;
}
