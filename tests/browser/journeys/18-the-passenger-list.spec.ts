import { addDestination, firstId } from '../../support/catalogue';
import { addAdmin } from '../../support/people';
import { addCarrier, addParty, addRide, publishAndFile, traveller } from '../../support/uetds';
import { serveUetds, UETDS_PASSWORD } from '../../support/uetds-server';
import { test as base, expect } from '../support/fixtures';
import { button, choose, expectAccessible, field } from '../support/screen';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ministry({}, use) {
    const ministry = await serveUetds();
    await use(ministry);
    await ministry.close();
  },
  settings: ({ ministry }, use) => use(ministry.settings),
});
test.use({ demo: false });

const DATE = '2027-04-06';

test('journey 18: the board names who lacks a passport, a guest and staff add them, and the run is filed', async ({
  page,
  browser,
  kervan,
  ministry,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const parentId = await firstId(admin, '/destinations', 'Kayseri');
  await addDestination(admin, { name: 'Kocasinan', secondaryId: '1863', parentId });
  const carrier = await addCarrier(kervan, admin, 'SHEET');
  const lacking = (name) => traveller(name, { passport: null });
  const parties = [
    await addParty(carrier, DATE, [traveller('Ewa Nowak'), lacking('Zofia Nowak')]),
    await addParty(carrier, DATE, [lacking('Oliver Smith')]),
  ];
  await addRide(carrier, DATE, parties, { name: 'Bus 1' });
  await publishAndFile(kervan, carrier, DATE);
  const bus = page.getByRole('region', { name: 'Bus 1', exact: true });
  const drawer = page.getByRole('dialog');

  await openAs(carrier.email, '/plan');
  await expect(bus).toContainText('due by 03:30');
  await expect(bus).toContainText('Missing: Zofia Nowak, Oliver Smith');
  await bus.getByRole('link', { name: 'U-ETDS' }).click();

  await button(page, 'Settings').click();
  await drawer.getByRole('radio', { name: 'Kervan sends them to the Ministry' }).check();
  await field(drawer, 'User name (UNET number)').fill(carrier.userName);
  await field(drawer, 'Web service password').fill(UETDS_PASSWORD);
  await expect(field(drawer, 'Province')).toHaveValue('Nevşehir (50)');
  await choose(drawer, 'Province', 'Kayseri (38)', 'kays');
  await expect(drawer).toContainText('For an airport, type its code.');
  await choose(drawer, 'District', 'Kocasinan (1863)');
  await button(drawer, 'Save').click();
  await expect(drawer).toBeHidden();
  await button(page, 'Settings').click();
  await button(drawer, 'Try on the live service').click();
  await expect(drawer).toContainText('PERİ TURİZM');
  await button(drawer, 'Close').click();
  await expectAccessible(page);

  await bus.getByRole('link', { name: 'Fill in: Zofia Nowak' }).click();
  const link = await field(drawer, 'The guests’ own link').inputValue();
  await button(drawer, 'Close').click();
  const phone = await browser.newPage({
    javaScriptEnabled: false,
    viewport: { width: 390, height: 844 },
  });
  await phone.goto(link.replace(/\/_\/\w\w\//, '/_/en/'));
  const zofia = phone.getByRole('group', { name: 'Guest 2' });
  await zofia.getByLabel('Sex').selectOption('Female');
  await zofia.getByLabel('Passport number').fill('EZ1234567');
  await button(phone, 'Save').click();
  await expect(phone.getByRole('status')).toContainText('We have everything that we need');
  await phone.close();

  await bus.getByRole('link', { name: 'Fill in: Oliver Smith' }).click();
  await choose(drawer, 'Sex', 'Male');
  await field(drawer, 'Passport or Turkish ID number').fill('533380006');
  await button(drawer, 'Save').click();
  await expect(bus.getByText('Filed', { exact: true })).toBeVisible();
  expect(ministry.tripsOf(carrier).map(({ passengers }) => passengers.length)).toEqual([3]);
  expect(ministry.tripsOf(carrier)[0].groups).toMatchObject([
    { baslangicIl: '38', baslangicIlce: '1863' },
  ]);
});
