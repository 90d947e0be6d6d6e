import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { textOfPdf } from '../../../../tests/support/dealings';
import { makePdf, writeText } from '../pdf';
import { Pdf } from './document';

const pdf = new Pdf({}).fontSize(10);

/** Each line's runs from left to right, without the spaces between them. */
function linesOf(text, width = 500) {
  return pdf
    .linesOf(text, width)
    .map(({ runs }) => runs.map((run) => run.text.trim()).filter(Boolean));
}

async function print(text) {
  const { bytes } = await makePdf({ title: 'Test', now: new Date(0) }, (page) =>
    writeText(page, text),
  );
  return bytes;
}

test('names in every script are in the PDF, each letter with a shape of its own', async () => {
  const names =
    '김민준 王小明 陳嘉欣 䓪 さくら 𠮷田 สมชาย محمد پژمان ہے כהן अजय অজয ਅਮਨ અજય ଅଜଯ கமல అజయ ಅಜಯ അജയ අමල សក မမ ཀར ກອນ ᲒᲘᲝ Արամ ኃይሌ ܐܦܪ މހ Nguyễn 🎈';
  const text = await textOfPdf(await print(names));
  expect([...names].filter((letter) => !text.includes(letter))).toEqual([]);
  expect(text).not.toContain('[U+');
}, 30_000);

test('a character that no font has prints as its code, and a shapeless one as nothing', () => {
  expect(linesOf('A𓀀B\u200b\u00ad\ufe0f')).toEqual([['A[U+13000]B']]);
});

test('the first word of an Arabic name is drawn on the right', async () => {
  const document = await getDocumentProxy(new Uint8Array(await print('محمد Smith حسن')));
  const { items } = await (await document.getPage(1)).getTextContent();
  const leftOf = (word) => items.find(({ str }) => str.includes(word)).transform[4];
  expect(leftOf('ن')).toBeLessThan(leftOf('Smith'));
  expect(leftOf('Smith')).toBeLessThan(leftOf('د'));
});

test.each([
  ['محمد علي حسن', ['حسن', 'علي', 'محمد']],
  ['Dr محمد علي (Adult)', ['Dr', 'علي', 'محمد', '(Adult)']],
  ['☐ דוד כהן · 12 · Child', ['☐', 'כהן', 'דוד', '· 12 · Child']],
  ['غرفة ١٢٣ Hilton Inn', ['Hilton Inn', '١٢٣', 'غرفة']],
  ['דוד (כהן)', ['(', 'כהן', ')', 'דוד']],
])('%s stands in the order in which it is read', (text, runs) => {
  expect(linesOf(text).flat().join(' ')).toBe(runs.join(' '));
});

test('a right-to-left text wraps with its first words on the first line', () => {
  expect(linesOf('אחת שתים שלוש ארבע', 60)).toEqual([
    ['שתים', 'אחת'],
    ['ארבע', 'שלוש'],
  ]);
});

test.each([
  ['Thai', 'กรุณามารับที่โรงแรมเวลาเจ็ดโมงเช้า'.repeat(12)],
  ['Chinese', '请在早上七点到酒店接我们。'.repeat(5)],
  ['one long word', 'W'.repeat(700)],
])('%s wraps with no spaces to break at, and loses nothing', (_name, text) => {
  const lines = linesOf(text, 100).map((runs) => runs.join(''));
  expect(lines.join('')).toBe(text);
  expect(lines.length).toBeGreaterThan(5);
  expect(lines.filter((line) => /^[\p{M}。]/u.test(line))).toEqual([]);
});
