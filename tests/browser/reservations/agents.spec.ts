import { addAdmin, addSupplier } from '../../support/people';
import { addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  expectAccessible,
  field,
  openDrawer,
  pageHeading,
  row,
  saveDrawer,
} from '../support/screen';

test.use({ demo: false });

test('a manager adds an agent with a season, sells through it with a deposit, and corrects that', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const { id } = await addTour(supplier);
  await openAs(supplier.email, '/agents/new');
  await field(page, 'Name').fill('Kaya Hotel');
  await field(page, 'Commission').fill('10');
  await button(page, 'Add a rate').click();
  await field(page, 'First day').fill('01.05.2027');
  await field(page, 'Last day').fill('31.05.2027');
  await page.getByRole('textbox', { name: 'Rate', exact: true }).fill('20');
  await field(page, 'Limit in EUR').fill('500');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(pageHeading(page, 'Kaya Hotel')).toBeVisible();

  await page.goto(`/reservations/new?productId=${id}&date=2027-05-14`);
  await field(page, 'Adult').fill('2');
  await field(page, 'Name').fill('Li');
  await button(page, 'More').click();
  await field(page, 'Room').fill('214');
  await choose(page, 'Agent', 'Kaya Hotel');
  await field(page, 'Agent’s ticket number').fill('A-1');
  await page.getByRole('radio', { name: /^A deposit/ }).check();
  await field(page, 'Deposit').fill('100');
  await expect(row(page, 'Agent’s commission')).toContainText('€80.00');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(pageHeading(page, /· Li/)).toBeVisible();
  await expect(row(page, 'The agent owes you')).toContainText('€20.00');
  await expect(button(page, 'Refund through the agent')).toBeVisible();
  await expect(button(page, 'Record a refund')).toBeHidden();

  const drawer = await openDrawer(page, 'Correct the agent, ticket or deposit');
  await field(drawer, 'Deposit').fill('50');
  await saveDrawer(drawer);
  await expect(row(page, 'You owe the agent')).toContainText('€30.00');
});
