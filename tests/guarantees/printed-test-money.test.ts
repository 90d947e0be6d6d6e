import { afterAll, expect, test } from 'vitest';
import { addPlatformBank, payOnline, WITH_CARDS } from '../support/cards';
import { agreeOn, textOfPdf } from '../support/dealings';
import { addListedTour, bookOn } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin, { mode: 'TEST' });
afterAll(bank.close);

test('outside the demo, a stored test payment is marked on the voucher, the manifest and the statement', async () => {
  const supplier = await addSupplier(kervan, admin);
  await agreeOn(admin, supplier, {});
  const id = await bookOn(kervan, 'MARKETPLACE', await addListedTour(supplier, admin), {
    locale: 'EN',
  });
  const { settings } = kervan.services;
  settings.isDemo = true;
  await payOnline(kervan, bank, supplier, id);
  const [statement] = (await supplier.get('/statements', { month: '2027-05' })).items;

  async function marks() {
    const printed = async (path) => textOfPdf(await supplier.get(path));
    return [
      /Includes a test payment/.test(await printed(`/reservations/${id}/voucher`)),
      /Paid with test money/.test(await printed('/manifest/pdf?date=2027-05-14')),
      / · Test payment/.test(await printed(`/statements/${statement.id}/pdf`)),
    ];
  }
  expect(await marks()).toEqual([false, false, false]);
  settings.isDemo = false;
  expect(await marks()).toEqual([true, true, true]);
});
