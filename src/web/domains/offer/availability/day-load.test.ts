import { expect, test } from 'vitest';
import { loadOf } from './day-load';

const euros = (amount) => ({ amount, currency: 'EUR' });
const departure = (id, fields = {}) => ({
  package: { id },
  time: '10:00',
  sharedQuota: false,
  sold: 0,
  left: 20,
  kept: [],
  price: euros(5000),
  onSale: true,
  closed: false,
  isPast: false,
  ...fields,
});
const OFF = { onSale: false };

test('a shared pool counts once, and other times and packages add up', () => {
  const shared = { sharedQuota: true, left: 45, kept: [{ seats: 5 }] };
  expect(
    loadOf([
      departure('deck', { ...shared, sold: 4 }),
      departure('lunch', { ...shared, sold: 6, price: euros(4000) }),
      departure('deck', { sharedQuota: true, time: '15:00', left: 60 }),
      departure('private', { left: 1 }),
    ]),
  ).toEqual({ state: 'open', sold: 10, room: 121, left: 106, price: euros(4000) });
});

test('a closed departure offers neither its seats nor its price', () => {
  const closed = departure('cheap', { ...OFF, closed: true, sold: 2, price: euros(100) });
  expect(loadOf([closed, departure('usual')])).toMatchObject({
    room: 22,
    left: 20,
    price: euros(5000),
  });
});

test.each([
  ['full', { ...OFF, left: 0 }],
  ['closed', { ...OFF, closed: true }],
  ['off', OFF],
  ['past', { ...OFF, isPast: true }],
])('a day is %s', (state, fields) => {
  expect(loadOf([departure('a', fields)]).state).toBe(state);
});

test('a day with no limit has no room to fill', () => {
  expect(loadOf([departure('a', { left: null, sold: 3 })])).toMatchObject({
    room: null,
    left: null,
  });
});
