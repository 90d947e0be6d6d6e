import { addTour, ADULT } from './tours';

const CAR = { label: 'Car', groupSize: 4 };
const MINIBUS = { label: 'Minibus', groupSize: 13 };
const NIGHT = { fromTime: '22:00', toTime: '05:59' };

/** Open all day, with 5 vehicles. A car for 4 is €30, and €40 at night. A minibus is €70 and €90. */
export function addTransfer(supplier, { quota, ...options } = {}) {
  return addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    rates: [
      { ...CAR, amount: 3000 },
      { ...MINIBUS, amount: 7000 },
      { ...CAR, ...NIGHT, amount: 4000 },
      { ...MINIBUS, ...NIGHT, amount: 9000 },
    ],
    quota: {
      startTimes: [],
      openingHours: { opens: '00:00', closes: '23:59' },
      strategy: 'PER_UNIT',
      capacity: 5,
      ...quota,
    },
    ...options,
  });
}
