import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURRENCIES, sumOf } from '../../money';
import { giveBack, refundTerms } from './give-back';
import { rateBetween } from './rates';
import { dueIn, settle } from './settle';

const RATES = [
  { unit: 'EUR', currency: 'USD', rate: 1_100_000 },
  { unit: 'EUR', currency: 'TRY', rate: 50_000_000 },
  { unit: 'GBP', currency: 'EUR', rate: 1_163_000 },
  { unit: 'EUR', currency: 'RUB', rate: 93_700_000 },
];
const euros = (amount) => ({ currency: 'EUR', amount });
const cash = (currency, amount) => ({ method: 'CASH', currency, amount });

test('a rate holds in both directions, and a missing one follows from a third currency', () => {
  expect(dueIn('EUR', { currency: 'TRY', amount: 600_000 }, RATES)).toBe(12_000);
  expect(rateBetween(RATES, 'TRY', 'USD')).toEqual({
    unit: 'USD',
    currency: 'TRY',
    rate: 45_454_545,
  });
  expect(
    rateBetween([...RATES, { unit: 'USD', currency: 'TRY', rate: 43e6 }], 'TRY', 'USD').rate,
  ).toBe(43e6);
  expect(rateBetween(RATES.slice(0, 1), 'TRY', 'USD')).toBeUndefined();
});

test.each([
  ['in the tender’s currency', cash('USD', 12_000), undefined, ['USD', 1000]],
  ['in the reservation’s', cash('USD', 12_000), 'EUR', ['EUR', 909]],
  // By way of €9.09 it would be ₺454.50.
  ['in a third, rounded once', cash('USD', 12_000), 'TRY', ['TRY', 45_455]],
  ['although it is under a cent', cash('TRY', 500_020), undefined, ['TRY', 20]],
])('change is given %s', (_name, tender, changeIn, [currency, amount]) => {
  expect(settle(euros(10_000), [tender], RATES, changeIn)).toMatchObject({
    payments: [{ amount: 10_000, tender: { handed: tender.amount } }],
    left: 0,
    change: { currency, amount },
  });
});

test('a card counts before cash, and gets no change', () => {
  const card = (amount) => ({ ...euros(amount), method: 'TERMINAL' });
  expect(settle(euros(10_000), [cash('EUR', 5000), card(6000)], RATES).change.amount).toBe(1000);
  expect(settle(euros(10_000), [card(10_001)], RATES).fault.message.code).toBe('more_than_owed');
});

test.each([
  ['tender_not_needed', 1, [cash('USD', 20_000), cash('EUR', 100)], RATES],
  ['worth_nothing', 0, [cash('TRY', 10)], RATES],
  ['no_desk_rate', 0, [cash('USD', 100)], []],
])('%s is refused at its tender', (code, index, tenders, rates) => {
  expect(settle(euros(10_000), tenders, rates).fault).toMatchObject({
    path: `tenders.${index}.amount`,
    message: { code },
  });
});

const currency = fc.constantFrom(...CURRENCIES);

test('after any first tender, the amount that the form offers settles the rest exactly', () => {
  const amount = fc.integer({ min: 100_000, max: 1e8 });
  const property = fc.property(currency, currency, currency, amount, (own, first, last, owing) => {
    const owed = { currency: own, amount: owing };
    const part = cash(first, Math.floor(dueIn(first, owed, RATES) / 3));
    const rest = dueIn(last, { ...owed, amount: settle(owed, [part], RATES).left }, RATES);
    const { payments, left, change } = settle(owed, [part, cash(last, rest)], RATES);
    expect([sumOf(payments.map((each) => each.amount)), left, change]).toEqual([owing, 0, null]);
  });
  fc.assert(property, { seed: 2027, numRuns: 500 });
});

test('part refunds of payments at two rates add up to exactly what was tendered, and to its worth', () => {
  const parts = fc.array(fc.integer({ min: 2, max: 2500 }), { maxLength: 8 });
  const property = fc.property(parts, (refunds) => {
    const paid = (amount, rate) => {
      const [payment] = settle(
        euros(90_000),
        [cash('USD', amount)],
        [{ ...RATES[0], rate }],
      ).payments;
      return { ...payment, kind: 'PAYMENT', currency: 'EUR' };
    };
    const payments = [paid(11_000, 1_100_000), paid(12_000, 1_200_000)];
    const refund = (amount) =>
      giveBack({ currency: 'USD', amount }, euros(0), refundTerms('USD', 'EUR', payments, []));
    for (const amount of [...refunds, 23_000 - sumOf(refunds)])
      payments.push({ ...refund(amount), kind: 'REFUND', currency: 'EUR' });
    expect(sumOf(payments.slice(2).map(({ amount }) => amount))).toBe(20_000);
    expect(refund(2).fault.message.code).toBe('more_than_tendered');
  });
  fc.assert(property, { seed: 2027 });
});
