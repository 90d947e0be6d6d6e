import { afterAll, expect, test } from 'vitest';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addRun } from '../../../../../tests/support/runs';
import { startSmsServers } from '../../../../../tests/support/sms-servers';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';

const [mailServer, sms] = [await startMailServer(), await startSmsServers()];
afterAll(() => Promise.all([mailServer.close(), sms.close()]));
const kervan = await useKervan({ settings: { ...mailServer.settings, ...sms.settings } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);

const date = '2027-05-14';
const departure = { date, time: '06:00', productIds: [tour.id] };
const reserve = (contact, fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, contact, ...fields }));
const phone = { dialCode: '+90', number: '5321234567' };
const anna = await reserve(
  { name: 'Anna', email: 'anna@example.test' },
  { locale: 'DE', hotel: 'Inn' },
);
const berk = await reserve({ name: 'Berk', email: 'berk@example.test', phone }, { locale: 'TR' });
await reserve({ name: 'Cem' });
await reserve({ name: 'Held', email: 'held@example.test' }, { confirm: false });
await reserve({ name: 'Next day', email: 'next@example.test' }, { date: '2027-05-15' });

const write = (channel, text, more?) =>
  supplier.post('/guest-messages', { departure, channel, text, ...more });
const preview = (channel, text?) =>
  supplier.post('/guest-messages/preview', { departure, channel, text });
const reaches = ({ parties }) => parties.map(({ name, reach }) => `${name} ${reach}`);

async function lettersTo({ id }, words) {
  const { items } = await supplier.get(`/reservations/${id}/messages`);
  return items.filter(({ kind, body }) => kind === 'reservation_message' && body.includes(words));
}

test('each guest gets the text in their language, once however often it is sent within an hour', async () => {
  const seen = await preview('EMAIL');
  expect(reaches(seen)).toEqual(['Anna EMAIL', 'Berk EMAIL', 'Cem NO_CONTACT']);
  const send = () =>
    write('EMAIL', 'A jacket {{ name }}', { translations: { DE: 'Eine Jacke', TR: '' } });
  const results = await Promise.all([send(), send()]);
  expect(results.sort((a, b) => b.queued - a.queued)).toEqual([
    { sending: 'QUEUED', queued: 2, hadIt: 0, unreached: 1 },
    { sending: 'LEFT_OUT', queued: 0, hadIt: 2, unreached: 1 },
  ]);
  await kervan.settled();
  expect(await lettersTo(anna, 'Eine Jacke')).toMatchObject([{ channel: 'EMAIL', status: 'SENT' }]);
  expect(await lettersTo(berk, 'A jacket {{ name }}')).toMatchObject([{ channel: 'EMAIL' }]);
  expect((await preview('EMAIL')).allowanceLeft).toBe(seen.allowanceLeft - 2);

  kervan.clock.advance(HOUR);
  expect((await send()).queued).toBe(2);
});

test('an SMS goes to phones alone, and a run’s message to its own parties', async () => {
  expect(await write('SMS', 'Gate 2')).toMatchObject({ queued: 1, unreached: 2 });
  await kervan.settled();
  expect(JSON.stringify(sms.received.at(-1))).toContain('Gate 2');
  expect(reaches(await preview('SMS', 'Gate 2'))).toContain('Berk HAS_IT');

  const run = await addRun(supplier, { date, departsAt: anna.startsAt, reservationIds: [anna.id] });
  const toRun = { departure: undefined, runId: run.id };
  expect(await write('EMAIL', 'White bus', toRun)).toMatchObject({ queued: 1, unreached: 0 });
  expect(await lettersTo(anna, 'White bus')).toHaveLength(1);
});

test('WhatsApp gives links, and claims nothing as sent', async () => {
  const { parties } = await preview('WHATSAPP', 'Kapı 3 & 4?');
  expect(parties.map(({ whatsAppUrl }) => whatsAppUrl)).toEqual([
    null,
    'https://wa.me/905321234567?text=Kap%C4%B1%203%20%26%204%3F',
    null,
  ]);
  expect(await lettersTo(berk, 'Kapı')).toEqual([]);
});

test('past the allowance nobody is written to, and bad input names its cause', async () => {
  await kervan.sql(`update mail_counts set count = 1999 where allowance = 'guestMails'`);
  const refusal = (fields) =>
    supplier.refused.post('/guest-messages', {
      departure,
      channel: 'EMAIL',
      text: 'Boots',
      ...fields,
    });
  expect((await refusal({})).code).toBe('mail_limit');
  expect(await lettersTo(anna, 'Boots')).toEqual([]);
  expect((await refusal({ departure: { ...departure, time: '07:00' } })).code).toBe('no_guests');
  expect((await refusal({ departure: undefined })).errors[0].code).toBe('one_audience');
  expect((await refusal({ channel: 'SMS', text: 'x'.repeat(501) })).errors[0].path).toBe('text');
});

test('erasing a person takes them out of what was written to the others', async () => {
  await write('SMS', 'Anna lost her bag: write to anna@example.test');
  await supplier.post(`/reservations/${anna.id}/cancel`);
  await supplier.post('/personal-data/erase', { email: 'anna@example.test' });
  expect(await lettersTo(berk, 'lost her bag')).toMatchObject([
    { body: expect.not.stringContaining('anna@example.test') },
  ]);
});

test('with no provider, nothing is said to be on its way', async () => {
  const { providers } = kervan.services;
  const provider = providers.sms;
  providers.sms = null;
  try {
    expect(reaches(await preview('SMS'))).toContain('Berk NO_PROVIDER');
    for (let press = 0; press < 2; press++)
      expect(await write('SMS', 'Hats')).toMatchObject({ sending: 'NO_PROVIDER', queued: 0 });
    expect(await lettersTo(berk, 'Hats')).toMatchObject([{ status: 'NOT_SENT' }]);
  } finally {
    providers.sms = provider;
  }
  expect((await write('SMS', 'Hats')).queued).toBe(1);
});
