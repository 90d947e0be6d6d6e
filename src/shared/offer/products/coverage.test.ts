import { expect, test } from 'vitest';
import { ALL_WEEKDAYS } from '../../dates';
import { coverage } from './coverage';

const days = (first, last) => ({ startDate: `2027-05-${first}`, endDate: `2027-05-${last}` });
const season = (first, last, fields = {}) => ({
  ...days(first, last),
  weekdays: ALL_WEEKDAYS,
  priority: 0,
  ...fields,
});
const stretch = (first, last, kinds) => ({
  ...days(first, last),
  ...{ covered: [], gap: [], overlap: [] },
  ...kinds,
});
const WORKDAYS = [1, 2, 3, 4, 5];

test('a range is cut into gaps, covered days and overlaps', () => {
  expect(
    coverage(
      [
        season('03', '10'),
        season('11', '15'),
        season('15', '18', { priority: 1 }),
        season('20', '31'),
      ],
      days('01', '25'),
    ),
  ).toEqual([
    stretch('01', '02', { gap: [6, 7] }),
    stretch('03', '14', { covered: ALL_WEEKDAYS }),
    stretch('15', '15', { overlap: [6] }),
    stretch('16', '18', { covered: [1, 2, 7] }),
    stretch('19', '19', { gap: [3] }),
    stretch('20', '25', { covered: [1, 2, 4, 5, 6, 7] }),
  ]);
});

test('Mon–Fri alone leaves the weekends out, and Sat–Sun beside it is no overlap', () => {
  const workdays = season('01', '31', { weekdays: WORKDAYS });
  const weekends = season('15', '31', { weekdays: [6, 7], priority: 1 });
  expect(coverage([workdays, weekends], days('01', '31'))).toEqual([
    stretch('01', '14', { covered: WORKDAYS, gap: [6, 7] }),
    stretch('15', '31', { covered: ALL_WEEKDAYS }),
  ]);
});

test('a morning and an evening contract of equal priority are no overlap', () => {
  expect(coverage([season('01', '31'), season('01', '31')], days('01', '31'))).toEqual([
    stretch('01', '31', { covered: ALL_WEEKDAYS }),
  ]);
});
