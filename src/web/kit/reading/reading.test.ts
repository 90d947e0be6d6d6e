import { expect, test } from 'vitest';
import { noteOwnEdit } from '../../api/own-edits';
import { advance, changesBetween, markAsRead } from './baseline';
import { differingPart } from './differing-part';

/** Shows the versions one after another, and gives what is news after the last. */
function newsAfter(id, ...versions) {
  const shown = versions.map(([version, facts, source]) => ({ id, version, facts, source }));
  const { read, latest } = shown.reduce(advance, undefined);
  return changesBetween(read, latest.facts).map(({ field, before, after }) => [
    field,
    before,
    after,
  ]);
}

function write(method, id, version, reply) {
  const request = new Request(`http://kervan.test/api/v1/records/${id}`, { method });
  return noteOwnEdit(request, JSON.stringify({ version }), Response.json(reply));
}

test('however often a record is refetched, it is compared with what was first shown', () => {
  const id = crypto.randomUUID();
  const versions = [
    [1, { rate: 1250 }],
    [2, { rate: 2000 }],
    [3, { rate: 3000 }],
    [3, { rate: 3000 }],
  ];
  expect(newsAfter(id, ...versions)).toEqual([['rate', 1250, 3000]]);
  expect(newsAfter(id, ...versions, [4, { rate: 1250 }])).toEqual([]);
});

test('the user’s own edit is no news, and does not hide someone else’s', async () => {
  const id = crypto.randomUUID();
  await write('PUT', id, 2, { version: 3 });
  const first = [1, { iban: 'A', city: 'Van' }];
  const theirs = [2, { iban: 'B', city: 'Van' }];
  const own = [3, { iban: 'B', city: 'Muş' }];
  expect(newsAfter(id, theirs, own)).toEqual([]);
  expect(newsAfter(id, first, theirs, own)).toEqual([['iban', 'A', 'B']]);
  expect(newsAfter(id, first, own)).toContainEqual(['iban', 'A', 'B']);
  expect(newsAfter(id, [1, { version: 1 }], [2, { version: 2 }], [3, { version: 3 }])).toEqual([
    ['version', 1, 3],
  ]);
});

test('a status action makes no version, so the next one is someone else’s', async () => {
  const id = crypto.randomUUID();
  await write('POST', id, 1, { version: 1 });
  expect(newsAfter(id, [1, { rate: 1 }], [2, { rate: 2 }])).toEqual([['rate', 1, 2]]);
});

test('an own edit of a product covers its listing’s texts, but not its images', async () => {
  const id = crypto.randomUUID();
  await write('PUT', id, 1, { version: 2 });
  const source = (version) => ({ id, version, except: ['images'] });
  expect(
    newsAfter(
      'listing',
      [77, { name: 'A', images: [] }, source(1)],
      [12, { name: 'B', images: ['x'] }, source(2)],
    ),
  ).toEqual([['images', [], ['x']]]);
});

test('a value that was marked as read is no news, and neither is a change of language', () => {
  const id = crypto.randomUUID();
  markAsRead(id, { total: 5 });
  expect(newsAfter(id, [1, { total: 9 }], [2, { total: 5 }])).toEqual([]);
  expect(newsAfter(id, [1, { total: 9 }], [2, { total: 6 }])).toEqual([['total', 9, 6]]);
  expect(newsAfter(id, [1, { category: 'Cruises' }], [1, { category: 'Tekne turları' }])).toEqual(
    [],
  );
});

test.each([
  [
    'Pay within 90 days of travel',
    'Pay within 30 days of travel',
    ['Pay within ', '90 ', 'days of travel'],
  ],
  ['Breakfast', 'Breakfast and wine', ['Breakfast', '', '']],
  ['Breakfast and wine', 'Breakfast', ['Breakfast ', 'and wine', '']],
  ['no no no', 'no no', ['no no ', 'no', '']],
  ['30%', '12.5%', ['', '30%', '']],
])('"%s" beside "%s" marks the words that differ', (text, other, parts) => {
  expect(differingPart(text, other)).toEqual(parts);
});
