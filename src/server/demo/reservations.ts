import { after, HOUR, MINUTE } from '../../shared/dates';
import { DESK_METHODS } from '../../shared/accounting/ledger/schemas';
import type { GuestTypeCode } from '../../shared/offer/products/enums';
import { balanceOf } from '../../shared/booking/reservations/balance';
import { reservationInput, type ReservationInput } from '../../shared/booking/reservations/schemas';
import type { ReservationAction } from '../../shared/booking/reservations/states';
import { willTravel } from '../../shared/booking/reservations/will-travel';
import { groupedBy } from '../../shared/grouped-by';
import type { Locale } from '../../shared/language';
import { shareOf } from '../../shared/money';
import { markAttendance } from '../domains/operations/manifest/check-in';
import { book } from '../domains/booking/reservations/book';
import { completeReservation } from '../domains/booking/reservations/complete';
import { reservationMachine } from '../domains/booking/reservations/machine';
import { recordPayment, recordRefund } from '../domains/booking/reservations/payments';
import { findReservation } from '../domains/booking/reservations/record';
import { sendRefunds } from '../domains/payments/transactions/due-cards';
import { checkCharges } from '../domains/payments/transactions/due-cards';
import type { Transaction } from '../platform/context';
import { runAction } from '../platform/states';
import { standingOn } from '../domains/operations/departure-cancellations/preview';
import { runCancellations } from '../domains/operations/departure-cancellations/run';
import { startCancellation } from '../domains/operations/departure-cancellations/start';
import type { Catalogue } from './catalogue';
import { payByCard } from './money';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

interface Booking {
  tour: TourOnSale;
  day: number;
  party: GuestTypeCode[];
  bookedAt: Date;
  steps: ReservationAction[];
  isOnline?: boolean;
}

const GUESTS: [name: string, locale: Locale][] = [
  ['Ayşe', 'TR'],
  ['Mehmet', 'TR'],
  ['Anna', 'DE'],
  ['Lukas', 'DE'],
  ['Zofia', 'PL'],
  ['Иван', 'RU'],
  ['Emma', 'EN'],
  ['Çağla', 'TR'],
  ['Oliver', 'EN'],
  ['Öykü', 'TR'],
  ['Marek', 'PL'],
  ['Sofia', 'EN'],
  ['Li', 'EN'],
];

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

/** The day on which the balloon is full, and the one on which it did not fly. */
export const SOLD_OUT_DAY = 10;
const WINDY_DAY = -4;

const WEEKS_AROUND = 3;

function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/**
 * Puts some of the bookings on the marketplace, and spreads each line of business over the days that
 * the dashboard compares. No booking is made later than planned.
 */
function spreadSales(stage: Stage, bookings: Booking[]): void {
  const bringForward = (booking: Booking, to: Date): void => {
    if (to < booking.bookedAt) booking.bookedAt = to;
  };
  // The marketplace's sales in the closed statements fall in the earlier 30 days. Its later sales
  // earn the platform about as much, so they all go in the last 30.
  const laterOnline = bookings.filter(
    ({ isOnline, tour }, number) => !isOnline && number % 4 === 2 && tour.review?.includes('show'),
  );
  const lines = groupedBy(
    bookings.filter((booking) => !laterOnline.includes(booking)),
    ({ tour, isOnline }) => (isOnline ? 'online' : `${tour.owner} ${tour.currency === 'TRY'}`),
  );
  for (const line of lines.values())
    line.forEach((booking, index) => bringForward(booking, stage.soldAt(index, line.length)));
  laterOnline.forEach((booking, index) => {
    booking.isOnline = true;
    bringForward(booking, stage.at(-28 + Math.floor((24 * index) / laterOnline.length), '11:20'));
  });
}

/** The same story on every run: steady sales around today, and one of each other outcome. */
function plan(stage: Stage, tours: TourOnSale[]): Booking[] {
  const bookings: Booking[] = [];
  const add = (tour: TourOnSale, day: number, party = cycle(PARTIES, bookings.length)): void => {
    const number = bookings.length;
    const booked = stage.at(Math.min(day, 0) - 2 - (number % 9), '09:00');
    const isCancelled = number % 11 === 5 && ![0, SOLD_OUT_DAY, WINDY_DAY].includes(day);
    bookings.push({
      tour,
      day,
      party,
      bookedAt: after(booked, ((number * 47) % 540) * MINUTE),
      steps: isCancelled ? ['confirm', 'cancel'] : ['confirm'],
    });
  };

  const balloon = cycle(tours, 0);
  for (let day = -7 * WEEKS_AROUND; day <= 7 * WEEKS_AROUND; day++) {
    tours.forEach((tour, index) => {
      const isFree = tour !== balloon || day !== SOLD_OUT_DAY;
      if (day === 0 || (isFree && (day + 49 + index * 3) % 7 === 0)) add(tour, day);
    });
  }
  for (const day of [WINDY_DAY, WINDY_DAY, WINDY_DAY, 0, 0, 0, 1, 1]) add(balloon, day);
  for (let index = 0; index < balloon.quota.capacity / 4; index++)
    add(balloon, SOLD_OUT_DAY, ['ADULT', 'ADULT', 'ADULT', 'ADULT']);

  // Marketplace sales of weeks ago, from which the closed statements are made.
  for (const day of [-39, -38, -37, -36, -35])
    bookings.push({
      tour: cycle(tours, day % 2 === 0 ? 0 : 3),
      day,
      party: cycle(PARTIES, -day),
      bookedAt: stage.at(-41, `1${day + 40}:00`),
      steps: ['confirm'],
      isOnline: true,
    });
  bookings.sort((a, b) => a.bookedAt.getTime() - b.bookedAt.getTime());
  spreadSales(stage, bookings);

  const recent: [minutesAgo: number, steps: ReservationAction[]][] = [
    [300, ['request', 'reject']],
    [180, ['request']],
    [90, []],
    [2, []],
  ];
  recent.forEach(([minutesAgo, steps], index) => {
    bookings.push({
      tour: cycle(tours, index + 1),
      day: 12 + index,
      party: cycle(PARTIES, index),
      bookedAt: after(stage.now, -minutesAgo * MINUTE),
      steps,
    });
  });
  return bookings;
}

function inputOf(
  stage: Stage,
  { place }: Catalogue,
  { tour, day, party }: Pick<Booking, 'tour' | 'day' | 'party'>,
  number: number,
): ReservationInput {
  const [name, locale] = cycle(GUESTS, number);
  const points = [...Object.keys(tour.pickUpAt ?? {}), tour.meetAt];
  const point = cycle(points, number);
  return reservationInput.parse({
    packageId: cycle(tour.primaryIds, number),
    ...(tour.rules?.questions && {
      hotel: 'Demo Cave Hotel',
      flight: day === 0 ? null : `XX${2000 + number}`,
      answerLater: true,
    }),
    date: stage.day(day),
    time: cycle(tour.quota.startTimes ?? tour.minutes ?? [null], number),
    pickUpPlaceId: point && place(point),
    guests: party
      .filter((type) => tour.guestTypes.some((offered) => offered.type === type))
      .map((type, index) => ({
        type,
        name: index === 0 ? `${name} Demo` : null,
        nationality: tour.basics?.citizenDiscount && cycle(['TR', 'DE'], number + index),
      })),
    locale,
    contact: { name: `${name} Demo`, email: `guest${number + 1}@demo.test` },
    note: number % 9 === 4 ? 'Celebrating a birthday.' : null,
  });
}

/** Most pay when they book, some a deposit, and the rest on the day. */
async function pay(tx: Transaction, id: string, share: number, number: number): Promise<void> {
  const amount = shareOf(balanceOf(await findReservation(tx, id)), share);
  if (amount > 0)
    await recordPayment(tx, id, {
      method: cycle(DESK_METHODS, number),
      collector: 'SUPPLIER',
      amount,
      reference: null,
    });
}

async function callOffWindyDay(
  stage: Stage,
  { supplier }: Cast,
  { productId, quota }: TourOnSale,
): Promise<void> {
  const time = quota.startTimes?.[0] ?? null;
  const departures = [{ productId, date: stage.day(WINDY_DAY), time }];
  const evening = stage.as(supplier, stage.at(WINDY_DAY - 1, '19:00'));
  await evening.transaction(async (tx) => {
    const standing = await standingOn(tx, departures);
    const choice = {
      reservationIds: standing
        .filter(({ channel }) => channel === 'MARKETPLACE')
        .map(({ id }) => id),
      days: [6, 7, 8].map((day) => stage.day(day)),
      deadline: stage.at(5, '18:00').toISOString(),
    };
    const moves = standing
      .slice(0, 1)
      .map(({ id }) => ({ reservationId: id, date: stage.day(2), time }));
    await startCancellation(tx, { departures, cause: 'WEATHER', message: null, moves, choice });
  });
  await runCancellations.run(evening, null, { isLast: false });
}

/** What only a manager may take: a group's option, and guests who came as the tour was leaving. */
async function addOptionAndWalkUp(
  stage: Stage,
  cast: Cast,
  catalogue: Catalogue,
  tour: TourOnSale,
): Promise<void> {
  const manager = cast[tour.owner];
  const group = { tour, day: 25, party: Array<GuestTypeCode>(14).fill('ADULT') };
  await stage.as(manager, stage.at(-1, '11:00')).transaction((tx) =>
    book(
      tx,
      { channel: 'DESK' },
      {
        ...inputOf(stage, catalogue, group, 0),
        contact: { name: 'Demo Hiking Club', email: 'club@demo.test', phone: null },
        optionUntil: stage.at(6, '17:00').toISOString(),
      },
    ),
  );
  await stage.as(manager, stage.at(-1, '19:00')).transaction(async (tx) => {
    const { id } = await book(
      tx,
      { channel: 'DESK' },
      {
        ...inputOf(stage, catalogue, { tour, day: -1, party: cycle(PARTIES, 0) }, 6),
        contact: { name: 'Emma Demo', email: null, phone: null },
        walkUp: { reason: 'They came as it was leaving, and paid the guide.' },
      },
    );
    await markAttendance(tx, id, { attendance: 'CHECKED_IN' });
    await pay(tx, id, 10_000, 0);
  });
}

/** Gives a tenth of what was paid back, so that the demo shows an adjustment. */
async function refundAsGoodwill(tx: Transaction, id: string): Promise<void> {
  const amount = Math.round((await findReservation(tx, id)).received / 10);
  if (amount === 0) return;
  await recordRefund(tx, id, {
    method: 'CASH',
    collector: 'SUPPLIER',
    amount,
    reference: null,
    lowersPrice: true,
  });
}

export async function seedReservations(
  stage: Stage,
  cast: Cast,
  catalogue: Catalogue,
  tours: TourOnSale[],
): Promise<void> {
  const past: { id: string; booking: Booking }[] = [];
  for (const [number, booking] of plan(stage, tours).entries()) {
    const { tour, day, bookedAt, steps } = booking;
    const staff = tour.owner === 'supplier' && number % 4 === 0 ? cast.sales : cast[tour.owner];
    const channel = booking.isOnline ? 'MARKETPLACE' : 'DESK';
    const held = await stage
      .as(staff, bookedAt)
      .transaction((tx) => book(tx, { channel }, inputOf(stage, catalogue, booking, number)));
    const { id } = held;

    for (const [index, action] of steps.entries()) {
      await stage.as(staff, after(bookedAt, MINUTE + index * 2 * HOUR)).transaction(async (tx) => {
        if (action === 'confirm') await completeReservation(tx, held);
        // Staff answer a request at once, and take every other step themselves.
        if (action !== 'confirm' || tour.rules?.confirmation === 'ON_REQUEST')
          await runAction(tx, reservationMachine, id, action, { reason: REASONS[action] });
        if (action === 'confirm' && channel === 'DESK')
          await pay(tx, id, cycle([10_000, 0, 3000], number), number);
        if (action === 'confirm' && channel === 'DESK' && number % 24 === 3)
          await refundAsGoodwill(tx, id);
        const due = action === 'cancel' && day < 0 ? -balanceOf(await findReservation(tx, id)) : 0;
        if (due > 0)
          await recordRefund(tx, id, {
            method: 'TRANSFER',
            collector: 'SUPPLIER',
            amount: due,
            reference: null,
            lowersPrice: false,
          });
      });
      if (action !== 'confirm' || channel === 'DESK') continue;
      if (number % 3 === 0)
        await payByCard(stage, after(bookedAt, 2 * MINUTE), id, { isApproved: false });
      await payByCard(stage, after(bookedAt, 4 * MINUTE), id, { inInstalments: number % 3 === 1 });
    }
    if (day < 0) past.push({ id, booking });
  }

  await addOptionAndWalkUp(stage, cast, catalogue, cycle(tours, 1));
  await callOffWindyDay(stage, cast, cycle(tours, 0));
  await sendRefunds.run(stage.as(cast.admin, stage.at(-1)), null, { isLast: false });
  await checkCharges.run(stage.as(cast.admin, stage.now), null, { isLast: false });
  for (const [number, { id, booking }] of past.entries()) {
    await stage
      .as(cast[booking.tour.owner], stage.at(booking.day, '19:00'))
      .transaction(async (tx) => {
        const row = await findReservation(tx, id);
        if (!willTravel(row) || row.date !== stage.day(booking.day)) return;
        await markAttendance(tx, id, { attendance: number % 10 === 7 ? 'NO_SHOW' : 'CHECKED_IN' });
        if (number % 10 !== 7) await pay(tx, id, 10_000, 0);
      });
  }
}
