import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import {
  addDraft,
  addPackage,
  ADULT,
  booking,
  party,
  priceInput,
  quotaInput,
  seatsLeft,
} from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('packages that share a pool sell from it together, and it cannot be cut below what is sold', async () => {
  const draft = await addDraft(supplier, { multiplePackages: true });
  const product = `/products/${draft.id}`;
  await supplier.post(`${product}/guest-types`, ADULT);
  const add = async (code, fields) => ({
    packageId: (await addPackage(supplier, draft, { name: code, code, ...fields })).id,
  });
  const [standard, lunch, deck, photos] = [
    await add('STANDARD', { sharedQuota: true }),
    await add('LUNCH', { sharedQuota: true }),
    await add('DECK'),
    await add('PHOTOS', { type: 'ADD_ON' }),
  ];

  const rates = [standard, lunch, deck, photos].map((each) => ({
    ...each,
    guestType: 'ADULT',
    amount: each === photos ? 1000 : 4000,
  }));
  await supplier.post(`${product}/price-contracts`, priceInput(null, {}, { rates }));
  const pool = (capacity, more) =>
    quotaInput([standard.packageId, lunch.packageId], { capacity, ...more });
  const contract = `/quota-contracts/${(await supplier.post(`${product}/quota-contracts`, pool(60))).id}`;
  await supplier.post(`${product}/quota-contracts`, quotaInput([deck.packageId], { capacity: 8 }));
  await supplier.post(`${product}/publish`);

  const order = (item, ADULT, more) =>
    booking(item, { guests: party({ ADULT }), confirm: true, ...more });
  const left = () => Promise.all([standard, lunch, deck].map((each) => seatsLeft(supplier, each)));
  await supplier.post('/reservations', order(standard, 35));
  expect(
    await supplier.post('/reservations', order(lunch, 21, { extras: [photos] })),
  ).toMatchObject({ seats: 21, total: 21 * 5000 });
  expect(await left()).toEqual([4, 4, 8]);
  expect((await supplier.refused.post('/reservations', order(lunch, 5))).code).toBe('sold_out');

  expect((await supplier.refused.put(contract, pool(50, { version: 1 }))).detail).toBe(
    'The capacity cannot be 50: 56 are sold on 14 May 2027 at 06:00.',
  );
  expect(await left()).toEqual([4, 4, 8]);
  await supplier.put(contract, pool(62, { version: 1 }));
  expect(await left()).toEqual([6, 6, 8]);
});
