import { expect, test } from 'vitest';
import { smsSize } from './sms-parts';

test.each([
  ['a'.repeat(160), false, 'GSM_7', 1],
  ['a'.repeat(161), false, 'GSM_7', 2],
  ['ÇöÖüÜ'.repeat(32), false, 'GSM_7', 1],
  [`${'a'.repeat(159)}€`, false, 'GSM_7', 2],
  [`${'a'.repeat(152)}€${'a'.repeat(152)}`, false, 'GSM_7', 3],
  [`${'a'.repeat(153)}ş`, true, 'TURKISH', 1],
  [`${'a'.repeat(154)}ş`, true, 'TURKISH', 2],
  [`${'a'.repeat(153)}ş`, false, 'UCS_2', 3],
  ['Ж'.repeat(70), true, 'UCS_2', 1],
  [`${'ł'.repeat(66)}🎈${'ł'.repeat(66)}`, true, 'UCS_2', 3],
])('text %# has the parts that its encoding gives', (text, turkish, encoding, parts) => {
  expect(smsSize(text, { turkish })).toMatchObject({ encoding, parts });
});
