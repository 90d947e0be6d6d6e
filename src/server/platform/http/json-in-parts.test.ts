import { expect, test } from 'vitest';
import { jsonInParts } from './json-in-parts';

test('at any depth the text is that of JSON.stringify', async () => {
  const item = {
    'a "name"': 'Ürgüp 🎈',
    at: new Date(0),
    left: undefined,
    list: [undefined, {}, []],
  };
  const reply = { absent: undefined, none: null, items: Array.from({ length: 2000 }, () => item) };
  for (const depth of [0, 1, 2, 3, 9])
    expect(String(await jsonInParts(reply, depth))).toBe(JSON.stringify(reply));
});
