import { payOnline } from './cards';
import { bookOn } from './desk';
import { addTour, party, priceInput } from './tours';

export const [STORM, NEXT_DAY, DAY_AFTER] = ['2027-04-06', '2027-04-07', '2027-04-08'];
export const DEADLINE = '2027-04-06T18:00:00+03:00';

export function setCapacity(supplier, tour, date, capacity) {
  const change = { change: 'SET_CAPACITY', capacity, from: date, to: date };
  return supplier.post(`/products/${tour.id}/departure-changes`, change);
}

/** Journey 19's flight: 30 guests who have paid by card, and two dearer days with 10 and 40 seats. */
export async function addFlightOfThirty(kervan, supplier, bank) {
  const tour = await addTour(supplier, { quota: { capacity: 40 } });
  const later = { name: 'Later', startDate: NEXT_DAY, endDate: DAY_AFTER, priority: 10 };
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 25_000 }, later),
  );
  await setCapacity(supplier, tour, NEXT_DAY, 10);
  const ids = [];
  for (const size of [6, 6, 5, 5, 4, 4]) {
    const number = ids.length + 1;
    const id = await bookOn(kervan, 'WEBSITE', tour, {
      date: STORM,
      guests: party({ ADULT: size }),
      contact: { name: `Guest ${number}`, email: `guest${number}@example.test` },
      locale: ['EN', 'EN', 'TR', 'DE', 'RU', 'PL'][ids.length],
    });
    if (bank) await payOnline(kervan, bank, supplier, id);
    ids.push(id);
    kervan.clock.advance(1000);
  }
  return { tour, ids };
}

export async function letGuestsChoose(
  kervan,
  supplier,
  tour,
  reservationIds,
  { date = STORM, ...choice } = {},
) {
  const { id } = await supplier.post('/departure-cancellations', {
    departures: [{ productId: tour.id, date, time: '06:00' }],
    cause: 'WEATHER',
    choice: { reservationIds, days: [NEXT_DAY, DAY_AFTER], deadline: DEADLINE, ...choice },
  });
  await kervan.settled();
  return { id, items: async () => (await supplier.get(`/departure-cancellations/${id}`)).items };
}

export function mailsOf(kervan, id, kind) {
  return kervan.sql(
    `select body from outbox where reservation_id = $1 and kind = $2 and channel = 'EMAIL'`,
    [id, kind],
  );
}

/** The link in a reservation's e-mail, to the English page. */
export async function linkOf(kervan, id, kind = 'reservation_choice') {
  const [{ body }] = await mailsOf(kervan, id, kind);
  return /http\S+\/s\/_\S+/.exec(body)?.[0].replace(/\/\w\w\/trip\//, '/en/trip/');
}

export const offeredOn = ({ html }) =>
  [...html.matchAll(/type="radio"[^>]* value="(\w+)"/g)].map(([, key]) => key);
export const keyOf = (date) => `${date.replaceAll('-', '')}_0600`;
