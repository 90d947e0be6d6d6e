import jsQR from 'jsqr';
import { extractImages } from 'unpdf';
import { book } from '../../src/server/domains/booking/reservations/book';
import { createPartner } from '../../src/server/domains/channels/partners/partners';
import { readProduct } from '../../src/server/domains/offer/products/record';
import { connections } from '../../src/server/schema/partners';
import { reservationInput } from '../../src/shared/booking/reservations/schemas';
import { LOCALES } from '../../src/shared/language';
import { payOnline } from './cards';
import { addTour, booking, party, priceInput } from './tours';

export const POLICY = [
  { hoursBefore: 72, refund: 10_000 },
  { hoursBefore: 24, refund: 5000 },
];

export async function editSection(supplier, { id }, section, fields) {
  const { version } = await supplier.get(`/products/${id}`);
  return supplier.put(`/products/${id}/${section}`, { ...fields, version });
}

/** A tour under the journeys' cancellation policy, shown on the marketplace. The supplier has accepted its terms. */
export async function addListedTour(supplier, admin, options?) {
  const tour = await addTour(supplier, options);
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY });
  const listing = await supplier.post('/listings', { productId: tour.id });
  for (const action of ['approve', 'show']) await admin.post(`/listings/${listing.id}/${action}`);
  return { ...tour, listingId: listing.id };
}

let partnerCount = 0;

async function connectAtListPrice(tx, tour) {
  const code = `DIRECT${++partnerCount}`;
  const { id } = await createPartner(tx, { name: code, code, note: null, active: true });
  const { organizationId } = await readProduct(tx, tour.id);
  const [connection] = await tx.db
    .insert(connections)
    .values({
      ...{ organizationId, partnerId: id, commissionRate: 0, netPrices: [] },
      ...{ requestsPerMinute: 60, createdAt: tx.now, updatedAt: tx.now },
    })
    .returning();
  return connection;
}

/** Books through the use case, past a channel's own front door and its limits. */
export function bookOn(kervan, channel, tour, fields?) {
  return kervan.system.transaction(async (tx) => {
    const connection = channel === 'PARTNER' ? await connectAtListPrice(tx, tour) : undefined;
    const input = reservationInput.parse(booking(tour, { confirm: true, ...fields }));
    return (await book(tx, { channel, connection }, input)).id;
  });
}

/** The sum of each account that is not zero. */
export async function ledgerOf(client, id, month?) {
  const sums = {};
  for (const line of (await client.get(`/reservations/${id}/ledger`)).items) {
    if ((month ?? line.month) === line.month)
      sums[line.account] = (sums[line.account] ?? 0) + line.amount;
  }
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
}

/** A reservation's guests, as a change would send them back. */
export function sameGuests({ guests }) {
  return guests.map(({ pricedAs, needsIdCheck, attendance, attendanceAt, ...guest }) => guest);
}

/** What a scanner reads from the picture in the voucher's PDF. */
export async function scanVoucherOf(client, { id }) {
  const [{ data, width, height, channels }] = await extractImages(
    new Uint8Array(await client.get(`/reservations/${id}/voucher`)),
    1,
  );
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) =>
    index % 4 === 3 ? 255 : data[(index >> 2) * channels],
  );
  return jsQR(pixels, width, height).data;
}

/** Journey 8's 12 June: 21 reservations with 52 guests, and 14 seats on the next day. */
export async function addStormyDay(kervan, admin, supplier, bank) {
  const tour = await addListedTour(supplier, admin, { quota: { capacity: 60 } });
  const next = { startDate: '2027-06-13', endDate: '2027-06-13', priority: 10 };
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 22_000 }, { name: 'Sunday', ...next }),
  );
  await supplier.post(`/products/${tour.id}/departure-changes`, {
    change: 'SET_CAPACITY',
    capacity: 14,
    from: next.startDate,
    to: next.endDate,
  });

  const parties = {
    WEBSITE: [2, 2, 2, 2, 3, 3, 2, 2, 3, 3],
    MARKETPLACE: [2, 2, 2, 3, 3],
    DESK: [2, 2, 3, 3],
    PARTNER: [3, 3],
  };
  const ids = [];
  for (const [channel, sizes] of Object.entries(parties)) {
    for (const size of sizes) {
      const contact = {
        name: `Guest ${ids.length + 1}`,
        email: `guest${ids.length + 1}@example.test`,
      };
      const id = await bookOn(kervan, channel, tour, {
        date: '2027-06-12',
        guests: party({ ADULT: size }),
        contact,
        locale: LOCALES[ids.length % 5],
      });
      if (channel === 'WEBSITE' || channel === 'MARKETPLACE')
        await payOnline(kervan, bank, supplier, id);
      ids.push(id);
      kervan.clock.advance(1000);
    }
  }
  return { tour, ids, departures: [{ productId: tour.id, date: '2027-06-12', time: '06:00' }] };
}
