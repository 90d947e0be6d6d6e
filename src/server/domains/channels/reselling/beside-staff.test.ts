import { extractText } from 'unpdf';
import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { ledgerOf, sameGuests } from '../../../../../tests/support/desk';
import { getYourGuideOf, GYG_GUEST, gygOrder } from '../../../../../tests/support/getyourguide';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { connectGetYourGuide, connectViator } from '../../../../../tests/support/resellers';
import { addFlight } from '../../../../../tests/support/runs';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { viatorBooking, viatorOf } from '../../../../../tests/support/viator';
import { MINUTE } from '../../../../shared/dates';

/** A reseller and the supplier's staff work on one booking. */

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const connection = await connectViator(admin, supplier);
const viator = viatorOf(kervan, connection);
const ofGyg = await connectGetYourGuide(admin, supplier);
const gyg = getYourGuideOf(kervan, ofGyg);
const tour = await addFlight(supplier, { quota: {} });
beforeEach(() => kervan.clock.set(START));

async function reservationOf({ SupplierConfirmationNumber, bookingReference }) {
  const q = SupplierConfirmationNumber ?? bookingReference;
  const [{ id }] = (await supplier.get('/reservations', { q })).items;
  return supplier.get(`/reservations/${id}`);
}

const guestsIn = ({ guests }) => guests.map((each) => [each.name, each.passport, each.weight]);

test('an amendment keeps each guest’s own name and answers, and gives nobody another’s', async () => {
  const order = viatorBooking(tour, {
    bands: ['Adult', 'Adult', 'Adult'],
    PickupPoint: 'Stone House',
  });
  const booked = await viator.v1('booking', order);
  const first = await reservationOf(booked);
  const { version } = await supplier.post(`/reservations/${first.id}/changes`, {
    guests: sameGuests(first).map((guest, index) => ({
      ...guest,
      name: guest.name.replace('Haddad', 'Al-Haddad'),
      ...{ passport: `P0000${index}`, weight: 60 + index },
    })),
  });
  await supplier.put(`/reservations/${first.id}`, {
    ...{ contact: { name: 'Noor Al-Haddad' }, pickUpPlaceId: first.pickUp.place.id },
    ...{ hotel: first.hotel, room: '12', version },
  });
  const { SupplierConfirmationNumber } = booked;
  const amend = async (fields) =>
    reservationOf(
      await viator.v1('booking-amendment', { ...order, SupplierConfirmationNumber, ...fields }),
    );
  const [noor, , lina] = order.Traveller;
  const lead = ['Noor Al-Haddad', 'P00000', 60];

  const fewer = await amend({ Traveller: [noor, lina], PickupPoint: 'Stone House Hotel' });
  expect(guestsIn(fewer)).toEqual([lead, ['Lina Al-Haddad', 'P00002', 62]]);
  expect(fewer.room).toBe('12');

  const Traveller = [noor, { ...lina, GivenName: 'Zoe' }];
  const swapped = await amend({ Traveller, PickupPoint: 'Riverside' });
  expect(guestsIn(swapped)).toEqual([lead, ['Zoe Haddad', null, null]]);
  expect(swapped).toMatchObject({ room: null, pickUp: { place: { name: 'Riverside' } } });

  const { SupplierProductCode, TourOptions } = viatorBooking(await addTour(supplier));
  for (let round = 0; round < 2; round++) {
    const moved = await amend({
      Traveller,
      PickupPoint: 'Riverside',
      SupplierProductCode,
      TourOptions,
    });
    expect(guestsIn(moved)).toEqual(guestsIn(swapped));
    expect(moved).toMatchObject({
      ...{ product: { id: SupplierProductCode }, status: 'CONFIRMED' },
      ...{ name: 'Noor Al-Haddad', hotel: 'Riverside', pickUp: null },
    });
  }
});

test('staff are told to report a change, and the supplier’s policy is neither charged nor printed', async () => {
  const resold = await reservationOf(await viator.v1('booking', viatorBooking(tour)));
  const own = await supplier.post('/reservations', booking(tour, { confirm: true }));
  expect([resold.resellerToTell, own.resellerToTell]).toEqual([connection.partner.name, null]);
  const voucherOf = async ({ id }) =>
    (await extractText(new Uint8Array(await supplier.get(`/reservations/${id}/voucher`)))).text[0];
  expect(await voucherOf(own)).toContain('refund');
  expect(await voucherOf(resold)).not.toContain('refund');

  kervan.clock.set('2027-05-13T20:00:00Z');
  expect((await supplier.post(`/reservations/${resold.id}/cancel`, {})).charged).toBe(0);
  expect(await ledgerOf(supplier, resold.id)).toEqual({});
});

test('a late repeat of a hold leaves time to pay, and an unreadable traveller loses no other', async () => {
  const order = gygOrder(tour);
  const held = await gyg.post('reserve', order);
  kervan.clock.advance(58 * MINUTE);
  expect(await gyg.post('reserve', order)).toEqual({
    ...held,
    reservationExpiration: '2027-04-05T08:13:00+00:00',
  });
  kervan.clock.advance(14 * MINUTE);
  const travelers = [...GYG_GUEST.travelers, null];
  const booked = await gyg.post('book', { ...order, ...held, ...GYG_GUEST, travelers });
  expect((await reservationOf(booked)).name).toBe('Lena Vogt');
});

test('the log words a refusal in its reader’s language, and the reseller gets it in English', async () => {
  const bookingItems = [{ category: 'SENIOR', count: 1 }];
  const { errorMessage } = await gyg.post('reserve', gygOrder(tour, { bookingItems }));
  const logged = async (language) => {
    const headers = { 'accept-language': language };
    const { body } = await supplier.send('GET', `/connections/${ofGyg.id}/requests`, { headers });
    return body.items[0].error;
  };
  expect(await logged('en')).toBe(`INVALID_TICKET_CATEGORY: ${errorMessage}`);
  expect(await logged('tr')).toMatch(/^INVALID_TICKET_CATEGORY: Bu ürün SENIOR kategorisinde/);
});
