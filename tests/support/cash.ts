import { booking } from './tours';

/** Journey 20's rates: $1.10 and ₺50 to the euro. */
export async function setRates(manager, perEuro = { USD: 1.1, TRY: 50 }) {
  const path = `/organizations/${manager.organizationId}`;
  return manager.put(`${path}/desk-rates`, {
    version: (await manager.get(`${path}/cash-settings`)).ratesVersion,
    rates: Object.entries(perEuro).map(([currency, rate]) => ({
      unit: 'EUR',
      currency,
      rate: Math.round(rate * 1_000_000),
    })),
  });
}

/** `amounts({ EUR: 100 })`, in minor units. */
export function amounts(byCurrency, more = {}) {
  return Object.entries(byCurrency).map(([currency, amount]) => ({ currency, amount, ...more }));
}

export const inCash = (byCurrency) => amounts(byCurrency, { method: 'CASH' });

export function sell(client, tour, fields?) {
  return client.post('/reservations', booking(tour, { confirm: true, ...fields }));
}

/** One column of a drawer's sums, by currency, without the zeros. */
export function column({ sums }, name = 'expected') {
  return Object.fromEntries(
    sums.filter((sum) => sum[name]).map((sum) => [sum.currency, sum[name]]),
  );
}

export async function openDrawerOf(person) {
  return (await person.get('/drawers', { status: 'OPEN', holderId: person.id })).items[0];
}
