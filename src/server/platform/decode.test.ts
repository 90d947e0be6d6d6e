import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeForm, decodeSheet } from './decode';

const TURKISH = ['Ş', 'ü', '€', 'Kaş', 'Çağrı', 'Işık', 'Şükrü Öğüt', 'İŞ BANKASI A.Ş.', 'ÇÖĞÜŞİ'];
const RUSSIAN = ['Прогулка', 'Иван', 'Ольга Иванова', 'Сбербанк'];
const FILES = {
  'two lines': (word) => `BIN;Issuer\n990001;${word}\n`,
  'a long ASCII beginning': (word) => `${'990001;VISA;Bank\n'.repeat(20_000)}990002;VISA;${word}\n`,
  'a beginning like a picture’s': (word) =>
    `BMW@example.test;Mr Smith\nguest@example.test;${word}\n`,
};

test.each(Object.keys(FILES))('a file with %s keeps its letters in each encoding', (name) => {
  for (const [encoding, words] of [
    ['windows-1254', TURKISH],
    ['windows-1251', RUSSIAN],
    ['utf-8', [...TURKISH, ...RUSSIAN]],
  ]) {
    for (const text of words.map(FILES[name]))
      expect(decodeSheet(iconv.encode(text, encoding)).slice(-40)).toBe(text.slice(-40));
  }
});

test.each([
  ['a=%DE%FCkr%FC+%D6%F0%FCt&b=BM12', { a: 'Şükrü Öğüt', b: 'BM12' }],
  ['MZ=%C5%9E%C3%BCkr%C3%BC&b=x%3D=', { MZ: 'Şükrü', b: 'x==' }],
  ['a=\xDE\xFCkr\xFC&b=1%2B1&b=2%2B2', { a: 'Şükrü', b: '2+2' }],
  ['', {}],
])('a bank’s form %s is read as it was signed', (body, fields) => {
  expect(decodeForm(Buffer.from(body, 'latin1'))).toEqual(fields);
});
