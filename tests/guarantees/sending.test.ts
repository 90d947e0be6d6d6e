import { afterAll, expect, test } from 'vitest';
import { DAY } from '../../src/shared/dates';
import { tokenSentTo } from '../support/accounts';
import { addPlatformBank, addTerminal, WITH_CARDS } from '../support/cards';
import { PASSWORD } from '../support/kervan';
import { addAdmin, addApplicant, addStaff, addSupplier, registration } from '../support/people';
import { addLiveSite, visitorOf } from '../support/storefront';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';
import { withMailServer } from './support/with-mail-server';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier);
const tour = await addTour(supplier);
const bank = await addPlatformBank(kervan, admin);
afterAll(() => bank.close());
await addTerminal(supplier, bank);

const person = { firstName: 'Ali', lastName: 'Öz', staffRole: 'SALES' };
const invite = (manager, email, more = {}) =>
  manager.post(`/organizations/${manager.organizationId}/staff`, { ...person, email, ...more });
const contact = (email, more = {}) =>
  supplier.post('/contacts', {
    websiteId: site.id,
    isContactUs: false,
    email,
    locale: 'EN',
    ...more,
  });
const enquiry = (email) => contact(email, { isContactUs: true, name: 'Ewa', message: 'When?' });
const book = (email) =>
  supplier.post('/reservations', booking(tour, { confirm: true, contact: { name: 'Ewa', email } }));
const mailTo = (email) => kervan.sql('select * from outbox where recipient = $1', [email]);
const kindsTo = async (email) => (await mailTo(email)).map(({ kind }) => kind).sort();
const forgot = (email) =>
  kervan.anonymous.send('POST', '/auth/forgot-password', { body: { email } });

async function setReplyEmail(manager, changes) {
  const path = `/organizations/${manager.organizationId}`;
  const stored = await manager.get(path);
  const fields = `name legalTitle country city website organizationType companyType taxOffice
    taxNumber iban licenses manager registrant version`.split(/\s+/);
  return manager.put(path, {
    ...Object.fromEntries(fields.map((name) => [name, stored[name]])),
    ...changes,
  });
}

test.each(['NO_PROVIDER', 'QUEUED'])(
  'every request to send answers %s when that is so',
  async (expected) => {
    if (expected === 'QUEUED') await withMailServer({ kervan });
    const at = (name) => `${name}.${expected.toLowerCase()}@example.test`;
    const member = await invite(supplier, at('staff'));
    const colleague = await admin.post('/admins', { name: 'Ada', email: at('admin') });
    const applicant = await addApplicant(kervan);
    const { company, manager } = registration();
    const replies = {
      member,
      colleague,
      memberAgain: await supplier.post(`/staff/${member.id}/invitation`, {}),
      colleagueAgain: await admin.post(`/admins/${colleague.id}/invitation`),
      draft: await admin.post('/organizations', {
        ...company,
        manager: { ...manager, email: at('draft') },
      }),
      code: await applicant.post('/account/email/code'),
      newAddress: await applicant.post('/account/email', { email: at('new'), password: PASSWORD }),
      subscription: await contact(at('reader')),
      answer: await supplier.post(`/contacts/${(await enquiry(at('asker'))).id}/answer`, {
        text: 'Soon',
      }),
      paymentLink: await supplier.post(
        `/reservations/${(await book(at('payer'))).id}/payment-link`,
        {},
      ),
      voucher: await supplier.post(`/reservations/${(await book(at('guest'))).id}/messages`),
    };
    for (const [name, { sending }] of Object.entries(replies)) expect(sending, name).toBe(expected);
    expect(replies.answer.status).toBe(expected === 'QUEUED' ? 'ANSWERED' : 'OPEN');
    expect(replies.paymentLink.sent).toBe(expected === 'QUEUED');
    expect((await contact(at('reader'))).sending).toBe('LEFT_OUT');
  },
);

test('the newsletter form answers alike for every address, and says when it can send nothing', async () => {
  const subscribe = async (email) =>
    (await visitorOf(kervan).post(`${site.url}/en/subscribe`, { email, consent: 1 })).html;
  expect(await subscribe('early@example.test')).toContain('cannot send e-mail');

  await withMailServer({ kervan });
  const first = await subscribe('twice@example.test');
  expect(first).toContain('at most once a day');
  expect(await subscribe('twice@example.test')).toBe(first);
  expect(await kindsTo('twice@example.test')).toEqual(['subscription_confirm']);
});

test('a reply reaches whoever answered, or the address that the organization gave', async () => {
  const seller = await addStaff(kervan, supplier, 'SALES');
  const { received } = await withMailServer({ kervan });
  async function replyAddressFor(email) {
    await kervan.settled();
    const { raw } = received.find(({ to }) => to.includes(email));
    return /^Reply-To: (.*)\r$/m.exec(raw)?.[1];
  }
  async function answered(email) {
    await seller.post(`/contacts/${(await enquiry(email)).id}/answer`, { text: 'Soon' });
    return replyAddressFor(email);
  }

  expect(await answered('one@example.test')).toBe(seller.email);
  await invite(supplier, 'two@example.test');
  expect(await replyAddressFor('two@example.test')).toBe(supplier.email);

  await setReplyEmail(supplier, { replyEmail: 'Desk@Example.test' });
  expect((await setReplyEmail(supplier, {})).replyEmail).toBe('desk@example.test');
  expect(await answered('three@example.test')).toBe('desk@example.test');
  await book('four@example.test');
  expect(await replyAddressFor('four@example.test')).toBe('desk@example.test');
  expect((await setReplyEmail(supplier, { replyEmail: '' })).replyEmail).toBeNull();

  await invite(await addApplicant(kervan), 'five@example.test');
  expect(await replyAddressFor('five@example.test')).toBeUndefined();
});

test('an expired invitation shows as one, and its holder is told whom to ask', async () => {
  const email = 'lapsed@example.test';
  const member = await invite(supplier, email, { by: 'LINK' });
  const colleague = await admin.post('/admins', {
    name: 'Ada',
    email: 'lapsed.admin@example.test',
  });
  const expiries = async () => [
    (await supplier.get('/staff', { q: email })).items[0].invitationExpiresAt,
    (await admin.get(`/admins/${colleague.id}`)).invitationExpiresAt,
  ];
  const counts = () =>
    Promise.all(
      ['LIVE', 'EXPIRED'].map(
        async (invitation) => (await supplier.get('/staff', { q: email, invitation })).total,
      ),
    );
  const requests = async (client) =>
    (await client.get('/notifications')).items.filter(({ text }) => text.includes('has expired'));

  const inAWeek = new Date(kervan.clock.now().getTime() + 7 * DAY).toISOString();
  expect(await expiries()).toEqual([inAWeek, inAWeek]);
  expect(await counts()).toEqual([1, 0]);
  await forgot(email);
  expect(await requests(supplier)).toEqual([]);

  kervan.clock.advance(7 * DAY);
  expect(await expiries()).toEqual([null, null]);
  expect(await counts()).toEqual([0, 1]);
  const stranger = await forgot('nobody@example.test');
  for (const each of [email, email, colleague.email])
    expect(await forgot(each)).toMatchObject({ status: stranger.status, body: stranger.body });
  expect(await kindsTo(email)).toEqual(Array(3).fill('password_reset_invited'));
  expect(await tokenSentTo(kervan, email)).toBeUndefined();
  expect([(await requests(supplier)).length, (await requests(admin)).length]).toEqual([1, 1]);

  const again = await supplier.post(`/staff/${member.id}/invitation`, { by: 'LINK' });
  expect(again.invitationExpiresAt).not.toBeNull();
});

test('a deactivated user who asks for a password is told why there is none', async () => {
  const { id, email } = await addStaff(kervan, supplier, 'GUIDE');
  await supplier.post(`/staff/${id}/deactivate`);
  await forgot(email);
  expect(await kindsTo(email)).toEqual(['password_reset_deactivated']);
});
