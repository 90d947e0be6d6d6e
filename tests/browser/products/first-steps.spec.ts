import { tokenSentTo } from '../../support/accounts';
import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button, choose, expectAccessible, field, pageHeading } from '../support/screen';

test.use({ demo: false, viewport: { width: 390, height: 844 } });

test('in Turkish on a phone, from choosing a password to a confirmed reservation', async ({
  page,
  kervan,
  openAs,
}) => {
  const { email } = await addSupplier(kervan, await addAdmin(kervan));
  await kervan.anonymous.post('/auth/forgot-password', { email });
  const token = await tokenSentTo(kervan, email);
  const link = (name) => page.getByRole('link', { name });

  await openAs(null, `/reset-password?token=${token}`, { language: 'tr' });
  await field(page, 'Yeni şifre').fill('yepyeni-bir-şifre');
  await button(page, 'Şifreyi kaydet').click();
  await link('Ürün ekleyin').click();
  await link(/^Tur Belirli/).click();

  await field(page, 'Ad').fill('Kızıl Vadi yürüyüşü');
  await choose(page, 'Destinasyon', 'Nevşehir', 'nevsehir');
  await field(page, 'Buluşma noktası').fill('Göreme Otogarı');
  await field(page, '1. başlangıç saati').fill('9');
  await field(page, 'Süre').fill('3 sa');
  await field(page, 'Yetişkin fiyatı').fill('1.250,50');
  await expect(page.getByRole('region', { name: 'Satışa çıkacak ürün' })).toContainText(
    '₺1.250,50',
  );

  await link('Şablonlar').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /kal|devam/i })
    .click();
  await button(page, 'Taslak olarak kaydet').click();
  await expect(field(page, 'Kalkış başına koltuk')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('12');
  await page.getByRole('checkbox', { name: /hemen yayınla/ }).check();
  await button(page, 'Oluştur ve yayınla').dblclick();

  await link('İlk rezervasyonu al').click();
  await button(page, 'Bir artır: Yetişkin').click();
  await field(page, 'Ad soyad').fill('Ayşe Öz');
  await button(page, 'Rezervasyonu onayla · ₺1.250,50').click();
  await expect(pageHeading(page, 'Ayşe Öz')).toContainText('Onaylandı');
  expect((await kervan.as(email, 'yepyeni-bir-şifre').get('/products')).total).toBe(1);
});
