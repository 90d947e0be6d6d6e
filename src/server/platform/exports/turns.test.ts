import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ExportTurns } from './turns';

test('an export waits for one export of each other group, however many they have asked for', async () => {
  const turns = new ExportTurns(1);
  const order = [];
  const ask = (group, member) =>
    turns.run({ group, member }, async () => {
      order.push(member);
      await setImmediate();
      if (member === 'applicant 1') throw new Error('This one fails');
    });

  await Promise.allSettled([
    ...['busy', 'busy', 'busy'].map((name) => ask(name, name)),
    ...[1, 1, 2, 3].map((number) => ask('applicants', `applicant ${number}`)),
    ask('quiet', 'quiet'),
  ]);
  expect(order).toEqual([
    'busy',
    'applicant 1',
    'quiet',
    'busy',
    'applicant 2',
    'busy',
    'applicant 3',
    'applicant 1',
  ]);
});
