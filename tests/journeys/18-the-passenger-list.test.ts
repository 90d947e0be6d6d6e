import { expect, test } from 'vitest';
import { askForDetails } from '../../src/server/domains/operations/uetds/ask-guests';
import { MINUTE } from '../../src/shared/dates';
import { addAdmin } from '../support/people';
import { visitorOf } from '../support/storefront';
import {
  addBus,
  addCarrier,
  addParty,
  addRide,
  detailsLinkSentTo,
  editRide,
  fileNow,
  filingOf,
  formFields,
  publishAndFile,
  traveller,
} from '../support/uetds';
import { useUetds } from '../support/use-uetds';
import { useKervan } from '../support/use-kervan';

const ministry = await useUetds();
const kervan = await useKervan({ settings: ministry.settings });

const DATE = '2027-04-06';

test('a run of 14 is filed once, and kept in step', async () => {
  const carrier = await addCarrier(kervan, await addAdmin(kervan));
  const family = (surname, ...names) => names.map((name) => traveller(`${name} ${surname}`));
  const lacking = (name) => traveller(name, { passport: null });
  const parties = [
    await addParty(carrier, DATE, family('Müller', 'Hans', 'Greta', 'Jonas', 'Lena', 'Paul')),
    await addParty(carrier, DATE, [
      ...family('Nowak', 'Piotr', 'Ewa', 'Michał'),
      lacking('Zofia Nowak'),
    ]),
    await addParty(carrier, DATE, [
      ...family('Smith', 'John', 'Mary', 'Tom', 'Kate'),
      lacking('Oliver Smith'),
    ]),
  ];
  const ride = await addRide(carrier, DATE, parties, {
    carrierId: (await addBus(carrier, '50 KRV 18')).id,
  });
  const filing = () => filingOf(carrier, DATE, ride);
  const onFile = () =>
    ministry.tripsOf(carrier).map(({ aracPlaka, passengers }) => [aracPlaka, passengers.length]);

  // It leaves at 04:30, so it is due at 03:30. Two missing passports are named.
  const { startsAt, dueAt, passengers } = await filing();
  expect([startsAt, dueAt]).toEqual(['2027-04-06T01:30:00.000Z', '2027-04-06T00:30:00.000Z']);
  expect(passengers).toHaveLength(14);
  expect(passengers.filter(({ missing }) => missing.length > 0)).toMatchObject([
    { name: 'Zofia Nowak', missing: ['NUMBER'] },
    { name: 'Oliver Smith', missing: ['NUMBER'] },
  ]);

  // Those guests add them through their own link.
  await kervan.runJob(askForDetails);
  expect(await detailsLinkSentTo(kervan, parties[0])).toBeUndefined();
  for (const [party, details] of [
    [
      parties[1],
      {
        firstName: 'Zofia',
        lastName: 'Nowak',
        sex: 'FEMALE',
        nationality: 'PL',
        number: 'ez 1234567',
      },
    ],
    [
      parties[2],
      {
        firstName: 'Oliver',
        lastName: 'Smith',
        sex: 'MALE',
        nationality: 'GB',
        number: '533380006',
      },
    ],
  ]) {
    const link = await detailsLinkSentTo(kervan, party);
    const page = await visitorOf(kervan).post(link, formFields(party.guests.at(-1), details));
    expect(page.html).toContain('We have everything that we need');
  }

  // The filing is cut off halfway: the Ministry has the passengers, and Kervan never hears so.
  ministry.once('yolcuEkleCoklu', (carryOut) => (carryOut(), 'drop'));
  await publishAndFile(kervan, carrier, DATE);
  expect((await filing()).state).toBe('RETRYING');
  kervan.clock.advance(2 * MINUTE);
  await fileNow(kervan);
  for (let times = 0; times < 2; times++) {
    await carrier.post(`/runs/${ride.id}/filing/send`);
    await kervan.settled();
  }
  expect(onFile()).toEqual([['50KRV18', 14]]);
  const [trip] = ministry.tripsOf(carrier);
  expect(await filing()).toMatchObject({ state: 'FILED', onFile: 14, reference: trip.reference });
  expect(trip).toMatchObject({
    hareketTarihi: '2027-04-06T04:30:00',
    hareketSaati: '04:30',
    groups: [{ baslangicIl: '50', baslangicIlce: '1707', baslangicYer: 'Kaya Hotel' }],
    crew: [
      {
        turKodu: '0',
        adi: 'İsmail',
        soyadi: 'Işık',
        cinsiyet: 'E',
        tcKimlikPasaportNo: '17291716060',
      },
    ],
  });
  expect(trip.passengers).toContainEqual(
    expect.objectContaining({
      soyadi: 'Nowak',
      cinsiyet: 'K',
      uyrukUlke: 'PL',
      tcKimlikPasaportNo: 'EZ1234567',
    }),
  );

  // A change of bus changes the plate.
  await editRide(carrier, DATE, ride, { carrierId: (await addBus(carrier, '50 KRV 81')).id });
  await kervan.settled();
  expect(onFile()).toEqual([['50KRV81', 14]]);

  // A no-show leaves 13.
  kervan.clock.set('2027-04-06T05:05:00+03:00');
  await carrier.post(`/reservations/${parties[0].id}/attendance`, {
    attendance: 'NO_SHOW',
    guestIds: [parties[0].guests[4].id],
  });
  await fileNow(kervan);
  expect(onFile()).toEqual([['50KRV81', 13]]);
  expect(ministry.tripsOf(carrier)[0].passengers.map(({ adi }) => adi)).not.toContain('Paul');
  expect(await filing()).toMatchObject({ state: 'FILED', onFile: 13 });
});
