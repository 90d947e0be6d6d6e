import { expect, test } from 'vitest';
import { identifiersOf, withoutMentions } from './mentions';

const identifiers = identifiersOf({
  email: 'isil@example.test',
  names: ['Işıl Öztürk', 'Jürgen Weiß', 'Иван Зайцев', 'Can', null],
  phones: ['+905321112233'],
  passports: ['U1234567', '12'],
});

test.each([
  ['Swapped with IŞIL ÖZTÜRK today', 'Swapped with — today'],
  ['EFT OZTURK, ISIL 4471', 'EFT — 4471'],
  ['isil-ozturk.csv', '—.csv'],
  ['Işıl Öztürk’ün eşi'.normalize('NFD'), '—’ün eşi'.normalize('NFD')],
  ['Größe 😀 Jurgen Weiss, иван зайцев!', 'Größe 😀 —, —!'],
  ['Write to <ISIL@example.test>.', 'Write to <—>.'],
  ['+90 532 111 22 33, 0532-111-2233 or 5321112233', '—, — or —'],
  ['Passport u1234567', 'Passport —'],
])('a mention is taken out of “%s”', (text, erased) => {
  expect(withoutMentions(text, identifiers)).toBe(erased);
});

test.each([
  'Can and Işıl came, 12 in all',
  'Işıl Öztürkmen',
  'a.isil@example.test and misil@example.test',
  "o'isil@example.test",
  'isil@example.test.tr',
  'Order 95321112233, U12345678',
])('“%s” is about someone else', (text) => {
  expect(withoutMentions(text, identifiers)).toBe(text);
});
