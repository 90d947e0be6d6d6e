import { expect } from 'vitest';
import { addTerminal } from '../../support/cards';
import { firstId } from '../../support/catalogue';
import { apiClient } from '../../support/client';
import { addSupplier } from '../../support/people';
import { booking } from '../../support/tours';
import { addCurrentTour, day, historyOf, messagesAbout, soldOn } from './scene';

/** One form makes a product with its place, package, prices and quota. */
export async function template({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const destinationId = await firstId(supplier, '/destinations', 'Nevşehir');
  const staff = callers.as(supplier);

  return async (round) => {
    const name = `Valley walk ${round}`;
    await staff.post('/products/from-template', {
      ...{ template: 'TOUR', status: 'PUBLISHED', name, destinationId, place: `Gate ${round}` },
      ...{ weekdays: [1, 2, 3, 4, 5, 6, 7], startTimes: ['09:00'], endDate: day(60) },
      ...{ durationMinutes: 180, capacity: 8, currency: 'EUR', taxRate: 2000, adultPrice: 5000 },
    });

    const parts = (table) => `(select count(*)::int from ${table} where product_id = products.id)`;
    return async () =>
      expect(
        await callers.query(
          `select status, ${parts('packages')} as packages, ${parts('price_contracts')} as prices,
              ${parts('quota_contracts')} as quotas,
              (select count(*)::int from places where organization_id = products.organization_id) as places
            from products where name = $1`,
          [name],
        ),
      ).toEqual([{ status: 'PUBLISHED', packages: 1, prices: 1, quotas: 1, places: 2 }]);
  };
}

/** Two paid reservations are cancelled with the calls that their list makes, and two listings are approved, then shown. */
export async function bulkActions({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const tours = [await addCurrentTour(supplier), await addCurrentTour(supplier)];
  const ids = [];
  for (const { id } of tours) ids.push((await supplier.post('/listings', { productId: id })).id);
  const selections = [[], []];
  for (const [round, selected] of selections.entries())
    for (const tour of tours) {
      const contact = { name: 'Ayşe Öz', email: `selected${round}@example.test` };
      const order = booking(tour, { date: day(30 + round), contact, confirm: true });
      const { id } = await supplier.post('/reservations', order);
      await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 1000 });
      selected.push(`/reservations/${id}`);
    }
  const staff = callers.as(supplier);

  return async (round) => {
    const cancelled = [];
    for (const path of selections[round]) {
      const { version } = await staff.get(path);
      const { charged, balance } = await staff.get(`${path}/cancel-preview`, { refund: 'NONE' });
      const shown = { version, expectedCharge: charged, expectedBalance: balance };
      cancelled.push(await staff.post(`${path}/cancel`, { refund: 'NONE', ...shown }));
    }
    const action = ['approve', 'show'][round];
    await callers.as(admin).attempt('POST', '/listings/bulk', { ids, action });

    return async () => {
      for (const [index, tour] of tours.entries()) {
        expect(await soldOn(callers, tour, day(30 + round))).toMatchObject([
          { status: 'CANCELLED', charged: 1000, received: 1000, refunded: 0 },
        ]);
        expect(await messagesAbout(callers, cancelled[index].id)).toEqual({
          reservation_confirmed: 1,
          reservation_cancelled: 1,
        });
        expect(await historyOf(callers, ids[index])).toMatchObject({ [action]: 1 });
      }
    };
  };
}

/** An admin writes to every supplier. */
export function announcement({ admin }, callers) {
  return async (round) => {
    const text = `Notice ${round}`;
    await callers.as(admin).attempt('POST', '/announcements', { text });

    return async () =>
      expect(
        await callers.query(
          `select distinct (select count(*)::int from messages
              where organization_id = organizations.id and data ->> 'text' = $1) as copies
            from organizations`,
          [text],
        ),
      ).toEqual([{ copies: 1 }]);
  };
}

/** A trial payment on a test terminal. The first one's refund loses its answer, and the second one's never arrives. */
export async function trialPayment({ supplier, testBank }, callers) {
  const terminal = await addTerminal(supplier, testBank, { name: 'Test POS', mode: 'TEST' });
  const path = `/vpos-configs/${terminal.id}/trial-payments`;
  const staff = callers.as(supplier);

  /** The way to the bank opens once, so whoever loses that page starts another trial. */
  async function atBank() {
    const { id, url } = await staff.once(path, { body: { amount: 1000 } });
    const { status, body } = await callers.insist(() =>
      apiClient(callers.kervan.url).send('GET', new URL(url).pathname, { prefix: '' }),
    );
    if (status === 303) return atBank();
    const inputs = String(body).matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
    return { id, request: Object.fromEntries([...inputs].map((input) => input.slice(1))) };
  }

  return async (round) => {
    const { id, request } = await atBank();
    const faults = [['mute', 'drop'][round]];
    testBank.fault = (xml) => xml.includes('<Type>Void') && faults.pop();
    const { fields } = await testBank.decide(request, true);
    const bank = callers.guest();
    await bank.post(request.callbackUrl, fields);
    await bank.post(request.callbackUrl, fields);
    await callers.until(
      async () => (await staff.once(`/trial-payments/${id}/check`)).status === 'RETURNED',
    );

    return async () => {
      const returned = { status: 'RETURNED', callback: 'GENUINE', answer: null };
      const { items } = await staff.get(path);
      expect(items.filter(({ status }) => status !== 'PENDING')).toMatchObject([
        returned,
        returned,
      ]);
      expect(testBank.orders.get(request.oid).state).toBe('V');
    };
  };
}
