import type { Channel } from '../../channels';
import { after, HOUR } from '../../dates';
import { scale, shareOf } from '../../money';
import type { SaleTerms } from '../../suppliers/agreements/schemas';
import type { Quote } from '../../offer/pricing/schemas';
import { taxIn } from '../../offer/pricing/tax';
import type { CancellationPolicy } from '../../offer/products/booking-rules';
import type { ReservationStatus } from './states';
import { type Adjustment, codeIn } from './adjustments';
import { discountOn } from './sold-code';

/** How much of what is cancelled the guest gets back: by the policy, everything, or nothing. */
export const REFUND_CHOICES = ['POLICY', 'FULL', 'NONE'] as const;
export type RefundChoice = (typeof REFUND_CHOICES)[number];

export const FULL_REFUND = 10_000;

/** What decides how much a reservation costs. */
export interface Billed {
  status: ReservationStatus;
  channel: Channel;
  terms: SaleTerms | null;
  total: number;
  retained: number;
  waived: number;
  adjustments: readonly Adjustment[];
}

export function isStanding({ status }: Pick<Billed, 'status'>): boolean {
  return status !== 'CANCELLED' && status !== 'REJECTED';
}

/** The price of the goods, on which commission and the fee are taken. */
export function goodsOf(billed: Billed): number {
  return Math.max(0, (isStanding(billed) ? billed.total : 0) + billed.retained - billed.waived);
}

/** When the fee is shared and does not halve evenly, the supplier pays the odd cent. */
export function guestsShareOf(fee: number, { serviceFeeShare }: SaleTerms): number {
  return { END_USER: fee, SHARED: Math.floor(fee / 2), RAPP_USER: 0 }[serviceFeeShare];
}

type Dealt = Pick<Billed, 'channel' | 'terms'> & Partial<Pick<Billed, 'adjustments'>>;
type Shares = Record<'commission' | 'fee' | 'charged', number>;

/**
 * The part of the price `goods` that the platform pays for the guest, because of its promo code.
 */
export function subsidyOn({ adjustments = [] }: Dealt, goods: number): number {
  const sold = codeIn(adjustments);
  return sold?.kind === 'PLATFORM_CODE' ? discountOn(goods, sold.code, sold.given) : 0;
}

export function subsidyOf(billed: Billed): number {
  return subsidyOn(billed, goodsOf(billed));
}

/** What the supplier's own promo code takes off a reservation that stands. */
export function ownDiscountOf(billed: Billed): number {
  return isStanding(billed) ? 0 - (codeIn(billed.adjustments)?.amount ?? 0) : 0;
}

/** The guest's share of the service fee, as it is in the charge. */
export function guestsFeeOf(billed: Billed & { charged: number }): number {
  return billed.charged + subsidyOf(billed) - goodsOf(billed);
}

/** The platform takes a commission and a fee only on marketplace sales. */
function sharesIn(goods: number, dealt: Dealt): Shares {
  const { channel, terms } = dealt;
  if (channel !== 'MARKETPLACE' || !terms) return { commission: 0, fee: 0, charged: goods };
  const fee = shareOf(goods, terms.serviceFeeRate);

  return {
    commission: shareOf(goods, terms.commissionRate),
    fee,
    charged: goods + guestsShareOf(fee, terms) - subsidyOn(dealt, goods),
  };
}

export function sharesOf(billed: Billed): Shares {
  return sharesIn(goodsOf(billed), billed);
}

/** What goods of this price cost the guest, with their share of the fee and less the platform's code. */
export function chargeFor(dealt: Dealt, goods: number): number {
  return sharesIn(goods, dealt).charged;
}

/**
 * The goods that `part` of a charge pays for. A charge is in proportion to its goods, except that
 * the platform's code pays towards them only up to the price that it was given on.
 */
export function goodsPaidBy(
  dealt: Dealt,
  part: number,
  whole: { goods: number; charge: number },
): number {
  const sold = codeIn(dealt.adjustments ?? []);
  const on = sold?.kind === 'PLATFORM_CODE' ? sold.given.on : Infinity;
  if (whole.goods <= on) return scale(part, whole.goods, whole.charge);
  if (part === 0 || part === whole.charge) return part && whole.goods;
  const charge = chargeFor(dealt, on);
  if (part <= charge) return scale(part, on, charge);
  return on + scale(part - charge, whole.goods - on, whole.charge - charge);
}

/**
 * The share that is refunded, in basis points. A reservation that was never confirmed is free to
 * cancel, and so is one whose departure is cancelled.
 */
export function refundRate(
  {
    status,
    startsAt,
    promisedStart,
    chooseBy,
    cancellationPolicy,
  }: {
    status: ReservationStatus;
    startsAt: Date;
    promisedStart?: Date | null;
    chooseBy?: Date | null;
    cancellationPolicy: CancellationPolicy;
  },
  choice: RefundChoice,
  now: Date,
): number {
  if (choice === 'FULL' || status !== 'CONFIRMED' || chooseBy) return FULL_REFUND;
  if (choice === 'NONE') return 0;
  // A supplier that moves a departure to an earlier time takes nothing from the guest's deadlines.
  const start =
    promisedStart && promisedStart > startsAt && now <= startsAt ? promisedStart : startsAt;
  return (
    cancellationPolicy.find(({ hoursBefore }) => after(now, hoursBefore * HOUR) <= start)?.refund ??
    0
  );
}

/**
 * The tax withheld from a marketplace sale. It is taken on the price without tax, and only for the
 * share of the sale that the platform has collected. If its code pays for everything, that is all.
 */
export function withholdingOf(
  billed: Billed & { charged: number; quote: Quote },
  collected: number,
): number {
  const { channel, terms, charged, quote } = billed;
  if (channel !== 'MARKETPLACE' || !terms) return 0;
  const goods =
    charged === 0
      ? subsidyOf(billed)
      : scale(goodsOf(billed), Math.min(collected, charged), charged);
  return shareOf(goods - taxIn(goods, quote), terms.withholdingRate);
}

export function isFreeToCancel(row: Parameters<typeof refundRate>[0], now: Date): boolean {
  return refundRate(row, 'POLICY', now) === FULL_REFUND;
}
