import type { Channel } from '../../channels';
import { after, HOUR } from '../../dates';
import { scale, shareOf } from '../../money';
import type { SaleTerms } from '../../suppliers/agreements/schemas';
import type { Quote } from '../../offer/pricing/schemas';
import { taxIn } from '../../offer/pricing/tax';
import type { CancellationPolicy } from '../../offer/products/booking-rules';
import type { ReservationStatus } from './states';

/** How much of what is cancelled the guest gets back: by the policy, everything, or nothing. */
export const REFUND_CHOICES = ['POLICY', 'FULL', 'NONE'] as const;
export type RefundChoice = (typeof REFUND_CHOICES)[number];

export const EVERYTHING = 10_000;

/** What decides how much a reservation costs. */
export interface Billed {
  status: ReservationStatus;
  channel: Channel;
  terms: SaleTerms | null;
  total: number;
  retained: number;
  waived: number;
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

type Dealt = Pick<Billed, 'channel' | 'terms'>;
type Shares = Record<'commission' | 'fee' | 'charged', number>;

/** The platform takes a commission and a fee only on marketplace sales. */
function sharesIn(goods: number, { channel, terms }: Dealt): Shares {
  if (channel !== 'MARKETPLACE' || !terms) return { commission: 0, fee: 0, charged: goods };
  const fee = shareOf(goods, terms.serviceFeeRate);

  return {
    commission: shareOf(goods, terms.commissionRate),
    fee,
    charged: goods + guestsShareOf(fee, terms),
  };
}

export function sharesOf(billed: Billed): Shares {
  return sharesIn(goodsOf(billed), billed);
}

/** What goods of this price cost the guest, with their share of the fee. */
export function chargeFor(dealt: Dealt, goods: number): number {
  return sharesIn(goods, dealt).charged;
}

/**
 * The share that is refunded, in basis points. A reservation that was never confirmed is free to
 * cancel.
 */
export function refundRate(
  {
    status,
    startsAt,
    promisedStart,
    cancellationPolicy,
  }: {
    status: ReservationStatus;
    startsAt: Date;
    promisedStart?: Date | null;
    cancellationPolicy: CancellationPolicy;
  },
  choice: RefundChoice,
  now: Date,
): number {
  if (choice === 'FULL' || status !== 'CONFIRMED') return EVERYTHING;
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
 * share of the sale that the platform has collected.
 */
export function withholdingOf(
  billed: Billed & { charged: number; quote: Quote },
  collected: number,
): number {
  const { channel, terms, charged, quote } = billed;
  if (channel !== 'MARKETPLACE' || !terms || charged === 0) return 0;
  const goods = scale(goodsOf(billed), Math.min(collected, charged), charged);
  return shareOf(goods - taxIn(goods, quote), terms.withholdingRate);
}
