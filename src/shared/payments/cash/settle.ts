import type { DESK_METHODS } from '../../accounting/ledger/schemas';
import type { Cash, DeskRate, Tender } from '../../accounting/ledger/tender';
import { formatMoney } from '../../format';
import { defineMessage, type Finding, fixedMessage } from '../../message';
import { type Currency, scale } from '../../money';
import { rateBetween, ratioFrom } from './rates';

/** Works out what several tenders pay of one balance, and the change. The form and the server both ask it. */

export const noRate = defineMessage<{ from: Currency; to: Currency }>('no_desk_rate', {
  en: ({ from, to }) => `The desk has no rate between ${from} and ${to}.`,
  tr: ({ from, to }) => `${from} ile ${to} arasında gişe kuru girilmemiş.`,
});
export const worthNothing = fixedMessage('worth_nothing', {
  en: 'This is too little to count in the reservation’s currency.',
  tr: 'Bu tutar, rezervasyonun para biriminde sayılamayacak kadar küçük.',
});
const notNeeded = fixedMessage('tender_not_needed', {
  en: 'The other amounts already pay the whole balance.',
  tr: 'Diğer tutarlar kalan ödemenin tamamını zaten karşılıyor.',
});
const onlyCashHasChange = defineMessage<{ most: number; currency: Currency }>('more_than_owed', {
  en: ({ most, currency }) =>
    `Only ${formatMoney(most, currency, 'en')} is left to pay. Change is given for cash alone.`,
  tr: ({ most, currency }) =>
    `Kalan ödeme yalnızca ${formatMoney(most, currency, 'tr')}. Para üstü yalnızca nakitte verilir.`,
});

export interface Offered extends Cash {
  method: (typeof DESK_METHODS)[number];
}

export interface Settlement {
  /** `amount` is what each pays of the balance, in the balance's currency. */
  payments: { method: Offered['method']; amount: number; tender: Tender }[];
  left: number;
  change: Tender['change'];
}

/** Sums are kept in trillionths of a cent, so that only their results are rounded. */
const FINE = 10n ** 12n;

function finely(amount: number, from: Currency, rate: DeskRate | null): bigint {
  const [times, over] = ratioFrom(from, rate);
  return (BigInt(amount) * FINE * BigInt(times) + BigInt(over) - 1n) / BigInt(over);
}

function rounded(fine: bigint, from: Currency, rate: DeskRate | null): number {
  const [times, over] = ratioFrom(from, rate);
  const unit = FINE * BigInt(over);
  return fine <= 0n ? 0 : Number((2n * fine * BigInt(times) + unit) / (2n * unit));
}

/** What a balance comes to in another currency. Exactly this amount settles it. */
export function dueIn(
  currency: Currency,
  owed: Cash,
  rates: readonly DeskRate[],
): number | undefined {
  const rate = rateBetween(rates, owed.currency, currency);
  return rate === undefined ? undefined : scale(owed.amount, ...ratioFrom(owed.currency, rate));
}

/** Cards and transfers count first, so any change comes out of the last cash. */
export function settle(
  owed: Cash,
  offered: readonly Offered[],
  rates: readonly DeskRate[],
  changeCurrency?: Currency | null,
): Settlement | { fault: Finding } {
  const own = owed.currency;
  const inOrder = [...offered.entries()].sort(
    ([, a], [, b]) => Number(a.method === 'CASH') - Number(b.method === 'CASH'),
  );
  const settlement: Settlement = { payments: [], left: owed.amount, change: null };
  let exactlyLeft = BigInt(owed.amount) * FINE;

  for (const [index, { method, currency, amount: handed }] of inOrder) {
    const path = `tenders.${index}.amount`;
    const { left } = settlement;
    const rate = rateBetween(rates, own, currency);
    if (rate === undefined)
      return { fault: { path, message: noRate({ from: currency, to: own }) } };
    if (left === 0) return { fault: { path, message: notNeeded } };

    const due = scale(left, ...ratioFrom(own, rate));
    exactlyLeft -= finely(handed, currency, rate);
    if (handed > due && method !== 'CASH')
      return { fault: { path, message: onlyCashHasChange({ most: due, currency }) } };
    settlement.left = handed >= due ? 0 : Math.min(left, rounded(exactlyLeft, own, null));
    if (settlement.left === left || due === 0) return { fault: { path, message: worthNothing } };

    if (handed > due) {
      const backIn = changeCurrency ?? currency;
      const backRate = rateBetween(rates, own, backIn);
      if (backRate === undefined)
        return { fault: { path: 'changeCurrency', message: noRate({ from: own, to: backIn }) } };
      const amount = backIn === currency ? handed - due : rounded(-exactlyLeft, own, backRate);
      if (amount > 0) settlement.change = { currency: backIn, amount, rate: backRate };
    }
    const { change } = settlement;
    settlement.payments.push({
      method,
      amount: left - settlement.left,
      tender: { currency, amount: change ? due : handed, handed, rate, change },
    });
  }
  return settlement;
}
