import { expect, test } from 'vitest';
import { accountTestText, ministryErrorText } from './ministry-errors';

test.each([
  ['HTTP 401', 'tr', 'Giriş bilgileri reddedildi (HTTP 401)'],
  ['HTTP 502', 'en', 'The Ministry’s system failed (HTTP 502)'],
  ['EBADREPLY', 'en', 'The answer could not be read (EBADREPLY)'],
  ['Şoförün SRC belgesi bulunamadı', 'en', 'Şoförün SRC belgesi bulunamadı'],
])('%s is worded in %s', (error, language, text) => {
  expect(ministryErrorText(error, language)).toBe(text);
});

test('a carrier’s name is not taken for the network’s error', () => {
  expect(accountTestText({ outcome: 'ACCEPTED', answer: 'EGETUR' }, 'en')).toBe('EGETUR');
  expect(accountTestText({ outcome: 'NO_ANSWER', answer: 'ENOTFOUND' }, 'en')).toBe(
    'The address could not be reached (ENOTFOUND)',
  );
});
