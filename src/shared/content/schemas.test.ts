import { expect, test } from 'vitest';
import { validate } from '../validation';
import { valueSchema } from './schemas';

const schema = valueSchema({ name: 'body', kind: 'richText', max: 100 });

test.each([
  ['the most text, with markup', '<p>ab</p>'.repeat(20) + 'c'.repeat(20), []],
  ['one character too many', `<p>${'a'.repeat(101)}</p>`, ['too_long']],
  ['far too much text', '<p>a&amp;'.repeat(5000), ['too_long']],
  ['little text in too much markup', `${'<u></u>'.repeat(100)}a`, ['too_much_markup']],
])('rich text with %s', (_, html, codes) => {
  const { findings = [] } = validate(schema, html);
  expect(findings.map(({ message }) => message.code)).toEqual(codes);
});
