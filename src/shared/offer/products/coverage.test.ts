import { expect, test } from 'vitest';
import { coverage } from './coverage';

test('a range is cut into gaps, covered days and overlaps', () => {
  const days = (first, last) => ({ startDate: `2027-05-${first}`, endDate: `2027-05-${last}` });
  expect(
    coverage(
      [days('03', '10'), days('11', '15'), days('15', '18'), days('20', '31')],
      days('01', '25'),
    ),
  ).toEqual([
    { ...days('01', '02'), count: 0 },
    { ...days('03', '14'), count: 1 },
    { ...days('15', '15'), count: 2 },
    { ...days('16', '18'), count: 1 },
    { ...days('19', '19'), count: 0 },
    { ...days('20', '25'), count: 1 },
  ]);
});
