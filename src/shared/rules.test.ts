import { expect, test } from 'vitest';
import {
  CHIP_LIMITS,
  maxLength,
  minLength,
  required,
  selected,
  sixDigits,
  validEmail,
} from './rules';

test.each([
  ['required', required, 'x', '  ', 'This field is required'],
  ['selected', selected, 'TR', null, 'Please select'],
  ['minimum 2', minLength(2), 'Öz', 'Ö', 'Must be at least 2 characters'],
  ['minimum 3', minLength(3), 'Ali', '😀😀', 'Must be at least 3 characters'],
  ['minimum 5', minLength(5), 'Ürgüp', 'Kars', 'Must be at least 5 characters'],
  ['minimum 8', minLength(8), '12345678', '1234567', 'Must be at least 8 characters'],
  ['six digits', sixDigits, '012345', '01234a', 'Must be 6 characters, all digits'],
  ['six digits', sixDigits, '999999', '1234567', 'Must be 6 characters, all digits'],
  ['e-mail', validEmail, 'a.b+c@şirket.com.tr', 'a@b', 'Please enter a valid email address.'],
  [
    'a code chip',
    maxLength(CHIP_LIMITS.code),
    'x'.repeat(10),
    'x'.repeat(11),
    'Must be at most 10 characters',
  ],
  [
    'a tag chip',
    maxLength(CHIP_LIMITS.tag),
    'x'.repeat(20),
    'x'.repeat(21),
    'Must be at most 20 characters',
  ],
  [
    'a list chip',
    maxLength(CHIP_LIMITS.listItem),
    'x'.repeat(50),
    'x'.repeat(51),
    'Must be at most 50 characters',
  ],
])('the rule for %s returns true or its message', (_name, rule, good, bad, message) => {
  expect([rule(good), rule(bad)]).toEqual([true, message]);
});

test.each(['ş', '😀'])('a length is counted in characters, of which %s is one', (character) => {
  for (const count of [0, 1, 2, 3, 4, 6, 7, 500_000]) {
    const text = character.repeat(count);
    expect([minLength(0), minLength(3), maxLength(3)].map((rule) => rule(text) === true)).toEqual([
      true,
      count >= 3,
      count <= 3,
    ]);
  }
});

test('a rule speaks Turkish when asked', () => {
  expect(required('', 'tr')).toBe('Bu alan zorunludur');
});
