import { expect, test } from 'vitest';
import { editGuestType, editPrices, setCitizenDiscount } from '../support/product-edits';
import { ledgerOf, sameGuests } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, ADULT, booking, CHILD, INFANT, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

// The journey's refund that waits for the bank is in payments/transactions/withdrawals.test.ts.

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const reserve = (tour, fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
const setGuests = ({ id }, guests) => supplier.post(`/reservations/${id}/changes`, { guests });

async function addAndRemoveAnAdult(made) {
  const larger = await setGuests(made, [...sameGuests(made), { type: 'ADULT' }]);
  return [larger.charged, (await setGuests(made, sameGuests(made))).charged];
}

test('journey 13: after the supplier edits the product, one adult cancels at the price that was sold', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, CHILD, INFANT],
    prices: { ADULT: 5200, CHILD: 2500 },
  });
  const adults = party({ ADULT: 3 }).map((guest) => ({ ...guest, nationality: 'TR' }));
  const made = await reserve(tour, { guests: [...adults, { type: 'INFANT' }] });
  expect(made.charged).toBe(15_600);

  await editGuestType(supplier, tour, { ...INFANT, strategy: 'PER_PERSON' });
  await editPrices(supplier, tour, { ADULT: 5200, CHILD: 2500, INFANT: 1500 });
  await setCitizenDiscount(supplier, tour, { country: 'TR', rate: 1500 });
  await editGuestType(supplier, tour, { ...CHILD, maxAge: 9 });

  expect((await setGuests(made, sameGuests(made).slice(1))).charged).toBe(10_400);
  expect(await ledgerOf(supplier, made.id)).toEqual({
    GUEST_BALANCE: 10_400,
    SUPPLIER_EARNINGS: -10_400,
  });
});

test('journey 13: goodwill outlasts a guest who is added and removed again', async () => {
  const made = await reserve(await addTour(supplier, { prices: { ADULT: 4000 } }));
  const path = `/reservations/${made.id}`;
  await supplier.post(`${path}/payments`, { method: 'CASH', amount: 8000 });
  expect(await supplier.post(`${path}/refunds`, { method: 'CASH', amount: 3000 })).toMatchObject({
    charged: 5000,
    waived: 3000,
    adjustments: [{ kind: 'GOODWILL', fundedBy: 'SUPPLIER', follows: 'PRO_RATA', amount: -3000 }],
  });
  expect(await addAndRemoveAnAdult(made)).toEqual([9000, 5000]);
});

test('journey 13: so does an override', async () => {
  const made = await reserve(await addTour(supplier, { prices: { ADULT: 4000 } }), {
    priceOverride: { total: 6000, reason: 'Agreed by phone' },
  });
  expect(await addAndRemoveAnAdult(made)).toEqual([10_000, 6000]);
});
