import { expect, test } from 'vitest';
import { deliveryErrorText } from './delivery-errors';

test.each([
  ['HTTP 401', 'en', 'The credentials were refused (HTTP 401)'],
  ['HTTP 503', 'tr', 'Aracının sisteminde hata oluştu (HTTP 503)'],
  ['ECONNREFUSED', 'tr', 'Adrese ulaşılamadı (ECONNREFUSED)'],
  ['VIATOR_URL is not set', 'tr', 'VIATOR_URL ayarlanmamış'],
  ['Words of the reseller’s own', 'tr', 'Words of the reseller’s own'],
])('%s is worded in %s', (error, language, text) => {
  expect(deliveryErrorText(error, language)).toBe(text);
});
