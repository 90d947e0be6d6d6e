import { linksMailedTo, visitorOf } from './storefront';
import { addTour, booking, party } from './tours';

let count = 0;

export const newAddress = () => `waiting${++count}@example.test`;

/** Confirms a reservation of each size on 14 May. */
export async function fill(supplier, tour, sizes) {
  const sold = [];
  for (const ADULT of sizes)
    sold.push(
      await supplier.post(
        '/reservations',
        booking(tour, { guests: party({ ADULT }), confirm: true }),
      ),
    );
  return { ...tour, sold };
}

/** A tour whose 14 May is sold out, to parties of these sizes. */
export async function addFullTour(supplier, sizes = [2, 2], options = {}) {
  const capacity = sizes.reduce((sum, size) => sum + size);
  return fill(supplier, await addTour(supplier, { quota: { capacity }, ...options }), sizes);
}

export function formOf(site, tour, language = 'en') {
  return `${site.url}/${language}/waiting-list/${tour.id}?package=${tour.packageId}&date=2027-05-14`;
}

/** Sends the form for two adults, unless `fields` say otherwise. */
export function askToWait(visitor, site, tour, fields = {}) {
  const form = { time: '06:00', ADULT: 2, name: 'Wanda Wait', email: newAddress(), ...fields };
  return visitor.post(formOf(site, tour), form);
}

/** Asks, and confirms by the mailed link. `page` opens that link again. */
export async function joinList(kervan, mailbox, site, tour, fields = {}, network = {}) {
  const { email = newAddress() } = fields;
  const visitor = visitorOf(kervan, network);
  await askToWait(visitor, site, tour, { ...fields, email });
  const link = (await linksMailedTo(kervan, mailbox, email, 'waiting')).at(-1);
  const page = () => visitor.open(link);
  const reply = await (await page()).submit('confirm');
  await kervan.settled();
  return { email, link, page, reply, visitor };
}
