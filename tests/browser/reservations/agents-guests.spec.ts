import { addAgent, agentBooking } from '../../support/agents';
import { setRates } from '../../support/cash';
import { editSection, scanVoucherOf } from '../../support/desk';
import { addAdmin, addAgentsPerson, addStaff, addSupplier } from '../../support/people';
import { addTour, booking } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, choose, expectAccessible, field, saveDrawer, snackbar } from '../support/screen';

test.use({ demo: false, viewport: { width: 390, height: 844 } });

test('a hotel desk corrects its ticket number, and a guest’s name and weight', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  await editSection(supplier, tour, 'booking-rules', { questions: ['WEIGHT'] });
  const desk = await addAgentsPerson(kervan, supplier);
  const guests = [60, 7].map((weight) => ({ type: 'ADULT', weight }));
  const { id } = await desk.post(
    '/agent/reservations',
    booking(tour, { collects: 'AGENT', ticket: 'A-1', guests }),
  );

  await openAs(desk.email, `/agent/reservations/${id}`);
  const drawer = page.getByRole('dialog');
  await button(page, 'Edit details').click();
  await field(drawer, 'Your ticket number').fill('A-7');
  await saveDrawer(drawer);

  await button(page, 'Change guests').click();
  await button(drawer, 'Correct their names or details').click();
  await drawer.locator('[data-path="guests.1.name"]').fill('Mert Öz');
  await drawer.locator('[data-path="guests.1.weight"]').fill('70');
  await expectAccessible(page);
  await saveDrawer(drawer);
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
    agentTicket: 'A-7',
    agentCollected: 40_000,
    guests: [{ weight: 60 }, { name: 'Mert Öz', weight: 70 }],
  });
});

test('a guide collects on a check-in’s result, and the scanner is ready for the next party', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const [tour, agent] = [await addTour(supplier), await addAgent(supplier)];
  const order = agentBooking(tour, agent, 2, { collects: 'DEPOSIT', deposit: 8000 });
  const sell = () => supplier.post('/reservations', order);
  const [first, second] = [await sell(), await sell()];
  await setRates(supplier);
  const settings = `/organizations/${supplier.organizationId}/cash-settings`;
  await supplier.put(settings, { guidesCollect: true });
  const guide = await addStaff(kervan, supplier, 'GUIDE');
  const codes = [await scanVoucherOf(supplier, first), await scanVoucherOf(supplier, second)];
  kervan.clock.set(first.startsAt);

  await openAs(guide.email, '/check-in');
  async function scan(code) {
    await expect(field(page, 'Voucher code')).toBeFocused();
    await page.keyboard.insertText(code);
    await page.keyboard.press('Enter');
  }
  await scan(codes[0]);
  await button(page, 'Collect €320.00 in cash').click();
  await expect(snackbar(page, '€320.00 collected')).toBeVisible();

  await scan(codes[1]);
  await button(page, 'Another way').click();
  const drawer = page.getByRole('dialog');
  await choose(drawer, 'Currency', 'USD');
  await expect(field(drawer, 'Amount')).toHaveValue('352.00');
  await saveDrawer(drawer);
  await expect(field(page, 'Voucher code')).toBeFocused();
  await expect(button(page, /^Collect/)).toBeHidden();
  for (const { id } of [first, second])
    expect(await supplier.get(`/reservations/${id}`)).toMatchObject({ balance: 0 });
});
