import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { farCellWorkbook, textCell, workbookOf } from '../../../../tests/support/heavy-files';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import {
  counts,
  csvRecords,
  importSheet,
  previewSheet,
  uploadSheet,
} from '../../../../tests/support/sheets';
import { addTour } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { product: { code: '007' } });

const HEADINGS = [
  'Product code',
  'Contract',
  'Start date',
  'End date',
  'Currency',
  'Tax rate',
  'Guest type',
  'Price',
];
const rowsWith = (from, to, prices) => [
  HEADINGS,
  ['007', 'Kış İndirimi', from, to, 'EUR', '20', 'ADULT', prices[0]],
  ['007', 'Kış İndirimi', from, to, 'EUR', '20', 'CHILD', prices[1]],
];
const CLEAN = rowsWith('2028-05-31', '2028-06-04', ['1250.50', '900']);
const text = (rows, separator = ',', end = '\n') =>
  rows.map((cells) => cells.join(separator)).join(end);
const dated = (date) => ({ value: new Date(date), type: Date, format: 'dd.mm.yyyy' });

const FORMS = {
  clean: text(CLEAN),
  semicolons: text(CLEAN, ';'),
  tabs: text(CLEAN, '\t'),
  'a line that names the separator': `sep=;\r\n${text(CLEAN, ';')}`,
  'UTF-8 with a BOM': `\ufeff${text(CLEAN)}`,
  'UTF-16': iconv.encode(text(CLEAN, '\t'), 'utf-16le', { addBOM: true }),
  'UTF-16, big end first': iconv.encode(text(CLEAN), 'utf-16be', { addBOM: true }),
  'UTF-16 with no BOM': iconv.encode(text(CLEAN), 'utf-16le'),
  'Windows-1254': iconv.encode(text(CLEAN, ';'), 'windows-1254'),
  CRLF: text(CLEAN, ',', '\r\n'),
  CR: text(CLEAN, ',', '\r'),
  'a title above the header': `Winter prices, 2028\n\n${text(CLEAN, ';')}`,
  'empty rows': `${text(CLEAN, ',', '\n\n,,,\n')}\n\n`,
  'stray spaces': text(CLEAN.map((cells) => cells.map((cell) => ` ${cell}\u00a0`))),
  'other letter case': text(CLEAN)
    .replace(/^.*/, (line) => line.toUpperCase())
    .replace(/EUR|ADULT|CHILD/g, (word) => word.toLowerCase()),
  'Turkish headings and words': [
    'ÜRÜN KODU;Sözleşme;başlangıç tarihi;BİTİŞ TARİHİ;Para birimi;KDV;Misafir tipi;Fiyat',
    '007;Kış İndirimi;31.05.2028;4.6.2028;€;%20;Yetişkin;1.250,50',
    '007;Kış İndirimi;31.05.2028;4.6.2028;€;%20;ÇOCUK;900',
  ],
  '1,250.50': text(rowsWith('2028-05-31', '2028-06-04', ['"1,250.50"', '900.00'])),
  'dates as serial numbers': text(rowsWith('46904', '46908', ['1250.5', '900'])),
  'names of months': [
    HEADINGS.join(';'),
    '007;Kış İndirimi;31 Mayıs 2028;4-HAZ-2028;EUR;20;ADULT;1250.50',
    '007;Kış İndirimi;May 31, 2028;4 June 2028;EUR;20;CHILD;900',
  ],
  'a line break in a name': text(CLEAN).replaceAll('Kış İndirimi', '"Kış\nİndirimi"'),
  'a stray NUL': text(CLEAN).replace('Kış', 'Kış\0'),
  'a code kept by a formula': text(CLEAN).replaceAll('007', '="007"'),
  XLSX: await writeXlsxFile([
    ['Winter prices'],
    [],
    ...rowsWith(dated('2028-05-31'), dated('2028-06-04'), [1250.5, 900]),
  ]).toBuffer(),
};

const formatted = (value, format) => ({ value, type: Number, format });
const moment = (text, format) => ({ value: new Date(`${text}Z`), type: Date, format });

async function takeImported() {
  const { items } = await supplier.get(`/products/${tour.id}/price-contracts`);
  const made = items.find(({ id }) => id !== tour.priceContract.id);
  await supplier.delete(`/price-contracts/${made.id}`);
  return made;
}

test.each(Object.keys(FORMS))('a file gives the same result: %s', async (form) => {
  const done = await importSheet(kervan, supplier, 'rates', FORMS[form]);
  expect([done.reasons, done.counts]).toEqual([{}, counts({ created: 2 })]);
  expect(await takeImported()).toMatchObject({
    name: 'Kış İndirimi',
    startDate: '2028-05-31',
    endDate: '2028-06-04',
    currency: 'EUR',
    taxRate: 2000,
    rates: [
      { guestType: 'ADULT', amount: 125_050 },
      { guestType: 'CHILD', amount: 90_000 },
    ],
  });
});

test('a workbook’s cells are read as Excel shows them', async () => {
  const row = (weekdays, guestType, price) => [
    ...[
      formatted(7, '000'),
      'Kış',
      moment('2028-05-31T08:15', 'dd.mm.yyyy hh:mm'),
      '04.06.2028 23:59:59',
      'EUR',
    ],
    ...[formatted(0.2, '0%'), guestType, price, weekdays],
    ...[moment('1899-12-30T22:00', 'hh:mm'), moment('1899-12-30T05:59', 'h:mm AM/PM')],
  ];
  const file = await writeXlsxFile([
    [...HEADINGS, 'Weekdays', 'Start time', 'End time'],
    row('Mon-Fri', 'ADULT', formatted(53.4625, '#,##0.00')),
    row('Cmt – Paz', 'ADULT', formatted(1.005, '[$€-2] 0.00')),
    row('Fri to Mon', 'CHILD', formatted(53.5, '0')),
    row('Tue', 'CHILD', 53.4625),
    row('Wed', 'CHILD', formatted(0.5, '0%')),
  ]).toBuffer();
  const done = await importSheet(kervan, supplier, 'rates', file);
  expect([done.reasons, done.samples.slice(-2)]).toEqual([
    { 5: 'Price: “53.4625” has more than two decimals', 6: 'Price: “50%” is not a number' },
    ['22:00', '05:59'],
  ]);
  expect(await takeImported()).toMatchObject({
    ...{ startDate: '2028-05-31', endDate: '2028-06-04', taxRate: 2000 },
    rates: [
      { amount: 5346, weekdays: [1, 2, 3, 4, 5], fromTime: '22:00', toTime: '05:59' },
      { amount: 101, weekdays: [6, 7] },
      { amount: 5350, weekdays: [1, 5, 6, 7] },
    ],
  });
});

test('an amount is in the currency that its cell’s format shows', async () => {
  const row = (year, currency, value, format) => [
    ...['007', `Summer ${year}`, `${year}-05-31`, `${year}-06-04`, currency, 20, 'ADULT'],
    formatted(value, format),
  ];
  const file = await writeXlsxFile([
    HEADINGS,
    row(2029, 'EUR', 9000, '#,##0.00\\ "₺"'),
    row(2030, 'EUR', 53.4625, '[$$-409]#,##0.00'),
    row(2031, 'EUR', 90, '#,##0\\ "TL"'),
    row(2032, 'EUR', 1250, '[$€-407]\\ #,##0.00'),
    row(2033, 'EUR', 90, '_-* #,##0.00\\ _₺_-'),
    row(2034, 'EUR', 90, '[$-41F]#,##0.00'),
    row(2035, null, 9000, '[$₺-41F]#,##0'),
  ]).toBuffer();
  const { reasons, items } = await previewSheet(kervan, supplier, 'rates', file);
  expect(Object.keys(reasons)).toEqual(['2', '3', '4']);
  expect(Object.values(reasons).filter((reason) => !/^Price: .*currency/.test(reason))).toEqual([]);
  expect(items.map(({ detail }) => detail.split(' · ').at(-1))).toEqual([
    ...['9000.00 (TRY)', '53.46 (53.4625 USD)', '90.00 (TRY)', '1250.00 (EUR)'],
    ...['90', '90', '9000.00 (TRY)'],
  ]);
});

test('an address of two lines becomes one, a description keeps its lines, and a position its hidden decimals', async () => {
  const file = await writeXlsxFile([
    ['Name', 'Destination', 'Category', 'Address', 'Description', 'Latitude', 'Longitude'],
    [
      'Cave Inn',
      'TR-50',
      'Hotel',
      'Sokak 1,\nGöreme',
      'Quiet.\nOld.',
      formatted(38.643125, '0.00'),
      34.8,
    ],
  ]).toBuffer();
  await importSheet(kervan, supplier, 'places', file);
  const [{ id }] = (await supplier.get('/places', { q: 'Cave Inn' })).items;
  expect(await supplier.get(`/places/${id}`)).toMatchObject({
    address: 'Sokak 1, Göreme',
    content: { EN: { description: 'Quiet.\nOld.' } },
    position: { latitude: 38.643125 },
  });
});

test('a cell with a formula’s error is refused by name', async () => {
  const file = await workbookOf(
    `<row r="1">${textCell('A1', 'BIN')}${textCell('B1', 'Issuer')}</row>
     <row r="2">${textCell('A2', '960001')}<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`,
  );
  expect((await previewSheet(kervan, admin, 'bins', file)).reasons[2]).toMatch(
    /^Issuer: “#DIV\/0!” is a spreadsheet’s error/,
  );
});

test('a value with two meanings is asked about, unless its column settles it', async () => {
  const file = text(rowsWith('03/04/2028', '31/05/2028', ['1.250', '900']), ';');
  expect(await previewSheet(kervan, supplier, 'rates', file)).toMatchObject({
    counts: counts({ refused: 2 }),
    questions: [
      { field: 'startDate', about: 'DATE', example: '03/04/2028', row: 2 },
      { field: 'price', about: 'NUMBER', example: '1.250', row: 2 },
    ],
  });
  await importSheet(kervan, supplier, 'rates', file, {
    conventions: { startDate: 'MONTH_FIRST', price: 'POINT' },
  });
  expect(await takeImported()).toMatchObject({
    startDate: '2028-03-04',
    rates: [{ amount: 125 }, {}],
  });

  await importSheet(
    kervan,
    supplier,
    'rates',
    text(rowsWith('2028-04-03', '2028-05-31', ['1.250', '900,50']), ';'),
  );
  expect((await takeImported()).rates).toMatchObject([{ amount: 125_000 }, { amount: 90_050 }]);
});

test('a preview keeps nothing, and the refused rows come back as a file that imports once mended', async () => {
  const file = [
    'BIN;Type;Remark',
    '990001;credit;',
    '99;credit;=1+1',
    '990001;debit;',
    '990002;gold;',
  ];
  const { id, reasons } = await previewSheet(kervan, admin, 'bins', file);
  expect(reasons).toEqual({
    3: expect.stringContaining('First digits'),
    4: 'This is about the same record as row 2.',
    5: expect.stringContaining('CREDIT, DEBIT'),
  });
  expect((await admin.get('/bins', { q: '9900' })).total).toBe(0);

  const refused = await admin.get(`/imports/${id}/refused`, { format: 'csv' });
  expect(csvRecords(refused)[0]).toMatchObject({
    BIN: '99',
    Remark: "'=1+1",
    'Refused because': reasons[3],
  });
  const mended = refused
    .toString()
    .replace(/\b99\b/, '990003')
    .replace('gold', 'prepaid');
  expect((await importSheet(kervan, admin, 'bins', mended)).counts).toEqual(counts({ created: 3 }));
});

const wideRow = (width) => Array.from({ length: width }, (_, index) => `99${index}`);

test.each([
  ['too_many_columns', `BIN\n990001\n${wideRow(250).join(';')}\n${wideRow(250).join(';')}`],
  ['too_many_columns', await writeXlsxFile([['BIN'], wideRow(201)]).toBuffer()],
  [
    'too_much_text',
    await writeXlsxFile(
      Array(20).fill(Array(200).fill('x'.repeat(30_000)).with(0, '990001')),
    ).toBuffer(),
  ],
  ['too_many_rows', await farCellWorkbook()],
  ['too_many_rows', `BIN\n${'990001\n'.repeat(100_001)}`],
  ['file_too_large', Buffer.alloc(25 * 1024 * 1024 + 1, 'a')],
  ['no_rows', 'BIN;Type\n'],
  ['unclosed_quote', 'BIN;Issuer\n990001;"Bank\n990002;Other'],
  ['unclosed_quote', 'BIN;Issuer\n990001;"Bank\n990002;Other\n990003;"Third"\n990004;Last'],
  [
    'several_sheets',
    await writeXlsxFile(
      ['990001', '990002'].map((bin) => ({ sheet: bin, data: [['BIN'], [bin]] })),
    ).toBuffer(),
  ],
  ['not_a_spreadsheet', '%PDF-1.7'],
  ['not_a_spreadsheet', Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex')],
  ['not_a_spreadsheet', gzipSync(Array.from({ length: 500 }, (_, index) => index ** 3).join())],
  ['not_a_spreadsheet', 'PK\x03\x04 and no more'],
])('a file that cannot be read is refused as %s', async (code, content) => {
  const { status, body } = await uploadSheet(admin, 'bins', content);
  expect([status < 500, body.errors?.[0]?.code ?? body.code]).toEqual([true, code]);
});

test.each([
  ['with no headings', ['990021', '990022', '990023'], 3],
  ['with a second header further down', ['BIN', '990021', '', 'BIN,Type', '990022'], 3],
  ['with a title that is a heading too', ['BIN', 'BIN,Type', '990021,CREDIT'], 1],
])('no row is lost of a file %s', async (_name, lines, rows) => {
  expect((await uploadSheet(admin, 'bins', lines)).body.rows).toBe(rows);
});

test('200 columns are read, and empty or merely formatted cells beyond the limits do not count', async () => {
  const styled = await workbookOf(
    `<row r="1">${textCell('A1', 'BIN')}${textCell('GR1', 'Last')}<c r="XFD1" s="0"/></row>
     <row r="2">${textCell('A2', '990001')}</row><row r="300000"><c r="A300000" s="0"></c></row>`,
  );
  const csv = text([['BIN', ...Array(198).fill(''), 'Last', '', ' '], wideRow(200)], ';');
  for (const file of [styled, csv]) {
    const { rows, headings } = (await uploadSheet(admin, 'bins', file)).body;
    expect([rows, headings.length, headings.at(-1)]).toEqual([1, 200, 'Last']);
  }
});

test('a sheet that is read in several parts keeps each row once, with its number', async () => {
  // 10 MB of XML, in which only the last row is no card range.
  const row = (number, digits) =>
    `<row r="${number}">${textCell(`A${number}`, digits)}${textCell(`B${number}`, number === 1 ? 'Issuer' : 'İş Bankası')}${' '.repeat(200_000)}</row>`;
  const ranges = Array.from({ length: 48 }, (_, index) => row(2 + 2 * index, 980_000 + index));
  const file = await workbookOf(
    `<row r="1">${textCell('A1', 'Notes')}</row>`,
    [row(1, 'BIN'), ...ranges, row(200, '99')].join(''),
  );
  expect(await previewSheet(kervan, admin, 'bins', file)).toMatchObject({
    rows: 49,
    samples: ['980000', 'İş Bankası'],
    counts: counts({ created: 48, refused: 1 }),
    reasons: { 200: expect.stringContaining('First digits') },
  });
});

test('a Windows-1251 file comes in as Cyrillic', async () => {
  const file = text(CLEAN, ';').replaceAll('Kış İndirimi', 'Прогулка');
  await importSheet(kervan, supplier, 'rates', iconv.encode(file, 'windows-1251'));
  expect((await takeImported()).name).toBe('Прогулка');
});

test('a card range whose digits were written as decimals keeps its digits', async () => {
  await importSheet(kervan, admin, 'bins', ['BIN,BIN end', '970100.0,970199.0']);
  expect((await admin.get('/bins', { q: '970100' })).items).toMatchObject([
    { prefix: '970100', prefixEnd: '970199' },
  ]);
});

test('an import needs its columns and a preview, and runs once', async () => {
  const { id } = (await uploadSheet(admin, 'bins', ['Digits,Kind', '990010,CREDIT'])).body;
  expect((await admin.refused.post(`/imports/${id}/preview`, {})).errors).toMatchObject([
    { code: 'column_missing' },
  ]);
  expect((await admin.refused.post(`/imports/${id}/start`)).status).toBe(409);
  const done = await importSheet(kervan, admin, 'bins', ['Digits,Kind', '990010,CREDIT'], {
    columns: { prefix: 0, type: 1 },
    fixed: { scheme: 'TROY' },
  });
  expect((await admin.get('/bins', { q: '990010' })).items).toMatchObject([
    { type: 'CREDIT', scheme: 'TROY' },
  ]);
  expect((await admin.refused.post(`/imports/${done.id}/start`)).status).toBe(409);
});
