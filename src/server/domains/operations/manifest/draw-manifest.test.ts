import { expect, test } from 'vitest';
import { textOfPdf } from '../../../../../tests/support/dealings';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('names in any script are on the voucher and the manifest, and a long note is whole', async () => {
  const names = ['김민준', '王小明', 'สมชาย', 'محمد علي', 'דוד כהן'];
  const note = Array.from({ length: 300 }, (_, index) => `W${index}`).join(' ');
  const { id, date } = await supplier.post(
    '/reservations',
    booking(await addTour(supplier), {
      confirm: true,
      note,
      guests: names.map((name) => ({ type: 'ADULT', name })),
    }),
  );
  const voucher = await textOfPdf(await supplier.get(`/reservations/${id}/voucher`));
  const manifest = await textOfPdf(await supplier.get('/manifest/pdf', { date }));
  for (const word of names.join(' ').split(' ')) {
    expect(voucher).toContain(word);
    expect(manifest).toContain(word);
  }
  expect(manifest.match(/\bW\d+\b/g).join(' ')).toBe(note);
});
