import { expect, test } from 'vitest';
import { dayPrices } from './price-bands';

/** A rate is `[amount, fromTime, toTime, packageId]`. The answer is in short: bands, usual time and hours. */
function pricesOf(hours, ...rates) {
  const [opens, closes] = hours.split('–');
  const contract = {
    ...{ startDate: '2027-01-01', endDate: '2027-12-31', currency: 'EUR', channel: null },
    rates: rates.map(([amount, fromTime = null, toTime = null, packageId = 'main']) => ({
      ...{ packageId, guestType: 'ADULT', minParty: 1, groupSize: null, weekdays: null },
      ...{ amount, fromTime, toTime },
    })),
  };
  const day = { channel: 'DESK', date: '2027-05-14' };
  const prices = dayPrices([contract], ['main', 'extra'], day, { opens, closes });
  const text = ({ from, to }) => `${from}–${to}`;
  return prices && [prices.bands.map(text).join(' '), prices.usualTime, text(prices.usualHours)];
}

test('a night rate is not the usual price, though the day opens with it', () => {
  expect(pricesOf('00:00–23:59', [30], [40, '22:00', '05:59'])).toEqual([
    '00:00–05:59 06:00–21:59 22:00–23:59',
    '06:00',
    '06:00–21:59',
  ]);
});

test('where every rate has its times, the usual price is that of noon', () => {
  expect(pricesOf('06:00–06:00', [30, '08:00', '17:59'], [40, '18:00', '07:59'])).toEqual([
    '06:00–07:59 08:00–17:59 18:00–05:59',
    '08:00',
    '08:00–17:59',
  ]);
});

test('a ticket at the full price is good in the cheaper hours too', () => {
  expect(pricesOf('08:00–19:00', [20], [12, '08:00', '09:59'])).toEqual([
    '08:00–09:59 10:00–19:00',
    '10:00',
    '08:00–19:00',
  ]);
});

test('hours with no price are not sold', () => {
  expect(pricesOf('08:00–19:00', [20, '14:00', '16:00'])).toEqual([
    '14:00–16:00',
    '14:00',
    '14:00–16:00',
  ]);
});

test('an extra’s night rate divides the day too', () => {
  const extra = [
    [5, null, null, 'extra'],
    [9, '22:00', '05:59', 'extra'],
  ];
  expect(pricesOf('00:00–23:59', [30], ...extra)[2]).toBe('06:00–21:59');
});

test('rates that change nothing within the opening hours leave the day whole', () => {
  expect(pricesOf('08:00–19:00', [30], [40, '22:00', '05:59'])).toBeUndefined();
  expect(pricesOf('08:00–19:00', [30], [30, '12:00', '13:00'])).toBeUndefined();
});
