import { addAdmin, addSupplier } from '../../support/people';
import { booking } from '../../support/tours';
import { addTransfer } from '../../support/transfers';
import { expect, test } from '../support/fixtures';
import { expectAccessible, field } from '../support/screen';

test.use({ demo: false });

test('the desk asks for a transfer’s minute, and prices the one vehicle that is left by it', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const { id } = await addTransfer(supplier, { quota: { capacity: 1 } });
  await openAs(supplier.email, `/reservations/new?productId=${id}&date=2027-05-14`);
  await expect(page.getByText('1 unit left')).toBeVisible();
  await field(page, 'Adult').fill('8');
  await field(page, 'Time').fill('14:37');
  await expect(page.getByText('€70.00').first()).toBeVisible();
  await field(page, 'Time').fill('23:10');
  await expect(page.getByText('€90.00').first()).toBeVisible();
  await expectAccessible(page);

  await field(page, 'Name').fill('Li');
  await page.keyboard.press('Enter');
  await expect(page.getByText('14 May 2027, 23:10').first()).toBeVisible();
});

test('a minute after midnight shows the night that it is in, with that night’s vehicles', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const quota = { openingHours: { opens: '18:00', closes: '02:00' }, capacity: 3 };
  const transfer = await addTransfer(supplier, { quota });
  await supplier.post('/reservations', booking(transfer, { time: '19:00', confirm: true }));
  await openAs(supplier.email, `/reservations/new?productId=${transfer.id}&date=2027-05-14`);
  await expect(page.getByText('2 units left')).toBeVisible();
  await field(page, 'Time').fill('01:30');
  await expect(page.getByRole('radio', { name: /^13 May 2027, .* 3 units left$/ })).toBeVisible();
  await expect(page.getByText('in the night from 13 May 2027 to 14 May 2027')).toBeVisible();
});
