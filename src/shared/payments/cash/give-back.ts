import {
  type Cash,
  type DeskRate,
  type Tender,
  type Tendered,
  tenderOf,
} from '../../accounting/ledger/tender';
import { formatMoney } from '../../format';
import { defineMessage, type Finding } from '../../message';
import { type Currency, scale } from '../../money';
import { rateBetween, rateOfEqual, type Ratio, ratioFrom } from './rates';
import { noRate, worthNothing } from './settle';

/** Works out what a refund in any currency is worth in the reservation's. */

const moreThanTendered = defineMessage<{ most: number; currency: Currency }>('more_than_tendered', {
  en: ({ most, currency }) =>
    `At most ${formatMoney(most, currency, 'en')} can be refunded in ${currency}: that is what was paid in it and not yet returned.`,
  tr: ({ most, currency }) =>
    `${currency} olarak en fazla ${formatMoney(most, currency, 'tr')} iade edilebilir: bu para biriminde ödenen ve henüz iade edilmeyen tutar budur.`,
});

interface Held {
  amount: number;
  /** In the reservation's currency. */
  worth: number;
  rate: DeskRate | null;
}

/** What is left of the payments in one currency, if there were any. */
function heldIn(currency: Currency, payments: readonly Tendered[]): Held | undefined {
  let held: Held | undefined;
  for (const payment of payments) {
    const tender = tenderOf(payment);
    if (tender.currency !== currency || (payment.kind === 'REFUND' && !held)) continue;
    const sign = payment.kind === 'PAYMENT' ? 1 : -1;
    const amount = (held?.amount ?? 0) + sign * tender.amount;
    const worth = (held?.worth ?? 0) + sign * payment.amount;
    if (amount <= 0 || worth <= 0) held = { amount: 0, worth: 0, rate: tender.rate };
    else if (!held?.amount || held.rate?.rate === tender.rate?.rate)
      held = { amount, worth, rate: tender.rate };
    else held = { amount, worth, rate: rateOfEqual([currency, amount], [payment.currency, worth]) };
  }
  return held;
}

export interface RefundTerms {
  rate: DeskRate | null;
  /** From the reservation's currency into the refund's. */
  ratio: Ratio;
  /** Set for a currency that the guest paid in. Any other is at today's desk rate. */
  most?: number;
}

/**
 * A refund in a currency that the guest paid in uses the rate of those payments. Undefined where no
 * rate is known.
 */
export function refundTerms(
  currency: Currency,
  own: Currency,
  payments: readonly Tendered[],
  rates: readonly DeskRate[],
): RefundTerms | undefined {
  const held = currency === own ? undefined : heldIn(currency, payments);
  if (held) return { rate: held.rate, ratio: [held.amount, held.worth || 1], most: held.amount };
  const rate = rateBetween(rates, own, currency);
  return rate === undefined ? undefined : { rate, ratio: ratioFrom(own, rate) };
}

/**
 * `due` is the refund that the reservation owes. Handing back its rounded worth in another currency
 * settles it exactly.
 */
export function giveBack(
  { currency, amount }: Cash,
  due: Cash,
  terms: RefundTerms | undefined,
): { amount: number; tender: Tender } | { fault: Finding } {
  const path = 'amount';
  if (!terms) return { fault: { path, message: noRate({ from: due.currency, to: currency }) } };
  const { rate, ratio, most = Infinity } = terms;
  if (amount > most) return { fault: { path, message: moreThanTendered({ most, currency }) } };
  const paysWhatIsDue = amount < most && amount === scale(due.amount, ...ratio);
  const worth = paysWhatIsDue ? due.amount : scale(amount, ratio[1], ratio[0]);
  if (worth === 0) return { fault: { path, message: worthNothing } };
  return { amount: worth, tender: { currency, amount, handed: amount, rate, change: null } };
}
