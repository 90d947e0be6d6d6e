import { expect, test } from 'vitest';
import { idsNamedBy, slugKey, slugPath } from './slugs';

const ID = '0000a1b2-c3d4-4e5f-8a6b-7c8d9e0f1a2b';

test.each([
  ['Kapadokya’da IŞIKLI gün doğumu', 'TR', 'kapadokyada-isikli-gun-dogumu-'],
  ['Große Fahrt über Göreme', 'DE', 'grosse-fahrt-ueber-goereme-'],
  ['Полёт на шаре', 'RU', 'polyot-na-share-'],
  ['Wschód słońca / łódź?', 'PL', 'wschod-slonca-lodz-'],
  ['🎈 気球', 'EN', ''],
  ['balloon '.repeat(30), 'EN', 'balloon-'.repeat(8)],
])('“%s” gives a plain address', (title, locale, words) => {
  expect(slugPath('products', ID, title, locale)).toBe(`/products/${words}${slugKey(ID)}`);
});

test.each([ID, 'ffffffff-ffff-4fff-bfff-ffffffffffff'])('the key leads back to %s', (id) => {
  for (const name of [slugKey(id), `any-words-${slugKey(id)}`, id.toUpperCase()]) {
    const { first, last } = idsNamedBy(name);
    expect([first <= id, id <= last, first.slice(0, 13)]).toEqual([true, true, last.slice(0, 13)]);
  }
});

test.each(['', 'balloon', 'tour-zzzzzzzzzz', `x${slugKey(ID)}`])('“%s” names nothing', (name) => {
  expect(idsNamedBy(name)).toBeUndefined();
});
