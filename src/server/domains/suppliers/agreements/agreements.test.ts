import { beforeEach, expect, test } from 'vitest';
import { firstId } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms, contractsOf, TERMS, textOfPdf } from '../../../../../tests/support/dealings';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft, addTour, trip } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { termsFor } from './queries';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
beforeEach(() => kervan.clock.set(START));

function draft({ organizationId }, fields = {}) {
  return admin.post(`/organizations/${organizationId}/contracts`, {
    ...TERMS,
    startDate: '2027-06-01',
    ...fields,
  });
}

async function agree(supplier, fields?) {
  await admin.post(`/contracts/${(await draft(supplier, fields)).id}/offer`);
  return acceptTerms(supplier);
}

const periods = async (supplier) =>
  (await contractsOf(supplier, supplier)).map(
    ({ inForce }) => inForce && [inForce.from, inForce.until],
  );

test('approval offers the standard terms, and the marketplace sells only once the manager accepts', async () => {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const reasons = async (channel) =>
    (await supplier.post('/quotes', { ...trip(tour), channel })).reasons.map(({ code }) => code);
  const [offer] = await contractsOf(supplier, supplier);
  expect(offer).toMatchObject({ ...TERMS, status: 'OFFERED', number: 1 });
  expect(await reasons('MARKETPLACE')).toContain('no_agreement');
  expect(await reasons('DESK')).toEqual([]);
  expect((await admin.refused.post(`/contracts/${offer.id}/accept`)).status).toBe(403);

  kervan.clock.set('2027-04-08T00:30:00+03:00');
  expect((await acceptTerms(supplier)).inForce).toEqual({
    from: '2027-04-08',
    until: null,
    today: true,
  });
  expect(await reasons('MARKETPLACE')).not.toContain('no_agreement');
  expect(await supplier.get(`/organizations/${supplier.organizationId}`)).toMatchObject({
    paymentProvider: 'RAPP_VPOS',
    contract: { id: offer.id },
  });
});

test('an accepted contract never changes, even past the application', async () => {
  const supplier = await addSupplier(kervan, admin);
  const { id } = await acceptTerms(supplier);
  expect(
    (await admin.refused.put(`/contracts/${id}`, { ...TERMS, startDate: '2027-01-01', version: 1 }))
      .code,
  ).toBe('contract_not_a_draft');
  expect((await admin.refused.delete(`/contracts/${id}`)).code).toBe('contract_not_a_draft');
  await expect(
    kervan.sql(`update agreements set end_date = '2030-01-01' where id = $1`, [id]),
  ).rejects.toThrow('append-only');
});

test('a successor ends the one before it, never reaches back, and cannot run into one that is to come', async () => {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  await agree(supplier, { startDate: '2027-01-01' });
  await agree(supplier, { endDate: '2027-06-30', paymentProvider: 'MERCHANT_VPOS' });
  expect(await periods(supplier)).toEqual([
    ['2027-06-01', '2027-06-30'],
    ['2027-04-06', '2027-05-31'],
    ['2027-04-05', '2027-04-05'],
  ]);

  const early = await draft(supplier, { startDate: '2027-05-01' });
  expect(await admin.refused.post(`/contracts/${early.id}/offer`)).toMatchObject({
    code: 'contract_overlaps',
    params: { number: 3 },
  });

  await agree(supplier, { startDate: '2027-05-01', endDate: '2027-05-31' });
  expect((await periods(supplier)).slice(0, 3)).toEqual([
    ['2027-05-01', '2027-05-31'],
    ['2027-06-01', '2027-06-30'],
    ['2027-04-06', '2027-04-30'],
  ]);

  const providerOn = async (moment) => {
    kervan.clock.set(moment);
    return (await supplier.get(`/organizations/${supplier.organizationId}`)).paymentProvider;
  };
  expect(await providerOn('2027-05-31T23:59:00+03:00')).toBe('RAPP_VPOS');
  expect(await providerOn('2027-06-01T00:00:00+03:00')).toBe('MERCHANT_VPOS');
  expect(await providerOn('2027-07-01T00:00:00+03:00')).toBeNull();
});

test('a draft is hidden from the organization, one offer waits at a time, and nobody accepts terms that they have not seen', async () => {
  const supplier = await addSupplier(kervan, admin);
  const [first] = await contractsOf(supplier, supplier);
  const second = await draft(supplier, { commissionRate: 1234 });
  expect((await supplier.refused.get(`/contracts/${second.id}`)).status).toBe(404);
  expect(JSON.stringify(await supplier.get('/audit'))).not.toContain('1234,');
  expect((await admin.refused.post(`/contracts/${second.id}/offer`)).code).toBe(
    'contract_already_offered',
  );

  await admin.post(`/contracts/${first.id}/withdraw`);
  await admin.put(`/contracts/${first.id}`, {
    ...TERMS,
    commissionRate: 3000,
    startDate: '2027-04-05',
    version: 1,
  });
  await admin.post(`/contracts/${first.id}/offer`);
  expect((await supplier.refused.post(`/contracts/${first.id}/accept`, { version: 1 })).code).toBe(
    'stale_version',
  );
  expect(
    await supplier.post(`/contracts/${first.id}/decline`, { reason: 'Too much' }),
  ).toMatchObject({ status: 'DECLINED', statusReason: 'Too much' });
});

test('the commission of the nearest category counts, and keeps that category from being deleted', async () => {
  const supplier = await addSupplier(kervan, admin);
  const aerial = await firstId(admin, '/product-categories', 'Aerial');
  const sub = (name) =>
    admin.post('/product-categories', {
      parentId: aerial,
      contentLanguage: 'EN',
      content: { EN: { name } },
    });
  const [balloons, gliders, unused] = [
    await sub('Balloons'),
    await sub('Gliders'),
    await sub('Airships'),
  ];
  await supplier.post(`/contracts/${(await contractsOf(supplier, supplier))[0].id}/decline`, {
    reason: 'No',
  });
  await agree(supplier, {
    startDate: '2027-04-05',
    categoryCommissions: [
      [balloons.id, 1000],
      [aerial, 1200],
      [unused.id, 0],
    ].map(([categoryId, rate]) => ({ categoryId, rate })),
  });

  const rateIn = async (categoryId) => {
    const { id } = await addDraft(supplier, { categoryId });
    return (
      await kervan.system.transaction((tx) =>
        termsFor(tx, { id, organizationId: supplier.organizationId }),
      )
    ).commissionRate;
  };
  expect([
    await rateIn(balloons.id),
    await rateIn(gliders.id),
    await rateIn(await firstId(admin, '/product-categories', 'Wellness')),
  ]).toEqual([1000, 1200, 1500]);
  expect((await admin.refused.delete(`/product-categories/${unused.id}`)).code).toBe('in_use');
});

test('new standard terms go into later offers only, and must leave the supplier something', async () => {
  const earlier = await addSupplier(kervan, admin);
  expect(
    (await admin.refused.put('/standard-terms', { ...TERMS, commissionRate: 9700, version: 1 }))
      .errors[0].code,
  ).toBe('terms_exceed_price');
  await admin.put('/standard-terms', { ...TERMS, withholdingRate: 100, version: 1 });
  const later = await addSupplier(kervan, admin);
  expect([
    (await contractsOf(admin, earlier))[0].withholdingRate,
    (await contractsOf(admin, later))[0].withholdingRate,
  ]).toEqual([0, 100]);
});

test('the PDF has the parties as they were at acceptance, and all of a long text', async () => {
  const supplier = await addSupplier(kervan, admin, { legalTitle: 'İğneada Turizm Ltd. Şti.' });
  await acceptTerms(supplier);
  const { id } = await agree(supplier, {
    commissionRate: 1250,
    text: `${'Madde. Şartlar aşağıdadır.\n'.repeat(120)}Son madde`,
  });
  await kervan.sql(`update organizations set legal_title = 'Renamed' where id = $1`, [
    supplier.organizationId,
  ]);
  const text = await textOfPdf(await supplier.speaking('tr').get(`/contracts/${id}/pdf`));
  for (const part of [
    'İğneada Turizm Ltd. Şti.',
    'Komisyon %12,5',
    'Son madde',
    'Kabul eden Deniz Kaya',
  ])
    expect(text).toContain(part);
});
