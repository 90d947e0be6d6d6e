import { buffer, text } from 'node:stream/consumers';
import { readXlsx } from 'hucre/xlsx';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

const sheet = {
  name: 'History',
  headings: ['=Name', 'Value'],
  rows: [
    ['=1+1', { money: -125_050 }],
    ['a;=1,=2 "b"', { date: '2027-05-14' }],
    ['Şık <&>\u0001\r\n😀', { date: '2027-05-14 06:30' }],
    [null, 1.125, 'beyond the headings'],
  ],
};

test('a workbook has text as text, and gives each number and date its format', async () => {
  const bytes = await buffer(writeXlsx(sheet, 'en'));
  expect(await readSheet(bytes)).toEqual([
    ['=Name', 'Value', null],
    ['=1+1', -1250.5, null],
    ['a;=1,=2 "b"', new Date('2027-05-14'), null],
    ['Şık <&>\n😀', expect.any(Date), null],
    [null, 1.125, 'beyond the headings'],
  ]);
  const [{ cells }] = (await readXlsx(bytes, { readStyles: true })).sheets;
  expect(cells.get('3,1').value).toEqual(new Date('2027-05-14T06:30Z'));
  expect(cells.get('0,1').style.font.bold).toBe(true);
  expect(['1,0', '1,1', '2,1', '3,1', '4,1'].map((at) => cells.get(at)?.style?.numFmt)).toEqual([
    '@',
    '#,##0.00',
    'yyyy-mm-dd',
    'yyyy-mm-dd hh:mm',
    undefined,
  ]);
});

test('a CSV guards formulas and not negative amounts, and quotes either separator', async () => {
  expect((await buffer(writeCsv(sheet, 'tr'))).toString().split('\r\n')).toEqual([
    "\ufeff'=Name;Value",
    "'=1+1;-1250,50",
    '"a;=1,=2 ""b""";2027-05-14',
    '"Şık <&>\u0001',
    '😀";2027-05-14 06:30',
    ';1,1250;beyond the headings',
    '',
  ]);
  expect(await text(writeCsv({ ...sheet, rows: [['a;=1', 'b,2']] }, 'en'))).toContain(
    '"a;=1","b,2"',
  );
});

test.each([writeCsv, writeXlsx])('a failure among the rows breaks the file off', async (write) => {
  async function* rows() {
    yield* sheet.rows;
    throw new Error('The disk failed');
  }
  await expect(buffer(write({ ...sheet, rows: rows() }, 'en'))).rejects.toThrow('The disk failed');
});

test.each([writeCsv, writeXlsx])('a file begins before its rows end', async (write) => {
  function* endless() {
    for (let number = 0; ; number++) yield [String(Math.sin(number))];
  }
  let size = 0;
  for await (const chunk of write({ ...sheet, rows: endless() }, 'en'))
    if ((size += chunk.length) > 50_000) break;
  expect(size).toBeGreaterThan(50_000);
});
