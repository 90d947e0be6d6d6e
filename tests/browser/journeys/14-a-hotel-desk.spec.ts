import { accountOf } from '../../support/agent-accounts';
import { editSection } from '../../support/desk';
import { PASSWORD } from '../../support/kervan';
import { addAdmin, addAgentsPerson, addSupplier } from '../../support/people';
import { addTour, booking } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectFitForPhone, field, openTab, row, signIn } from '../support/screen';

test.use({ demo: false, viewport: { width: 390, height: 844 } });

const link = (page, name) => page.getByRole('link', { name });

/** From the first page: the departure, the name, who collects and "Book" are four taps. */
async function sell(page, name, adults, collects, deposit?) {
  await link(page.getByRole('navigation', { name: 'Pages' }), 'Sell').click();
  await button(page, 'Tomorrow').click();
  await link(page, /06:00 €200.00 \d+ left you earn €40.00/).click();
  if (adults === 3) await button(page, 'One more: Adult').click();
  await field(page, 'Guest’s name').fill(name);
  await page.getByRole('radiogroup').getByText(collects, { exact: true }).click();
  if (deposit) await field(page, 'Deposit that you take').fill(deposit);
  await button(page, `Book · €${adults * 200}.00`).click();
}

async function expectBooked(page, name, took, earns, onTheDay) {
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  await expect(row(page, 'You took')).toContainText(took);
  await expect(row(page, 'You earn')).toContainText(earns);
  await expect(row(page, 'To pay on the day')).toContainText(onTheDay);
}

test('journey 14: a hotel desk joins, sells on its phone, meets its credit limit and is told to return money', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  await addTour(supplier);
  const terms = { name: 'Cave Hotel', commissionRate: 2000 };
  const agent = await supplier.post('/agents', terms);

  await openAs(supplier.email, `/agents/${agent.id}`);
  await openTab(page, 'People');
  await button(page, 'Invite a person').click();
  await field(page.getByRole('dialog'), 'Name').fill('Derya');
  await field(page.getByRole('dialog'), 'E-mail').fill('derya@hotel.test');
  await button(page, 'Invite').click();
  await openAs(null, await field(page, 'Invitation link').inputValue());
  await field(page, 'Choose a password').fill(PASSWORD);
  await expectFitForPhone(page);
  await button(page, 'Create my sign-in').click();
  await expect(page).toHaveURL('/access-control');

  await sell(page, 'Anna', 2, 'Deposit', '80');
  await expectBooked(page, 'Anna', '€80.00', '€80.00', '€320.00');
  await expect(link(page, 'Send by WhatsApp')).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/\?text=.*320\.00.*vouchers/,
  );
  const download = page.waitForEvent('download');
  await button(page, 'Voucher (PDF)').click();
  expect((await download).suggestedFilename()).toMatch(/^\w{6}\.pdf$/);
  await sell(page, 'Boris', 3, 'We do');
  await expectBooked(page, 'Boris', '€600.00', '€120.00', '€0.00');
  await sell(page, 'Clara', 2, 'Operator');
  await expectBooked(page, 'Clara', '€0.00', '€80.00', '€400.00');

  await link(page, 'Account').click();
  await link(page, 'Statements').click();
  await expect(row(page, 'Apr 2027')).toContainText('€400.00');
  await expectFitForPhone(page);
  await accountOf(supplier, agent).transfer(30_000);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Cave Hotel owes €100.00' })).toBeVisible();

  await supplier.put(`/agents/${agent.id}`, {
    ...terms,
    creditLimits: [{ currency: 'EUR', amount: 50_000 }],
    version: 1,
  });
  await sell(page, 'Dmitri', 3, 'We do');
  await expect(page.getByRole('alert').filter({ hasText: 'over its credit limit' })).toBeVisible();
  await expectFitForPhone(page);
  await button(page, 'One fewer: Adult').click();
  // A half-typed day must not book the day before it.
  await field(page, 'Date').fill('9/');
  await button(page, 'Book').click();
  await expect(field(page, 'Date')).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type('12');
  await expect(page).toHaveURL(/date=2027-12-09/);
  await field(page, 'Date').fill('+1');
  await page.keyboard.press('ArrowDown');
  await expect(button(page, '6 Apr 2027, 13 left, from €200.00')).toBeVisible();
  await expectFitForPhone(page);
  await button(page, '7 Apr 2027, 20 left, from €200.00').click();
  await expect(page.getByRole('radio', { name: /06:00.*20 left/ })).toBeChecked();
  await button(page, 'Book · €400.00').click();
  await expectBooked(page, 'Dmitri', '€400.00', '€80.00', '€0.00');

  const id = page.url().split('/').at(-1);
  expect((await supplier.get(`/reservations/${id}`)).date).toBe('2027-04-07');
  await supplier.post(`/reservations/${id}/cancel`, { refund: 'FULL', reason: 'Strong wind' });
  await page.goto('/');
  await expect(link(page, 'Return €400.00 to Dmitri')).toBeVisible();
  await button(page, 'Done: Return €400.00 to Dmitri').click();
  await expect(link(page, 'Return €400.00 to Dmitri')).toBeHidden();
});

test('a desk changes, moves and cancels with the cost in sight, and switches between suppliers', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const [supplier, other] = [
    await addSupplier(kervan, admin),
    await addSupplier(kervan, admin, { name: 'Aegean Boats' }),
  ];
  const tour = await addTour(supplier);
  await editSection(supplier, tour, 'booking-rules', {
    cancellationPolicy: [
      { hoursBefore: 48, refund: 10_000 },
      { hoursBefore: 0, refund: 5000 },
    ],
  });
  const desk = await addAgentsPerson(kervan, supplier);
  await desk.post('/agent/reservations', booking(tour, { collects: 'AGENT', room: '204' }));

  await openAs(desk.email, '/agent/reservations?q=204');
  await link(page, 'Ayşe Öz').click();
  const drawer = page.getByRole('dialog');
  await button(page, 'Change guests').click();
  await button(drawer, 'One more: Child').click();
  await expect(row(drawer, 'You take from the guest')).toContainText('€160.00');
  await expectFitForPhone(page);
  await button(drawer, 'Save').click();
  await expect(drawer).toBeHidden();

  await button(page, 'Move').click();
  await field(drawer, 'Date').fill('+2');
  await page.keyboard.press('ArrowDown');
  await button(page, '6 Apr 2027, 20 left, from €200.00').click();
  await expect(drawer.getByRole('radio', { name: /06:00.*20 left/ })).toBeChecked();
  await expectFitForPhone(page);
  await button(drawer, 'Move').click();
  await expect(page.getByText('only the operator can move it')).toBeVisible();

  await button(page, 'Cancel reservation').click();
  await expect(row(drawer, 'the cancellation charge')).toContainText('€280.00');
  await expect(row(drawer, 'You return to the guest')).toContainText('€280.00');
  await button(drawer, 'Cancel reservation').click();
  await expect(link(page, 'Return €280.00 to Ayşe Öz')).toBeVisible();

  const { id: agentId } = await other.post('/agents', { name: 'Cave Hotel', commissionRate: 1000 });
  const invitation = await other.post(`/agents/${agentId}/people`, {
    name: 'Derya',
    email: desk.email,
    by: 'LINK',
  });
  await openAs(null, invitation.link);
  await link(page, 'I already sell on Kervan').click();
  await signIn(page, desk.email);
  await field(page, 'Present password').fill(PASSWORD);
  await field(page, 'New password').fill('only-i-know-this');
  await button(page, 'Accept').click();
  await expect(page.getByText('Nothing to sell yet')).toBeVisible();
  await expect(link(page, /^Return/)).toBeHidden();
  await field(page, 'Supplier').selectOption(desk.agentId);
  await expect(link(page, /^Return/)).toBeVisible();

  await supplier.delete(
    `/agent-people/${(await supplier.get(`/agents/${desk.agentId}/people`)).items[0].id}`,
  );
  await link(page, 'Reservations').click();
  await expect(
    page.getByRole('heading', { name: 'You cannot sell for this supplier now' }),
  ).toBeVisible();
  await button(page, 'Aegean Boats').click();
  await expect(page.getByText('Nothing to sell yet')).toBeVisible();
  await page.goto('/reservations');
  await expect(page).toHaveURL('/not-authorized');
});
