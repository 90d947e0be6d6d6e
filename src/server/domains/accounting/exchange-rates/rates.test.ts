import { afterAll, expect, test } from 'vitest';
import { serveOnLoopback } from '../../../../../tests/support/loopback';
import { addAdmin } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { fetchRatesDaily } from './rates';

const currency = (code, unit, rate) =>
  `<Currency CurrencyCode="${code}"><Unit>${unit}</Unit><Isim>D\xd6V\xddZ</Isim><ForexBuying>1</ForexBuying><ForexSelling>${rate}</ForexSelling></Currency>`;
const BULLETIN = `<?xml version="1.0" encoding="ISO-8859-9"?><Tarih_Date Tarih="02.04.2027" Date="04/02/2027">${currency('USD', 1, '43.1234')}${currency('EUR', 1, '50.5')}${currency('GBP', 1, ' ')}${currency('RUB', 100, '54.321')}</Tarih_Date>`;

let reply = [200, Buffer.from(BULLETIN, 'latin1')];
let calls = 0;
const centralBank = await serveOnLoopback(() => (calls++, reply));
afterAll(centralBank.close);
const kervan = await useKervan({ settings: { EXCHANGE_RATES_URL: centralBank.url } });
const admin = await addAdmin(kervan);
const inForce = async () =>
  (await admin.get('/exchange-rates/current')).rates.map((each) => `${each.currency} ${each.rate}`);

test('rates are fetched only when switched on, per unit, and a typed rate stays', async () => {
  await admin.post('/exchange-rates', { currency: 'EUR', date: '2027-04-02', rate: 51_000_000 });
  await admin.post('/exchange-rates', { currency: 'USD', date: '2027-04-06', rate: 99_000_000 });
  await kervan.runJob(fetchRatesDaily);
  expect(calls).toBe(0);
  await admin.put('/exchange-rates/settings', { fetchDaily: true });
  await kervan.runJob(fetchRatesDaily);
  expect(await inForce()).toEqual(['EUR 51000000', 'RUB 543210', 'USD 43123400']);
});

test.each([
  [404, ''],
  [200, '<html>Bakım</html>'],
])('a reply of %i that is no bulletin is refused, and the rates stay', async (...answer) => {
  reply = answer;
  expect((await admin.refused.post('/exchange-rates/fetch')).code).toBe('central_bank_unreachable');
  expect(await inForce()).toHaveLength(3);
});
