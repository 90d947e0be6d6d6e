import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button } from '../support/screen';

test.use({ demo: false });

test('an invitation opens in its own language, unless the browser has chosen one', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const agent = await supplier.post('/agents', { name: 'Kaya Otel', commissionRate: 2000 });
  const person = { by: 'LINK', language: 'tr' };
  const desk = await supplier.post(`/agents/${agent.id}/people`, {
    ...person,
    name: 'Derya Ak',
    email: 'derya@hotel.test',
  });
  const staff = await supplier.post(`/organizations/${supplier.organizationId}/staff`, {
    ...person,
    firstName: 'Can',
    lastName: 'Er',
    email: 'can@peri.test',
    staffRole: 'GUIDE',
  });

  await page.goto(desk.link);
  await expect(button(page, 'Hesabımı oluştur')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.goto(staff.link);
  await expect(button(page, 'Şifreyi kaydet')).toBeVisible();
  await openAs(null, desk.link, { language: 'en' });
  await expect(button(page, 'Create my sign-in')).toBeVisible();
});
