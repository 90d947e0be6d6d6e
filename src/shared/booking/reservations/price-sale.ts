import type { Currency } from '../../money';
import type { Offer } from '../../offer/availability/on-sale';
import type { Occasion } from '../../offer/pricing/choose-rates';
import { atNetPrice, type PartnerTerms, termsOn } from '../../offer/pricing/net-price';
import type { Quote } from '../../offer/pricing/schemas';
import type { SellingTerms } from '../../offer/pricing/selling-terms';
import type { CancellationPolicy } from '../../offer/products/booking-rules';
import type { SaleTerms } from '../../suppliers/agreements/schemas';
import {
  type Adjusted,
  adjusted,
  type Adjustment,
  type Funder,
  withCode,
  withOverride,
} from './adjustments';
import { chargeFor } from './bill';
import type { PriceOverride } from './price-schemas';
import type { SoldCode } from './sold-code';
import { type SoldTerms, termsOnOffer } from './sold-terms';

/** The columns of a reservation that say what it costs. */
export interface Price extends Adjusted {
  currency: Currency;
  retained: number;
  charged: number;
  terms: SaleTerms | null;
  cancellationPolicy: CancellationPolicy;
  partnerTerms: PartnerTerms | null;
}

/** A partner's net price for a quote at the list price. Nobody else has one. */
export function netPriceOf(listed: Quote, partnerTerms: PartnerTerms | null): Adjustment[] {
  if (!partnerTerms) return [];
  const amount = atNetPrice(listed, partnerTerms).total - listed.total;
  return [{ kind: 'NET_PRICE', amount, reason: null }];
}

export interface FundedCode {
  code: SoldCode;
  fundedBy: Funder;
}

interface Deal {
  partnerTerms?: SellingTerms;
  override?: PriceOverride;
  promo?: FundedCode;
}

/** What a new reservation costs, and the terms that will price every change to it. */
export function priceSale(
  offer: Offer & { product: { cancellationPolicy: CancellationPolicy } },
  { packageId, occasion, quote }: { packageId: string; occasion: Occasion; quote: Quote },
  { partnerTerms: agreed, override, promo }: Deal,
): { columns: Price; soldTerms: SoldTerms } {
  const partnerTerms = agreed ? termsOn(agreed, offer, occasion.date) : null;
  const net = netPriceOf(quote, partnerTerms);
  const offered = promo ? withCode(quote, net, promo.code, promo.fundedBy) : adjusted(quote, net);
  const price = override ? withOverride(quote, offered.adjustments, override) : offered;
  const { terms } = offer;
  return {
    columns: {
      ...price,
      currency: quote.currency,
      retained: 0,
      charged: chargeFor({ ...price, channel: occasion.channel, terms }, price.total),
      terms,
      cancellationPolicy: offer.product.cancellationPolicy,
      partnerTerms,
    },
    soldTerms: termsOnOffer(offer, packageId, occasion),
  };
}
