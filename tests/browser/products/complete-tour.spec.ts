import { addPlace, called, firstId, picture } from '../../support/catalogue';
import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  expectAccessible,
  field,
  openDrawer,
  openSection,
  pageHeading,
  row,
  saveDrawer,
  saveForm,
} from '../support/screen';

test.use({ demo: false, timezoneId: 'Pacific/Auckland' });

test('a supplier in Auckland builds a complete Istanbul-time tour through all eight sections', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await addPlace(admin, {
    ...called('Bus station'),
    position: { latitude: 38.643, longitude: 34.829 },
  });
  await addPlace(admin, {
    ...called('Love Valley'),
    position: { latitude: 38.66, longitude: 34.82 },
  });
  await admin.post('/product-tags', called('Sunrise view'));
  const sections = page.getByRole('navigation', { name: 'Sections' });
  const group = (name) => page.getByRole('group', { name, exact: true });

  /** The section is incomplete before `fill`, and complete after it. */
  function section(name, fill) {
    return test.step(name, async () => {
      await sections.getByRole('link', { name: `${name} incomplete` }).click();
      await expect(page.getByRole('heading', { level: 2, name })).toBeVisible();
      await fill();
      await expect(sections.getByRole('link', { name: `${name} complete` })).toBeVisible();
    });
  }

  await openAs(supplier.email, `/organizations/${supplier.organizationId}/products`);
  await page.getByRole('link', { name: 'New product' }).first().click();
  await field(page, 'Name').fill('Valley walk');
  await field(page, 'Code').fill('VALLEY');
  await saveForm(page);

  await section('Basic Info', async () => {
    await choose(page, 'Category', 'Aerial sightseeing', 'aerial');
    await choose(page, 'Destination', 'Nevşehir', 'nev');
    await choose(page, 'Tags', 'Sunrise view', 'sunrise v');
    await saveForm(page);
  });

  await section('Content', async () => {
    await field(page, 'Summary').fill('Three valleys on foot.');
    await page.getByRole('textbox', { name: 'Full description' }).fill('We walk at dawn.');
    for (const label of [
      'Highlights',
      'Inclusions',
      'Exclusions',
      'What to bring',
      'Not allowed',
    ]) {
      await field(page, label).fill(`${label}, in brief`);
      await page.keyboard.press('Enter');
    }
    await field(page, 'Highlights').fill('x'.repeat(51));
    await expect(page.getByText('Each entry can be at most 50 characters')).toBeVisible();
    await field(page, 'Highlights').fill('');
    await field(page, 'Know before you go').fill('The path is steep.');
    await field(page, 'Additional information').fill('No wheelchairs.');
    await saveForm(page);
  });

  await section('Guide/Host Languages', async () => {
    await button(page, 'Add a guide').click();
    await choose(page, 'Languages', 'German', 'german');
    await page.keyboard.press('Escape');
    await saveForm(page);
  });

  await section('Guest Detail', async () => saveDrawer(await openDrawer(page, 'Add guest type')));

  await section('Packages', async () => {
    const drawer = await openDrawer(page, 'Add package');
    await field(drawer, 'Name').fill('Standard');
    await field(drawer, 'Code').fill('STD');
    await saveDrawer(drawer);
    await button(row(page, 'Standard'), 'Publish').click();
  });

  await section('Start & End Points', async () => {
    await choose(page, 'Transfer type', 'Guests choose');
    await choose(group('Meeting points'), 'Add a place', 'Bus station');
    await button(group('Pick-up places'), 'New place').click();
    const dialog = page.getByRole('dialog');
    await field(dialog, 'Name').fill('Kaya Hotel');
    await choose(dialog, 'Category', 'Hotel', 'hotel');
    await field(dialog, 'Coordinates').fill('38.63, 34.81');
    await saveDrawer(dialog);
    await field(group('Kaya Hotel'), 'Minutes before the start').fill('40');
    await choose(page, 'Pick-up destination', 'Nevşehir', 'nev');
    await expect(page.locator('.leaflet-marker-icon')).toHaveText(['M', 'P']);
    await saveForm(page);
    await expectAccessible(page);
  });

  await section('Multimedia', async () => {
    const buffer = await picture().png().toBuffer();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'valley.png', mimeType: 'image/png', buffer });
  });

  await section('Itinerary', async () => {
    await choose(page, 'Add a place', 'Love Valley');
    await choose(page, 'Add a place', 'Bus station');
    await button(page, 'Move earlier: Bus station').click();
    await group('Bus station').getByRole('checkbox', { name: 'Pass by' }).check();
    await field(group('Love Valley'), 'Duration').fill('1h 30m');
    await choose(group('Love Valley'), 'Admission type', 'Included in the price');
    await field(group('Love Valley'), 'Ticket').fill('Valley pass');
    await group('Love Valley').getByRole('checkbox', { name: 'Optional stop' }).check();
    await expect(page.locator('.leaflet-marker-icon')).toHaveText(['1', '2']);
    await saveForm(page);
    await expectAccessible(page);
  });

  await openSection(page, 'Booking rules');
  await choose(page, 'Confirmation', 'On request');
  await field(page, 'Maximum party').fill('8');
  await page.getByRole('checkbox', { name: 'Hotel' }).check();
  await saveForm(page);

  async function addContract(add, values) {
    const drawer = await openDrawer(page, add);
    const all = { Name: 'Summer', 'Start date': '01/05/2027', 'End date': '31/10/2027', ...values };
    for (const [label, value] of Object.entries(all)) await field(drawer, label).fill(value);
    await saveDrawer(drawer);
  }
  await section('Price contracts', () =>
    addContract('Add price contract', { 'Standard · Adult': '45' }),
  );
  await section('Quota contracts', () =>
    addContract('Add quota contract', { 'Start time 1': '09:00', Capacity: '12' }),
  );
  await button(page, 'Publish').click();
  await expect(pageHeading(page, 'Valley walk')).toContainText('Published');

  const productId = await firstId(supplier, '/products', 'VALLEY');
  expect(await supplier.get(`/products/${productId}`)).toMatchObject({
    tags: [{ name: 'Sunrise view' }],
    content: {
      EN: { whatToBring: ['What to bring, in brief'], additionalInformation: 'No wheelchairs.' },
    },
    guides: [{ type: 'LIVE_GUIDE', languages: ['de'] }],
    confirmation: 'ON_REQUEST',
    maxParty: 8,
    questions: ['HOTEL'],
  });
  expect(await supplier.get(`/products/${productId}/points`)).toMatchObject({
    pickUpPlaces: [{ place: { name: 'Kaya Hotel' }, minutesBefore: 40 }],
    pickUpDestination: { name: 'Nevşehir' },
  });
  expect((await supplier.get(`/products/${productId}/itinerary`)).stops).toMatchObject([
    { place: { name: 'Bus station' }, passBy: true },
    { durationMinutes: 90, admission: 'INCLUDED', ticket: 'Valley pass', optional: true },
  ]);
  const { items } = await supplier.get('/calendar', {
    productId,
    from: '2027-04-30',
    to: '2027-05-01',
  });
  expect(items).toMatchObject([
    { date: '2027-05-01', time: '09:00', startsAt: '2027-05-01T06:00:00.000Z' },
  ]);
});
