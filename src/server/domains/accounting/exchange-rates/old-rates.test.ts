import { afterAll, expect, test } from 'vitest';
import { addTerminal, WITH_CARDS } from '../../../../../tests/support/cards';
import { startNestpay } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';
import { warnOfOldRates } from './warnings';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const bank = await startNestpay(kervan.clock);
afterAll(bank.close);

const typeRate = (date, rate) => admin.post('/exchange-rates', { currency: 'GBP', date, rate });
const warnings = async () => (await admin.get('/launch')).warnings.rates;

async function liraFor400Pounds() {
  const card = { digits: '411111', amount: 40_000, currency: 'GBP' };
  return (await supplier.post('/vpos-configs/try-card', card)).route?.options[0].total;
}

async function bell() {
  await kervan.runJob(warnOfOldRates);
  const { items } = await admin.get('/notifications');
  return items.map(({ text }) => text).filter((text) => text.includes('GBP'));
}

test('a rate converts for ten days, and admins are told once at each stage', async () => {
  await addTour(supplier, { price: { currency: 'GBP' } });
  expect(await warnings()).toEqual([]);
  await addTerminal(supplier, bank, { currencies: ['TRY'] });
  expect(await warnings()).toEqual([{ currency: 'GBP', state: 'MISSING', lastUsableDay: null }]);

  await typeRate('2019-01-02', 6_700_000);
  expect(await liraFor400Pounds()).toBeUndefined();
  expect((await admin.get('/exchange-rates/current')).rates).toEqual([]);

  await typeRate('2027-04-01', 58_000_000);
  expect([await liraFor400Pounds(), await warnings(), await bell()]).toEqual([2_320_000, [], []]);

  kervan.clock.advance(DAY);
  const ageing = { currency: 'GBP', state: 'AGEING', lastUsableDay: '2027-04-11' };
  expect(await warnings()).toEqual([ageing]);
  expect(await bell()).toEqual([expect.stringContaining('can be used until 11 Apr 2027')]);

  kervan.clock.advance(5 * DAY);
  expect([await liraFor400Pounds(), await warnings()]).toEqual([2_320_000, [ageing]]);
  expect(await bell()).toHaveLength(1);

  kervan.clock.advance(DAY);
  expect(await liraFor400Pounds()).toBeUndefined();
  expect(await warnings()).toEqual([{ ...ageing, state: 'EXPIRED' }]);
  expect(await bell()).toHaveLength(2);

  await typeRate('2027-04-12', 60_000_000);
  expect([await liraFor400Pounds(), await warnings()]).toEqual([2_400_000, []]);
});
