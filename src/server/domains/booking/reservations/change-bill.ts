import { atNetPrice } from '../../../../shared/offer/pricing/net-price';
import { listPrice, overridden } from '../../../../shared/offer/pricing/kept-prices';
import type { Quote } from '../../../../shared/offer/pricing/schemas';
import { scale, shareOf } from '../../../../shared/money';
import type { ReservationRow } from '../../../schema/reservations';

/** What a change does to the amounts of a reservation. */

/**
 * The total of a changed reservation that keeps its prices. What is added costs its list price, what
 * is taken off an overridden price goes in proportion, and cancelling never raises a price.
 */
function withKeptTotal(row: ReservationRow, quote: Quote, onlyCancels: boolean): Quote {
  const [was, is] = [listPrice(row.quote), quote.total];
  if (is >= was) return overridden(quote, onlyCancels ? row.total : row.total + is - was);
  return overridden(
    quote,
    row.overrideReason ? scale(is, row.total, was) : Math.min(is, row.total),
  );
}

/** A partner's reservation follows the terms that it was booked on, unless a manager has set its price. */
export function changedQuote(
  row: ReservationRow,
  quote: Quote,
  keepsPrices: boolean,
  onlyCancels: boolean,
): Quote {
  if (row.partnerTerms && !(keepsPrices && row.overrideReason)) {
    const net = atNetPrice(quote, row.partnerTerms);
    return onlyCancels && net.total > row.total ? overridden(quote, row.total) : net;
  }
  return keepsPrices ? withKeptTotal(row, quote, onlyCancels) : quote;
}

/** What was let off the price goes, in proportion, with the part that is cancelled. */
export function afterCancellingPart(
  { total, retained, waived }: ReservationRow,
  price: number,
  rate: number,
): { cancelled: number; retained: number; waived: number } {
  const letOff = price > 0 ? scale(price, Math.min(waived, total), total) : 0;
  const cancelled = price - letOff;
  return {
    cancelled,
    retained: retained + cancelled - shareOf(cancelled, rate),
    waived: waived - letOff,
  };
}
