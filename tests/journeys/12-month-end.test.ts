import { readSheet } from 'read-excel-file/node';
import { afterAll, expect, test } from 'vitest';
import { sumOf } from '../../src/shared/money';
import { addPlatformBank, addTerminal, payOnline, WITH_CARDS } from '../support/cards';
import { agreeOn, textOfPdf } from '../support/dealings';
import { addListedTour, bookOn } from '../support/desk';
import { giveIban } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);

const supplier = await addSupplier(kervan, admin);
await giveIban(admin, supplier);
const statementOf = async (month, currency = 'EUR') =>
  supplier.get(
    `/statements/${(await supplier.get('/statements', { month, currency })).items[0].id}`,
  );
const linesOf = ({ lines }) => Object.fromEntries(lines.map(({ line, amount }) => [line, amount]));

async function sell(tour, date, guests) {
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { date, guests: party({ ADULT: guests }) });
  await payOnline(kervan, bank, supplier, id);
  return id;
}

test('journey 12: September comes to €9,423.80, and each line opens its reservations', async () => {
  await agreeOn(admin, supplier, { paymentProvider: 'MERCHANT_VPOS', withholdingRate: 100 });
  await addTerminal(supplier, bank);
  const tour = await addListedTour(supplier, admin, { quota: { capacity: 100 } });
  const dearer = await addListedTour(supplier, admin, { prices: { ADULT: 24_000 } });
  const inLira = await addListedTour(supplier, admin, { price: { currency: 'TRY' } });
  const onOwnPos = await sell(tour, '2027-09-03', 5);

  await agreeOn(admin, supplier, { withholdingRate: 100 }, '2027-08-01');
  kervan.clock.set('2027-08-01T10:00:00+03:00');
  const august = await sell(dearer, '2027-08-20', 1);
  await sell(tour, '2027-09-10', 40);
  const lowered = await sell(tour, '2027-09-30', 21);
  await sell(inLira, '2027-09-15', 1);

  kervan.clock.set('2027-09-01T09:00:00+03:00');
  const closed = await admin.post(`/statements/${(await statementOf('2027-08')).id}/close`);
  await admin.post(`/statements/${closed.id}/pay`, { bankReference: 'EFT-8' });
  const plan = await admin.post('/saas-packages', {
    name: 'Growth',
    type: 'PRIMARY',
    price: 4900,
    currency: 'EUR',
    period: 'MONTHLY',
  });
  await admin.post(`/organizations/${supplier.organizationId}/subscriptions`, {
    packageId: plan.id,
  });
  await supplier.post(`/reservations/${august}/cancel`, { refund: 'FULL' });
  await supplier.post(`/reservations/${lowered}/card-refunds`, {
    amount: 20_400,
    reason: 'One stayed at home',
  });
  await sell(tour, '2027-10-05', 2);
  await kervan.settled();
  const { id } = await statementOf('2027-09');
  expect((await admin.refused.post(`/statements/${id}/close`)).code).toBe('month_not_over');

  kervan.clock.set('2027-10-01T00:30:00+03:00');
  const [first, second] = await Promise.all([
    admin.post(`/statements/${id}/close`),
    admin.post(`/statements/${id}/close`),
  ]);
  const september = await statementOf('2027-09');
  expect([linesOf(september), september.total]).toEqual([
    {
      SALES: 1_200_000,
      COMMISSION: -180_000,
      FEE: -24_000,
      WITHHOLDING: -10_000,
      CORRECTIONS: -19_720,
      SUPPLIER_COLLECTED: -19_000,
      PLANS: -4900,
    },
    942_380,
  ]);
  expect([first, second, (await statementOf('2027-08')).total]).toEqual([
    first,
    { ...september, actions: ['pay'] },
    19_720,
  ]);
  expect((await admin.get(`/statements/${id}/history`)).total).toBe(1);
  expect(await statementOf('2027-09', 'TRY')).toMatchObject({ status: 'OPEN', total: 16_433 });

  const scope = { month: '2027-09', currency: 'EUR' };
  const reconciled = await supplier.get('/reconciliation', scope);
  expect(reconciled).toMatchObject({
    bySaleDay: -4000,
    timing: [
      { line: 'SOLD_FOR_OTHER_MONTHS', month: '2027-10', amount: -40_000 },
      { line: 'SOLD_IN_OTHER_MONTHS', month: '2027-04', amount: 100_000 },
      { line: 'SOLD_IN_OTHER_MONTHS', month: '2027-08', amount: 1_220_000 },
    ],
    byTravelMonth: 1_276_000,
    total: 942_380,
    difference: 0,
  });
  expect(await admin.get('/reconciliation', scope)).toEqual(reconciled);
  const stranger = await addSupplier(kervan, admin);
  expect(await stranger.get('/reconciliation', scope)).toMatchObject({
    byTravelMonth: 0,
    total: 0,
    days: [],
  });

  const behind = async (line) => (await supplier.get(`/statements/${id}/entries`, { line })).items;
  expect(await behind('CORRECTIONS')).toMatchObject([{ reservationId: august, amount: -19_720 }]);
  expect(await behind('SUPPLIER_COLLECTED')).toMatchObject([{ reservationId: onOwnPos }]);
  expect(await behind('PLANS')).toMatchObject([{ name: 'Growth', date: '2027-09-01' }]);
  expect(await textOfPdf(await supplier.get(`/statements/${id}/pdf`))).toMatch(
    /€9,423\.80.*Commission/,
  );
  const [, ...rows] = await readSheet(await supplier.get(`/statements/${id}/export`));
  expect(Math.round(sumOf(rows.map((row) => row[4])) * 100)).toBe(942_380);
  expect(rows[0][3]).toEqual(new Date('2027-09-10'));

  expect(
    (await admin.refused.post(`/statements/${id}/pay`, { bankReference: ' ' })).errors[0].path,
  ).toBe('bankReference');
  expect(
    (await admin.refused.post(`/statements/${id}/pay`, { bankReference: 'eft 8' })).errors,
  ).toMatchObject([{ path: 'bankReference', code: 'reference_recorded' }]);
  await admin.post(`/statements/${id}/pay`, { bankReference: 'EFT-8', sharesTransfer: true });
  await admin.refused.post(`/statements/${id}/pay`, { bankReference: 'EFT-9' });

  // A later correction falls in October, which ends below zero and is carried forward.
  await supplier.post(`/reservations/${lowered}/cancel`, { refund: 'FULL' });
  await kervan.settled();
  kervan.clock.set('2027-11-02T10:00:00+03:00');
  await admin.post('/statements/close');
  const october = await statementOf('2027-10');
  expect([(await statementOf('2027-09')).total, october.total]).toEqual([942_380, -300_700]);
  expect(linesOf(await statementOf('2027-11'))).toEqual({ CARRIED: -300_700, PLANS: -4900 });
  await admin.post(`/statements/${october.id}/pay`, { bankReference: 'From the supplier' });
  expect((await statementOf('2027-11')).total).toBe(-4900);
  await expect(
    kervan.sql(
      `insert into ledger_lines (entry_id, organization_id, event, account, amount, currency, month, at)
    select $1, $1, 'PLAN', 'PLANS', amount, 'EUR', '2027-09', now() from unnest(array[1, -1]) amount`,
      [supplier.organizationId],
    ),
  ).rejects.toThrow('this month is closed');
});
