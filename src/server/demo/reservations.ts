import { after, HOUR, MINUTE } from '../../shared/dates';
import type { GuestTypeCode } from '../../shared/features/products/enums';
import { reservationInput } from '../../shared/features/reservations/schemas';
import type { ReservationAction } from '../../shared/features/reservations/states';
import { book } from '../features/reservations/book';
import { reservationMachine } from '../features/reservations/machine';
import { runAction } from '../platform/states';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

interface Booking {
  tour: TourOnSale;
  day: number;
  party: GuestTypeCode[];
  bookedAt: Date;
  steps: ReservationAction[];
}

const GUESTS = 'Ayşe Mehmet Anna Lukas Zofia Иван Emma Çağla Oliver Öykü Marek Sofia Li'.split(' ');

const PARTIES: GuestTypeCode[][] = [
  ['ADULT', 'ADULT'],
  ['ADULT', 'ADULT', 'CHILD'],
  ['ADULT'],
  ['ADULT', 'ADULT', 'ADULT', 'ADULT'],
  ['ADULT', 'ADULT', 'CHILD', 'INFANT'],
];

const REASONS: Partial<Record<ReservationAction, string>> = {
  cancel: 'The guest’s flight was changed.',
  reject: 'No guide speaks the requested language on that day.',
};

/** The day on which the balloon is full. */
const SOLD_OUT_DAY = 10;

function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/** The same story on every run: steady sales around today, and one of each other outcome. */
function plan(stage: Stage, tours: TourOnSale[]): Booking[] {
  const bookings: Booking[] = [];
  for (let day = -10; day < SOLD_OUT_DAY; day++) {
    tours.forEach((tour, index) => {
      if (day !== 0 && (day + 12 + index) % 3 !== 0) return;
      const number = bookings.length;
      const booked = stage.at(Math.min(day, 0) - 2 - (number % 9), '09:00');
      bookings.push({
        tour,
        day,
        party: cycle(PARTIES, number),
        bookedAt: after(booked, ((number * 47) % 540) * MINUTE),
        steps: number % 11 === 5 ? ['confirm', 'cancel'] : ['confirm'],
      });
    });
  }

  const balloon = cycle(tours, 0);
  for (let index = 0; index < balloon.quota.capacity / 4; index++) {
    const party: GuestTypeCode[] = ['ADULT', 'ADULT', 'ADULT', 'ADULT'];
    const bookedAt = stage.at(-6 + index, '13:10');
    bookings.push({ tour: balloon, day: SOLD_OUT_DAY, party, bookedAt, steps: ['confirm'] });
  }

  const recent: [minutesAgo: number, steps: ReservationAction[]][] = [
    [300, ['request', 'reject']],
    [180, ['request']],
    [90, []],
    [2, []],
  ];
  recent.forEach(([minutesAgo, steps], index) => {
    const bookedAt = after(stage.now, -minutesAgo * MINUTE);
    const party = cycle(PARTIES, index);
    bookings.push({ tour: cycle(tours, index + 1), day: 12 + index, party, bookedAt, steps });
  });
  return bookings.sort((a, b) => a.bookedAt.getTime() - b.bookedAt.getTime());
}

export async function seedReservations(
  stage: Stage,
  cast: Cast,
  tours: TourOnSale[],
): Promise<void> {
  for (const [number, { tour, day, party, bookedAt, steps }] of plan(stage, tours).entries()) {
    const staff = tour.owner === 'supplier' && number % 4 === 0 ? cast.sales : cast[tour.owner];
    const input = reservationInput.parse({
      packageId: cycle(tour.primaryIds, number),
      ...(tour.rules?.questions && { hotel: 'Demo Cave Hotel', flight: `XX${2000 + number}` }),
      date: stage.day(day),
      time: cycle(tour.quota.startTimes ?? [null], number),
      guests: party
        .filter((type) => tour.guestTypes.some((offered) => offered.type === type))
        .map((type) => ({
          type,
          nationality: tour.basics?.citizenDiscount && cycle(['TR', 'DE'], number),
        })),
      contact: { name: `${cycle(GUESTS, number)} Demo`, email: `guest${number + 1}@demo.test` },
    });
    const id = await stage.as(staff, bookedAt).transaction((tx) => book(tx, 'DESK', input));

    for (const [index, action] of steps.entries()) {
      await stage
        .as(staff, after(bookedAt, MINUTE + index * 2 * HOUR))
        .transaction((tx) =>
          runAction(tx, reservationMachine, id, action, { reason: REASONS[action] }),
        );
    }
  }
}
