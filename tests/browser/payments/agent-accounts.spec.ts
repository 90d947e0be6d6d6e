import { addAgent, agentBooking } from '../../support/agents';
import { addAdmin, addAgentsPerson, addSupplier } from '../../support/people';
import { addTour } from '../../support/tours';
import { accountOf } from '../../support/agent-accounts';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, openTab, row } from '../support/screen';

test.use({ demo: false });

test('a supplier spreads a transfer and answers a dispute, and the agent confirms only what it has read', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  const agent = await addAgent(supplier, { name: 'Cave Hotel' });
  const desk = await addAgentsPerson(kervan, supplier, agent);
  const { reference } = await supplier.post('/reservations', agentBooking(tour, agent, 3));
  const drawer = page.getByRole('dialog');
  const link = (name) => page.getByRole('link', { name });
  const owes = (amount) => page.getByRole('heading', { name: `Cave Hotel owes ${amount}` });

  await openAs(supplier.email, `/agents/${agent.id}`);
  await openTab(page, 'Account');
  await button(page, 'Adjust').click();
  await field(drawer, 'Amount').fill('50');
  await field(drawer, 'Date').fill('10.03.2027');
  await field(drawer, 'Reason').fill('Winter transfers');
  await button(drawer, 'Record').click();
  await expect(owes('€530.00')).toBeVisible();

  await button(page, 'Record a transfer').click();
  await field(drawer, 'Amount').fill('500');
  await expect(row(drawer, reference)).toContainText('€450.00');
  await drawer.getByText('By hand').click();
  await button(drawer, `Settle all of ${reference}`).click();
  await expect(drawer.getByText('Left to spread later')).toBeVisible();
  await expectAccessible(page);
  await button(drawer, 'Record').click();
  await expect(owes('€30.00')).toBeVisible();
  await button(page, 'Spread credit').click();
  await expect(row(drawer, 'Correction')).toContainText('€30.00');
  await button(drawer, 'Spread credit').click();
  await expect(button(page, 'Spread credit')).toHaveCount(0);

  await openAs(desk.email, '/agent/account');
  await button(row(page, 'Winter transfers'), 'Dispute').click();
  await field(drawer, 'What is wrong?').fill('It was €40');
  await button(drawer, 'Dispute').click();
  await expect(row(page, 'Winter transfers')).toContainText('Disputed');

  await openAs(supplier.email, '/agents/accounts');
  await link('Cave Hotel').click();
  await link('Disputes (1)').click();
  await button(page, 'Answer').click();
  await field(drawer, 'Answer').fill('So it was');
  await field(drawer, 'Correction').fill('10');
  await button(drawer, 'Answer').click();
  await expect(owes('€20.00')).toBeVisible();

  await openAs(desk.email, '/access-control');
  await expect(link('So it was')).toBeVisible();
  await button(page, 'Got it').click();
  await expect(link('So it was')).toHaveCount(0);

  await openAs(desk.email, '/agent/account?view=statements');
  await link('Mar 2027').click();
  const confirm = button(page, 'Confirm this statement');
  await expect(confirm).toBeEnabled();
  await accountOf(supplier, agent).adjust(700, { date: '2027-03-20', reason: 'Found later' });
  await confirm.click();
  await expect(row(page, 'Found later')).toBeVisible();
  await expect(confirm).toBeDisabled();
  await expectAccessible(page);
  await page.getByText('I have read it again').click();
  await confirm.click();
  await expect(page.getByText('Confirmed by')).toBeVisible();
});
