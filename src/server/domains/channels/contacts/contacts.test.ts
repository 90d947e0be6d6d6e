import { expect, test } from 'vitest';
import { ledgerOf } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addLiveSite,
  BEHIND_PROXY,
  linkSentTo,
  visitorOf,
} from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier);

const contactOf = async (email) => (await supplier.get('/contacts', { q: email })).items[0];
const mailTo = (email) =>
  kervan.sql('select * from outbox where recipient = $1 order by created_at, kind', [email]);

test('an enquiry from the storefront is answered in its language, and closed', async () => {
  const { post } = visitorOf(kervan);
  const form = {
    name: 'Ewa',
    email: 'ewa@example.test',
    type: 'GROUP',
    'phoneNumber.number': '+48 512 345 678',
  };
  expect((await post(`${site.url}/pl/contact`, form)).html).toContain('id="message-fault"');
  expect(
    (await post(`${site.url}/pl/contact`, { ...form, message: 'Jest nas {{ 18 }}' })).html,
  ).toContain('Dziękujemy');
  const contact = await contactOf(form.email);
  expect(contact).toMatchObject({
    isContactUs: true,
    type: 'GROUP',
    locale: 'PL',
    phoneNumber: '+48512345678',
    status: 'OPEN',
  });
  expect((await supplier.get('/notifications')).items[0].link).toContain(contact.id);

  // This installation has no mail server.
  expect(
    await supplier.post(`/contacts/${contact.id}/answer`, { text: 'Zapraszamy' }),
  ).toMatchObject({ status: 'OPEN', answers: [{ text: 'Zapraszamy', isUnsent: true }] });
  expect((await mailTo(form.email))[0].body).toMatch(/Zapraszamy[^]*Jest nas \{\{ 18 \}\}/);
  await supplier.post(`/contacts/${contact.id}/close`);
  expect(
    (await supplier.refused.post(`/contacts/${contact.id}/answer`, { text: 'More' })).code,
  ).toBe('cannot_answer');
});

test('a subscription needs its owner’s confirmation, keeps the record of consent, and ends with one click', async () => {
  const { open, post } = visitorOf(kervan);
  const email = 'reader@example.test';
  expect((await post(`${site.url}/de/subscribe`, { email })).status).toBe(422);
  for (let turn = 0; turn < 2; turn++)
    await post(`${site.url}/de/subscribe`, { email, consent: 1 });
  expect(await mailTo(email)).toHaveLength(1);

  const link = await linkSentTo(kervan, email);
  await open(link);
  expect((await contactOf(email)).status).toBe('PENDING');
  await post(link, {});
  const { status, unsubscribeUrl } = await contactOf(email);
  expect([status, (await mailTo(email))[1].unsubscribe_url]).toEqual([
    'SUBSCRIBED',
    unsubscribeUrl,
  ]);

  for (let turn = 0; turn < 2; turn++)
    expect((await post(unsubscribeUrl, { 'List-Unsubscribe': 'One-Click' })).status).toBe(200);
  await post(link, {});
  expect(await contactOf(email)).toMatchObject({
    status: 'UNSUBSCRIBED',
    consent: [
      {
        step: 'ASKED',
        wording: expect.stringContaining('Ich möchte'),
        by: expect.stringContaining('2001:db8'),
      },
      { step: 'CONFIRMED' },
      { step: 'WITHDRAWN' },
    ],
  });
});

test('someone who unsubscribed can subscribe again on the same day', async () => {
  const { post } = visitorOf(kervan);
  const email = 'again@example.test';
  const subscribe = () => post(`${site.url}/en/subscribe`, { email, consent: 1 });
  const confirm = async () => post(link, {});
  const requests = async () =>
    (await mailTo(email)).filter(({ kind }) => kind === 'subscription_confirm').length;
  await subscribe();
  const link = await linkSentTo(kervan, email);

  // Staff cannot have an address mailed again by withdrawing its request.
  await supplier.post(`/contacts/${(await contactOf(email)).id}/unsubscribe`);
  await subscribe();
  expect(await requests()).toBe(1);
  await confirm();

  await post((await contactOf(email)).unsubscribeUrl, {});
  await subscribe();
  expect(await requests()).toBe(2);
  await confirm();
  expect((await contactOf(email)).status).toBe('SUBSCRIBED');
});

test('a subscription that staff add is confirmed by its owner too, within a week', async () => {
  const email = 'late@example.test';
  await supplier.post('/contacts', { websiteId: site.id, isContactUs: false, email, locale: 'EN' });
  kervan.clock.advance(8 * DAY);
  expect((await visitorOf(kervan).post(await linkSentTo(kervan, email), {})).html).toContain(
    'no longer valid',
  );
  expect((await contactOf(email)).status).toBe('PENDING');
});

test('a visitor sends ten forms in an hour, and what the eleventh said is kept on the page', async () => {
  const { post } = visitorOf(kervan);
  const replies = [];
  for (let turn = 0; turn < 11; turn++)
    replies.push(
      await post(`${site.url}/en/contact`, {
        name: 'X',
        email: 'x@example.test',
        message: `Hello ${turn}`,
      }),
    );
  expect(replies.map(({ status }) => status)).toEqual([...Array(10).fill(200), 429]);
  expect(replies[10].html).toContain('Hello 10');
});

test('a person is exported and erased, within one organization, and the accounts stay whole', async () => {
  const email = 'zed.quill@example.test';
  const other = await addSupplier(kervan, admin);
  await other.post(
    '/reservations',
    booking(await addTour(other), { confirm: true, contact: { name: 'Elsewhere', email } }),
  );
  const made = await supplier.post(
    '/reservations',
    booking(await addTour(supplier), {
      confirm: true,
      contact: { name: 'Zed Quillfeather', email, phone: { number: '5321112233' } },
      guests: [{ type: 'ADULT', name: 'Amy Quillfeather', passport: 'QUILLFEATHER1' }],
      note: 'Quillfeather is vegan',
    }),
  );
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'CASH', amount: 20_000 });
  await supplier.post(`/reservations/${made.id}/notes`, { text: 'Quillfeather called' });
  await supplier.post('/contacts', {
    websiteId: site.id,
    isContactUs: true,
    email,
    locale: 'EN',
    name: 'Quillfeather',
    message: 'Hi',
  });

  expect(await supplier.post('/personal-data/export', { email })).toMatchObject({
    contacts: [{ message: 'Hi' }],
    reservations: [
      {
        reference: made.reference,
        guests: [{ passport: 'QUILLFEATHER1' }],
        notes: ['Quillfeather called'],
      },
    ],
  });
  expect((await supplier.refused.post('/personal-data/erase', { email })).code).toBe(
    'has_coming_reservations',
  );

  kervan.clock.set('2027-05-20T00:00:00Z');
  const ledger = await ledgerOf(supplier, made.id);
  expect(await supplier.post('/personal-data/erase', { email })).toMatchObject({
    contacts: 1,
    reservations: 1,
  });
  for (const { name } of await kervan.sql(
    `select tablename as name from pg_tables where schemaname = 'public'`,
  ))
    expect(
      await kervan.sql(`select from "${name}" t where t::text ~* 'quillfeather|5321112233'`),
      name,
    ).toEqual([]);
  expect(await supplier.get(`/reservations/${made.id}`)).toMatchObject({
    charged: 20_000,
    paymentState: 'PAID',
    guestCount: 1,
  });
  expect(await ledgerOf(supplier, made.id)).toEqual(ledger);
  expect((await other.get('/reservations', { q: email })).total).toBe(1);
});
