import { addAdmin, addSupplier } from '../../support/people';
import { addEveningToPlan, messagesOf, PLAN_DAY as date } from '../../support/runs';
import { booking, party } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, choose, expectAccessible, field, row, snackbar } from '../support/screen';

test.use({ demo: false, viewport: { width: 1440, height: 1100 } });

async function drag(from, to) {
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  const { mouse } = from.page();
  await mouse.move(start.x + 20, start.y + 10);
  await mouse.down();
  await mouse.move(end.x + 40, end.y + 20, { steps: 5 });
  await expect(to).toHaveAttribute('data-over');
  await mouse.up();
}

test('journey 17: one action proposes the runs, staff adjust them, and publishing tells each party', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const { tour, parties } = await addEveningToPlan(supplier);
  const region = (name) => page.getByRole('region', { name, exact: true });
  const chip = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name} `) });
  const unassigned = region('Unassigned');

  await openAs(supplier.email, '/plan');
  await expect(unassigned).toContainText('53 guests');
  await button(page, 'Propose a plan').click();
  await expect(page.getByText('4 runs to add or change.')).toBeVisible();
  await button(page, 'Apply').click();
  await expect(region('Bus 4')).toContainText('Draft');
  await expect(unassigned).toContainText('Everyone has a run.');
  await expectAccessible(page);

  const { runs } = await supplier.get('/plan', { date });
  const [lightest, other] = runs.toSorted((a, b) => a.places - b.places);
  const bus = region(lightest.name);
  for (const [name, size] of [
    ['Latecomers', 16 - lightest.places],
    ['Seventeenth', 1],
  ]) {
    const fields = { date, time: '05:30', confirm: true, hotel: 'Moon Pension', contact: { name } };
    await supplier.post(
      '/reservations',
      booking(tour, { ...fields, guests: party({ ADULT: size }) }),
    );
  }
  await page.reload();
  await drag(chip(unassigned, 'Latecomers'), bus);
  await expect(bus).toContainText('16 / 16');
  await chip(unassigned, 'Seventeenth').press(String(runs.indexOf(lightest) + 1));
  await expect(snackbar(page, 'has room for 16 guests, not 17.')).toBeVisible();
  await chip(bus, 'Latecomers').press('0');
  await expect(chip(unassigned, 'Latecomers')).toBeFocused();

  const dialog = page.getByRole('dialog');
  await chip(unassigned, 'Seventeenth').press(String(runs.indexOf(lightest) + 1));
  await expect(chip(bus, 'Seventeenth')).toBeVisible();
  await chip(unassigned, 'Latecomers').click();
  await page.getByRole('menuitem', { name: 'Split the party…' }).click();
  await choose(dialog, 'Move to', new RegExp(`^${lightest.name}`));
  await expectAccessible(page);
  await button(dialog, `Move ${15 - lightest.places} guests`).click();
  await expect(bus).toContainText('16 / 16');
  await expect(chip(unassigned, 'Latecomers')).toContainText(`1/${16 - lightest.places}`);
  for (const name of ['Latecomers', 'Seventeenth']) {
    await chip(bus, name).press('0');
    await expect(chip(bus, name)).toBeHidden();
  }

  await button(page, `Edit ${lightest.name}`).click();
  await choose(dialog, 'Driver', /on another run/);
  await button(dialog, 'Save').click();
  await expect(dialog).toContainText(/is on the run “Bus \d”/);
  await page.goto('/plan');

  await page.setViewportSize({ width: 390, height: 844 });
  const stops = region(other.name).getByRole('listitem');
  await stops.first().getByRole('button').first().click();
  await page.getByRole('menuitem', { name: 'Visit later' }).click();
  await expect(stops.first()).toContainText(other.stops[1].name);
  await chip(page, 'Guest 1').click();
  await page.getByRole('menuitem', { name: 'Set their own time…' }).click();
  await field(dialog, 'Time').fill('04:12');
  await button(dialog, 'Save').click();
  await expect(chip(page, 'Guest 1')).toContainText('04:12');

  await button(page, 'Publish').click();
  await expect(dialog).toContainText('No run yet for 2 parties');
  await button(dialog, 'Publish').click();
  await expect(bus).toContainText('Published');
  expect(await messagesOf(kervan, 'reservation_pick_up', parties)).toHaveLength(17);

  await page.getByRole('link', { name: 'Change the time' }).click();
  await field(page, 'New time').fill('06:10');
  await expect(row(page, parties[0].reference)).toContainText('04:12 → 04:52');
  await expect(page.getByText('Reservations that move: 19. Runs that move: 4.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Move to 06:10').click();
  await page.getByRole('link', { name: 'Open the plan' }).click();
  await expect(chip(page, 'Guest 1')).toContainText('04:52');
  expect(await messagesOf(kervan, 'reservation_retimed', parties)).toHaveLength(17);
  await page.getByRole('link', { name: `Write to the guests: ${other.name}` }).click();
  await field(page, 'Message').fill('The bus is white.');
  await expectAccessible(page);
  await button(page, 'Send').click();
  await expect(snackbar(page, 'Nothing was sent, because no mail server')).toBeVisible();

  await page.goto(`/manifest?date=${date}`);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([
    'Bus 1',
    'Bus 2',
    'Bus 3',
    'Bus 4',
    'No run',
  ]);
  await expect(page.getByRole('listitem', { name: 'Guest 1', exact: true })).toContainText(
    '5 adults',
  );
});
