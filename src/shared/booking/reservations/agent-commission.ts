import { scale, shareOf } from '../../money';
import { atNetPrice, hasNetPrice, type PartnerTerms } from '../../offer/pricing/net-price';
import { listPrice } from '../../offer/pricing/quote-adjustments';
import type { Quote } from '../../offer/pricing/schemas';
import type { WhoCollects } from './agent-schemas';
import { type Billed, goodsOf, isStanding } from './bill';

/** What an agent earns on a reservation, and how that and the money it holds follow the price. */

type Sold = Billed & { quote: Quote; agentTerms: PartnerTerms | null };

interface Earning {
  goods: number;
  commission: number;
}

/**
 * A commission follows the price in proportion. A net price is owed whatever the guest is charged,
 * so the agent earns the difference, and never less than nothing.
 */
export function commissionOn(quote: Quote, terms: PartnerTerms): number {
  const net = atNetPrice(quote, terms).total;
  if (hasNetPrice(quote, terms)) return Math.max(0, quote.total - net);
  const list = listPrice(quote);
  return list > 0
    ? scale(list - net, quote.total, list)
    : shareOf(quote.total, terms.commissionRate);
}

/** The commission on `goods` at the proportion that the reservation's quote earns. */
function commissionFor({ quote, agentTerms }: Sold, goods: number): number {
  if (!agentTerms) return 0;
  if (quote.total === 0) return shareOf(goods, agentTerms.commissionRate);
  return scale(commissionOn(quote, agentTerms), goods, quote.total);
}

/** For a reservation that is only now given its agent. */
export function firstCommissionOf(row: Sold): number {
  const { goods, commission } = earnedOnTrip(row);
  return commission + commissionFor(row, goodsOf(row) - goods);
}

/** On what is still to be travelled, after any goodwill and write-off. */
function earnedOnTrip(row: Sold): Earning {
  const goods = isStanding(row) ? Math.max(0, row.total - row.waived) : 0;
  return { goods, commission: commissionFor(row, goods) };
}

/**
 * The commission after a change, a cancellation or money let off. A cancellation charge earns in the
 * proportion that the cancelled part did, so a cancellation with no refund leaves the commission as it was.
 */
export function commissionAfter(before: Sold & { agentCommission: number }, after: Sold): number {
  if (!after.agentTerms) return 0;
  const [was, is] = [earnedOnTrip(before), earnedOnTrip(after)];
  const kept = {
    goods: goodsOf(before) - was.goods,
    commission: before.agentCommission - was.commission,
  };
  const keptNow = goodsOf(after) - is.goods;
  if (keptNow <= kept.goods)
    return is.commission + (keptNow > 0 ? scale(kept.commission, keptNow, kept.goods) : 0);

  const more = keptNow - kept.goods;
  const lost = {
    goods: was.goods - is.goods,
    commission: Math.max(0, was.commission - is.commission),
  };
  const onMore =
    lost.goods >= more
      ? scale(Math.min(lost.commission, lost.goods), more, lost.goods)
      : commissionFor(before, more);
  return is.commission + kept.commission + onMore;
}

/** Changes to a reservation's price, with the commission that follows from them. */
export function withCommission<Changes extends Partial<Sold>>(
  before: Sold & { agentCommission: number },
  changes: Changes,
): Changes & { agentCommission: number } {
  return { ...changes, agentCommission: commissionAfter(before, { ...before, ...changes }) };
}

/**
 * What the agent takes from the guest when a bill leaves this balance. It is negative when the agent
 * hands money back.
 */
export function dueThroughAgent(
  row: Pick<Billed, 'status'> & { agentCollects: WhoCollects | null; agentCollected: number },
  balance: number,
): number {
  if (balance < 0) return 0 - Math.min(-balance, row.agentCollected);
  return row.agentCollects === 'AGENT' && isStanding(row) ? balance : 0;
}
