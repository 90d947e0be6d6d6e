import { expect, test } from 'vitest';

const tables = Object.values(import.meta.glob('../../src/shared/*/*/*states.ts', { eager: true }))
  .flatMap(Object.entries)
  .filter(([, value]) => value.actions && value.statuses);

test('the state tables are found', () => {
  expect(tables.map(([name]) => name)).toEqual(
    expect.arrayContaining([
      'organizationStates',
      'productStates',
      'listingStates',
      'reservationStates',
    ]),
  );
});

test.each(tables)(
  'every status of %s can be reached from the first',
  (_name, { statuses, initial, actions }) => {
    const reached = new Set([initial]);
    for (const status of reached) {
      for (const { from, to } of Object.values(actions)) if (from.includes(status)) reached.add(to);
    }
    expect(reached).toEqual(new Set(statuses));
  },
);
