import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { picture, upload } from '../../../../../tests/support/catalogue';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { StorageError } from '../../../providers/storage/storage';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const newOwner = async () => `/products/${(await addDraft(supplier)).id}`;
const download = (url) => kervan.anonymous.send('GET', url, { prefix: '' });
const summary = async (owner) =>
  (await supplier.get(`${owner}/media`)).items.map(({ name, type }) => `${name} ${type}`);

async function stored() {
  await kervan.settled();
  const files = await readdir(`${kervan.variables.DATA_DIR}/files/media`).catch(() => []);
  return [files.length, (await kervan.sql('select from media_files')).length];
}

test('a photo is turned upright, loses its location, and gets a thumbnail and a web size', async () => {
  const exif = {
    IFD0: { Make: 'Pocket camera' },
    IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '38/1 38/1 35/1' },
  };
  const photo = await picture({ width: 3000, height: 2000 })
    .withMetadata({ orientation: 6 })
    .withExifMerge(exif)
    .jpeg()
    .toBuffer();
  expect((await sharp(photo).metadata()).exif).toBeDefined();

  const { image } = await upload(supplier, await newOwner(), photo, 'IMG_1.JPG');
  const sizes = {};
  for (const [size, url] of Object.entries(image.urls)) {
    const { format, width, height, exif, xmp, orientation } = await sharp(
      (await download(url)).body,
    ).metadata();
    sizes[size] = [format, width, height, exif ?? xmp ?? orientation];
  }
  expect(sizes).toEqual({
    thumbnail: ['webp', 320, 480, undefined],
    web: ['webp', 1067, 1600, undefined],
    full: ['jpeg', 2000, 3000, undefined],
  });
});

test.each(['png', 'gif', 'jpeg', 'webp'])(
  'a %s is known by its content, whatever it is called',
  async (format) => {
    const { image } = await upload(
      supplier,
      await newOwner(),
      await picture().toFormat(format).toBuffer(),
      'notes.txt',
    );
    expect((await download(image.urls.full)).headers.get('content-type')).toBe(`image/${format}`);
  },
);

test('an SVG keeps its drawing, and can run no script and fetch nothing', async () => {
  const svg = `<?xml-stylesheet href="http://elsewhere.invalid/a.css"?>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" width="40" height="40" onload="alert(1)">
      <script>alert(2)</script><style>@import "http://elsewhere.invalid"; rect { fill: u\\72l(//elsewhere.invalid) }</style>
      <foreignObject><iframe src="//elsewhere.invalid"/></foreignObject>
      <image href="file:///etc/hostname"/><use x:href="//elsewhere.invalid#a"/>
      <a href="javascript:alert(3)"><set attributeName="href" to="javascript:alert(4)"/><circle r="9" fill="url(#paint)" stroke="URL( //elsewhere.invalid)"/></a>
    </svg>`;
  const { image } = await upload(supplier, await newOwner(), svg, 'logo.svg');
  const { body, headers } = await download(image.urls.web);

  expect(body.toString()).toContain('<circle r="9" fill="url(#paint)"');
  expect(body.toString()).not.toMatch(/alert|script|href|iframe|@import|\\|url\((?!#)|stylesheet/i);
  expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
});

test.each([
  ['utf-8', 'Kaş Dalış'],
  ['utf-16', 'Kaş Dalış'],
  ['windows-1254', 'Kaş Dalış'],
  ['windows-1250', 'Łódź'],
  ['windows-1251', 'Юг'],
  ['iso-8859-1', 'Þórður'],
])('an SVG that declares %s keeps its text', async (encoding, text) => {
  const svg = `<?xml version="1.0" encoding="${encoding}"?><svg width="9" height="9"><title>${text}</title></svg>`;
  const { image } = await upload(supplier, await newOwner(), iconv.encode(svg, encoding));
  expect((await download(image.urls.full)).body.toString()).toContain(text);
});

const noise = (format) =>
  sharp(randomBytes(200 * 200 * 3), { raw: { width: 200, height: 200, channels: 3 } })
    .toFormat(format)
    .toBuffer();
const halfOf = (format) => async () => {
  const whole = await noise(format);
  return whole.subarray(0, whole.length / 2);
};
const paddedTo = (length) => async () => Buffer.concat([await picture().jpeg().toBuffer()], length);

test.each([
  ['a text file', () => 'Dear guest', 'not_an_image'],
  ['a web page', () => '<html><svg/></html>', 'not_an_image'],
  ['an empty file', () => '', 'empty_file'],
  ['a PDF', () => '%PDF-1.7 …', 'unsupported_format'],
  ['a HEIC photo', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), 'heic_photo'],
  ...['jpeg', 'png', 'gif', 'webp'].map((format) => [
    `half a ${format}`,
    halfOf(format),
    'damaged_image',
  ]),
  ['half an SVG', () => '<svg width="9" height="9"><g><circle r="4"/>', 'damaged_image'],
  ['a byte over 10 MB', paddedTo(10_485_761), 'image_too_large'],
  [
    'over 50 megapixels',
    () => picture({ width: 10_000, height: 5001 }).jpeg().toBuffer(),
    'too_many_pixels',
  ],
])('%s is refused by name, and leaves nothing behind', async (_what, make, code) => {
  const [owner, before] = [await newOwner(), await stored()];
  const refusal = await upload(supplier, owner, await make(), 'photo.jpg');
  expect(refusal.errors[0]?.code ?? refusal.code).toBe(code);
  expect([await stored(), await summary(owner)]).toEqual([before, []]);
});

test('an image of exactly 10 MB is taken', async () => {
  expect((await upload(supplier, await newOwner(), await paddedTo(10_485_760)())).kind).toBe(
    'IMAGE',
  );
});

test('if storage fails halfway, the upload says so and leaves nothing behind', async () => {
  const [owner, before] = [await newOwner(), await stored()];
  const { providers } = kervan.services;
  const { storage } = providers;
  providers.storage = {
    ...storage,
    put: (key, bytes) =>
      key.endsWith('full')
        ? Promise.reject(new StorageError('Disk full'))
        : storage.put(key, bytes),
  };
  onTestFinished(() => void (providers.storage = storage));

  expect(await upload(supplier, owner)).toMatchObject({ status: 503, code: 'storage_failed' });
  expect(await stored()).toEqual(before);
});

test('items keep an order and one main image, which passes on when it is deleted', async () => {
  const owner = await newOwner();
  const items = [];
  for (const name of ['a', 'b', 'c']) items.push(await upload(supplier, owner, undefined, name));
  const [a, , c] = items.map(({ id }) => `${owner}/media/${id}`);
  await supplier.post(`${owner}/media/videos`, {
    url: 'https://www.videos.example.test/watch?v=1',
  });
  expect(await summary(owner)).toEqual([
    'a MAIN',
    'b GALLERY',
    'c GALLERY',
    'videos.example.test MAIN',
  ]);

  await supplier.post(`${c}/move`, { ordinal: 0 });
  await supplier.post(`${c}/main`);
  await supplier.put(a, { type: 'HERO', alt: 'A balloon', version: 2 });
  expect((await supplier.get(owner)).thumbnail).toBe(items[2].image.urls.thumbnail);
  await supplier.delete(c);
  expect(await summary(owner)).toEqual(['a HERO', 'b MAIN', 'videos.example.test MAIN']);
  expect(
    (await supplier.refused.post(`${owner}/media/videos`, { url: 'javascript:alert(1)' })).errors[0]
      .code,
  ).toBe('not_a_video_link');
});

test('files go with their last item, whether that is the original or a copy', async () => {
  const [owner, before] = [await newOwner(), await stored()];
  const { image } = await upload(supplier, owner);
  const copy = await supplier.post(`${owner}/duplicate`, { name: 'Copy', code: 'COPY' });

  await supplier.delete(owner);
  await kervan.settled();
  expect((await download(image.urls.full)).status).toBe(200);
  await supplier.delete(`/products/${copy.id}`);
  expect([await stored(), (await download(image.urls.full)).status]).toEqual([before, 404]);
});
