import { expect, test } from 'vitest';
import { addPartner, connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, priceInput } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

test('a net price above the retail price is refused at its field, unless it is already stored', async () => {
  const {
    id: tourId,
    packageId,
    priceContract,
  } = await addTour(supplier, {
    prices: { ADULT: 5500, CHILD: 3000 },
  });
  await supplier.post(
    `/products/${tourId}/price-contracts`,
    priceInput(packageId, { ADULT: 50_000 }, { name: 'Desk', channel: 'DESK' }),
  );
  const terms = (amount) => ({
    commissionRate: 2000,
    netPrices: [{ packageId, guestType: 'ADULT', currency: 'EUR', amount }],
  });
  const partnerId = (await addPartner(admin)).id;
  const refusal = /netPrices\.0\.amount.*at most €55\.00/;
  await expect(supplier.post('/connections', { partnerId, ...terms(44_000) })).rejects.toThrow(
    refusal,
  );

  const { id, version } = await supplier.post('/connections', { partnerId, ...terms(5500) });
  const save = (changes) => supplier.put(`/connections/${id}`, { version, ...changes });
  await expect(save(terms(5501))).rejects.toThrow(refusal);

  await supplier.put(`/price-contracts/${priceContract.id}`, {
    ...priceInput(packageId, { ADULT: 5000, CHILD: 3000 }),
    version: priceContract.version,
  });
  expect(await save({ ...terms(5500), commissionRate: 1500 })).toMatchObject({
    commissionRate: 1500,
  });
});

test('a reseller is quoted and charged the terms of the season of travel', async () => {
  const { id: productId, packageId: optionId } = await addTour(supplier);
  const { key } = await connectPartner(admin, supplier, {
    productIds: [productId],
    commissions: [{ rate: 1000, from: '2027-06-01', to: '2027-06-30' }],
    netPrices: [
      {
        packageId: optionId,
        guestType: 'ADULT',
        currency: 'EUR',
        amount: 19_000,
        from: '2027-07-01',
        to: '2027-07-31',
      },
    ],
  });
  const { call } = resellerOf(kervan, key);
  const nets = [];
  for (const localDate of ['2027-05-31', '2027-06-01', '2027-07-01']) {
    const [{ id, unitPricing }] = await call('POST', '/availability', {
      productId,
      optionId,
      localDate,
    });
    const [{ unitId, net }] = unitPricing;
    const held = await call('POST', '/bookings', {
      productId,
      optionId,
      availabilityId: id,
      unitItems: [{ unitId }],
    });
    nets.push([net, held.pricing.net]);
  }
  expect(nets).toEqual([16_000, 18_000, 19_000].map((net) => [net, net]));
});
