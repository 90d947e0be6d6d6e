import { describe, expect, test } from 'vitest';
import { addPlace } from '../../../../../tests/support/catalogue';
import { editSection } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { addTransfer } from '../../../../../tests/support/transfers';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { quota: { capacity: 500 } });
const { organizationId } = supplier;

const book = (contact, fields?) =>
  supplier.post('/reservations', booking(tour, { contact, ...fields }));
const suggested = async (q, by = 'name', client = supplier) =>
  (await client.get('/returning-guests', { organizationId, by, q })).items;
const names = async (...asked) => (await suggested(...asked)).map(({ name }) => name);

describe('returning guests', async () => {
  const phone = { dialCode: '+90', number: '5321112233' };
  await book({ name: 'IŞIL YILMAZ', phone });
  const latest = await book(
    { name: 'Işıl Yılmaz', email: 'isil@example.test', phone },
    { locale: 'TR' },
  );
  await book({ name: 'Li Wei' }, { guests: [{ type: 'ADULT', name: 'Can Yılmaz' }] });

  test('a guest is found once, by any part of the name, the phone or the e-mail', async () => {
    for (const asked of [['yilm'], ['yıl is'], ['0532 111', 'phone'], ['ISIL@ex', 'email']])
      expect(await suggested(...asked)).toEqual([
        { ...latest.contact, id: latest.id, locale: 'TR', date: '2027-05-14' },
      ]);
  });

  test('too little, a wildcard, or another field’s text finds nobody', async () => {
    for (const asked of [['li'], ['%%%'], ['yil%z'], ['example'], ['yilmaz', 'phone']])
      expect(await names(...asked)).toEqual([]);
  });

  test('a guest is suggested to their own supplier alone, also when an admin is at the desk', async () => {
    const other = await addSupplier(kervan, admin);
    await other.post(
      '/reservations',
      booking(await addTour(other), { contact: { name: 'Ece Yılmaz' } }),
    );
    expect([await names('yilmaz'), await names('yilmaz', 'name', admin)]).toEqual([
      ['Işıl Yılmaz'],
      ['Işıl Yılmaz'],
    ]);
    expect(await names('yilmaz', 'name', other)).toEqual([]);
  });

  test('an erased guest is not suggested', async () => {
    const email = 'gone@example.test';
    const { id } = await book({ name: 'Zofia Nowak', email });
    await supplier.post(`/reservations/${id}/cancel`);
    expect(await names('nowak')).toEqual(['Zofia Nowak']);
    await supplier.post('/personal-data/erase', { email });
    expect([await names('nowak'), await names('gone@', 'email')]).toEqual([[], []]);
  });
});

describe('the return trip', async () => {
  const place = (name) => addPlace(supplier, { content: { EN: { name } } });
  const [airport, town, port] = [await place('Airport'), await place('Town'), await place('Port')];
  const backFrom = async (product, fields?) => {
    const { id } = await supplier.post(
      '/reservations',
      booking(product, { time: '12:00', ...fields }),
    );
    return (await supplier.get(`/reservations/${id}/return-trip`)).trip;
  };
  async function addRoute(from, to) {
    const transfer = await addTransfer(supplier);
    await editSection(supplier, transfer, 'booking-rules', { questions: ['FLIGHT'] });
    await editSection(supplier, transfer, 'points', {
      transferType: 'MEETING_POINT',
      meetingPoints: [{ placeId: from.id }],
      endPlaceId: to?.id,
    });
    return transfer;
  }
  const flown = { flight: 'TK2010', hotel: 'Cave Hotel' };

  test('a tour has none', async () => {
    expect(await backFrom(tour, { time: '06:00' })).toBeNull();
  });

  test('it is the transfer that runs the other way, or failing that the same one', async () => {
    const outward = await addRoute(airport, town);
    await addRoute(town, port);
    const reversed = { from: 'Town', to: 'Airport' };
    expect(await backFrom(outward, flown)).toEqual({
      ...reversed,
      productId: outward.id,
      pickUpPlaceId: null,
    });
    const back = await addRoute(town, airport);
    expect(await backFrom(outward, flown)).toEqual({
      ...reversed,
      productId: back.id,
      pickUpPlaceId: town.id,
    });
  });

  test('a transfer with no end is returned from the guest’s hotel', async () => {
    expect(await backFrom(await addRoute(airport), flown)).toMatchObject({
      from: 'Cave Hotel',
      to: 'Airport',
    });
  });
});
