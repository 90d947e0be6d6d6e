import { describe, expect, test } from 'vitest';
import { appCode, beginTwoStepOf, codeSentTo } from '../../../../../tests/support/accounts';
import { PASSWORD } from '../../../../../tests/support/kervan';
import {
  addAdmin,
  addApplicant,
  addStaff,
  addSupplier,
  registration,
} from '../../../../../tests/support/people';
import { counts, importSheet } from '../../../../../tests/support/sheets';
import {
  addLiveSite,
  BEHIND_PROXY,
  linkSentTo,
  siteOf,
  visitorOf,
} from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);

const ADVERT = 'Win a prize now';
let count = 0;
const address = () => `stranger${++count}@example.test`;
const mailTo = (recipient) =>
  kervan.sql('select kind, subject, body from outbox where recipient = $1 order by kind', [
    recipient,
  ]);
const reword = (client, type, body) =>
  client.put(`/templates/EMAIL/${type}/EN`, { subject: ADVERT, body, version: null });
const subscriber = (site, email = address()) => ({
  websiteId: site.id,
  isContactUs: false,
  email,
  locale: 'EN',
});
const invite = (client, fields = {}) =>
  client.send('POST', `/organizations/${client.organizationId}/staff`, {
    body: {
      firstName: ADVERT,
      lastName: ADVERT,
      staffRole: 'SALES',
      language: 'en',
      by: 'EMAIL',
      email: address(),
      ...fields,
    },
  });
const useOf = async (client, name) =>
  (await client.get(`/organizations/${client.organizationId}/allowances`)).mail.find(
    (each) => each.name === name,
  );

/** Stands for a day's sending, which would take long to do. */
const haveSpent = ({ organizationId }, allowance, spent) =>
  kervan.sql(
    `insert into mail_counts values ($1, $2, ($3::timestamptz at time zone 'Europe/Istanbul')::date, $4)
     on conflict (organization_id, allowance) do update set count = excluded.count, day = excluded.day`,
    [organizationId, allowance, kervan.clock.now().toISOString(), spent],
  );

const UNAPPROVED = {
  waiting: () => addApplicant(kervan),
  async rejected() {
    const applicant = await addApplicant(kervan);
    await admin.post(`/organizations/${applicant.organizationId}/reject`, { reason: 'No.' });
    return applicant;
  },
  async banned() {
    const supplier = await addSupplier(kervan, admin);
    await admin.post(`/organizations/${supplier.organizationId}/ban`, { reason: 'No.' });
    return supplier;
  },
};

test.each(Object.keys(UNAPPROVED))(
  'a %s organization sends no subscriber mail, answer or trial',
  async (status) => {
    const client = await UNAPPROVED[status]();
    const site = await client.post('/websites', siteOf());
    await reword(client, 'subscription_confirm', `${ADVERT} {{ link }}`);
    const sentBefore = await kervan.sql('select count(*) from outbox');

    for (const caller of [client, admin])
      expect((await caller.refused.post('/contacts', subscriber(site))).code).toBe(
        'mail_needs_approval',
      );
    const imported = await importSheet(kervan, client, 'subscribers', [
      'email',
      address(),
      address(),
    ]);
    expect(imported.counts).toEqual(counts({ refused: 2 }));
    expect(imported.reasons[2]).toContain('only an approved organization');
    expect((await client.get('/contacts')).total).toBe(0);

    const enquiry = await client.post('/contacts', {
      ...subscriber(site),
      isContactUs: true,
      name: 'Ann',
      message: 'Hi',
    });
    for (const [path, body] of [
      [`/contacts/${enquiry.id}/answer`, { text: ADVERT }],
      ['/templates/EMAIL/reservation_reminder/EN/trial', { subject: ADVERT, body: ADVERT }],
      ['/templates/SMS/reservation_reminder/EN/trial', { body: ADVERT }],
    ])
      expect((await client.refused.post(path, body)).code).toBe('mail_needs_approval');
    expect((await client.get(`/contacts/${enquiry.id}`)).answers).toEqual([]);
    expect(await kervan.sql('select count(*) from outbox')).toEqual(sentBefore);
  },
);

describe('an applicant', () => {
  test('gets no word of its own into mail to an address that nobody has confirmed', async () => {
    const input = registration({ account: { name: ADVERT }, company: { name: ADVERT } });
    const { organizationId } = await kervan.anonymous.post('/registrations', input);
    const { email } = input.account;
    const client = { ...kervan.as(email), organizationId };
    const [invited, other] = [address(), address()];
    await invite(client, { email: invited });
    await kervan.anonymous.post('/auth/forgot-password', { email });
    await client.post('/account/email', { email: other, password: PASSWORD });
    await client.post('/account/email/confirm', { code: await codeSentTo(kervan, other) });

    const mails = (await Promise.all([email, invited, other].map(mailTo))).flat();
    expect(mails.map(({ kind }) => kind)).toEqual([
      'email_changed',
      'email_code',
      'organization_submitted',
      'password_reset',
      'staff_invitation',
      'email_code',
    ]);
    expect(JSON.stringify(mails)).not.toContain(ADVERT);
    expect(mails[4]).toMatchObject({
      subject: 'You are invited to join a team on Kervan',
      body: expect.stringMatching(/^Hello,\n\nA supplier has added you/),
    });

    await kervan.anonymous.post('/auth/forgot-password', { email: other });
    expect((await mailTo(other)).at(-1).body).toContain(`Hello ${ADVERT},`);
  });

  test('whose name is a link is rejected without it', async () => {
    const { organizationId, email } = await addApplicant(kervan, {
      name: 'Prizes at example.test',
    });
    await admin.post(`/organizations/${organizationId}/reject`, { reason: 'No.' });
    expect((await mailTo(email)).find(({ kind }) => kind === 'organization_rejected').subject).toBe(
      'Your application for … needs changes',
    );
  });

  test('mails five invitations a day, resent ones included, also when they are asked for at once', async () => {
    const client = await addApplicant(kervan);
    const first = (await invite(client)).body;
    const again = `/staff/${first.id}/invitation`;
    await client.post(again, { by: 'EMAIL' });
    const replies = await Promise.all(Array.from({ length: 8 }, () => invite(client)));
    expect(replies.map(({ status }) => status).sort()).toEqual([
      201, 201, 201, 429, 429, 429, 429, 429,
    ]);
    expect((await client.get('/staff')).total).toBe(5);
    expect(await client.refused.post(again, { by: 'EMAIL' })).toMatchObject({
      code: 'mail_limit',
      detail: expect.stringContaining('5 a day'),
    });
    expect((await invite(client, { by: 'LINK' })).status).toBe(201);

    kervan.clock.set(
      (await client.get(`/organizations/${client.organizationId}/allowances`)).renewsAt,
    );
    await client.post(again, { by: 'EMAIL' });
    expect(await useOf(client, 'invitations')).toMatchObject({ used: 1, limit: 5 });
  });

  test('shares one allowance of account mail among its users, and a password reset needs none', async () => {
    const client = await addApplicant(kervan);
    const colleague = await addStaff(kervan, client, 'SALES');
    await haveSpent(client, 'accountMail', 29);
    await client.post('/account/email/code');
    expect((await colleague.refused.post('/account/email/code')).detail).toContain('30 a day');
    await kervan.anonymous.post('/auth/forgot-password', { email: colleague.email });
    expect(await mailTo(colleague.email)).toMatchObject([{ kind: 'password_reset' }]);
  });
});

test.each([
  ['waiting', 30],
  ['banned', 100],
])(
  'a %s organization whose account mail is spent still secures its accounts, without the notices',
  async (status, most) => {
    const client = await UNAPPROVED[status]();
    const { secret } = await beginTwoStepOf(kervan, client);
    const email = address();
    await client.post('/account/email', { email, password: PASSWORD });
    await haveSpent(client, 'accountMail', most - 1);
    const before = (await mailTo(client.email)).length;

    const password = `${PASSWORD} anew`;
    await client.post('/account/two-step/enable', { code: appCode(secret, kervan.clock.now()) });
    await client.post('/account/two-step/disable', { password: PASSWORD });
    await client.post('/account/email/confirm', { code: await codeSentTo(kervan, email) });
    await client.post('/account/password', { password: PASSWORD, newPassword: password });

    expect((await kervan.anonymous.post('/auth/login', { email, password })).token).toBeTruthy();
    // Only the first notice fitted.
    expect(await mailTo(client.email)).toHaveLength(before + 1);
    expect(await mailTo(email)).toMatchObject([{ kind: 'email_code' }]);
  },
);

test('a banned organization’s guests get their mail in the platform’s words, and only repeats are limited', async () => {
  const client = await addSupplier(kervan, admin);
  const colleague = await addStaff(kervan, client, 'OPERATIONS');
  const email = address();
  const { id } = await client.post(
    '/reservations',
    booking(await addTour(client), { confirm: true, contact: { name: 'Ann Guest', email } }),
  );
  await reword(client, 'reservation_cancelled', ADVERT);
  await admin.post(`/organizations/${client.organizationId}/ban`, { reason: 'No.' });

  await haveSpent(client, 'repeats', 49);
  await client.post(`/reservations/${id}/messages`);
  expect((await client.refused.post(`/reservations/${id}/messages`)).detail).toContain('50 a day');
  await client.post(`/reservations/${id}/cancel`, { reason: 'Closed' });

  const mails = await mailTo(email);
  expect(mails.map(({ kind }) => kind)).toEqual([
    'reservation_cancelled',
    'reservation_confirmed',
    'reservation_confirmed',
  ]);
  expect(mails[0].body).toContain('Hello Ann Guest,');
  expect(JSON.stringify(mails)).not.toContain(ADVERT);
  expect((await mailTo(colleague.email)).map(({ kind }) => kind)).not.toContain(
    'supplier_cancellation',
  );
});

describe('an approved organization', async () => {
  const client = await addSupplier(kervan, admin);
  const site = await addLiveSite(client);
  const tour = await addTour(client);

  test('is told by an import’s preview which rows pass the allowance, and imports them the next day', async () => {
    const emails = Array.from({ length: 40 }, address);
    const asked = async () =>
      (await kervan.sql('select from outbox where recipient = any($1)', [emails])).length;
    await haveSpent(client, 'bulk', 1970);
    const first = await importSheet(kervan, client, 'subscribers', ['email', ...emails]);
    expect(first.counts).toEqual(counts({ created: 30, refused: 10 }));
    expect(first.mailLimited).toBe(10);
    expect(first.reasons[32]).toContain('2,000 a day');
    expect([await asked(), (await client.get('/contacts')).total]).toEqual([30, 30]);
    expect(await useOf(client, 'bulk')).toMatchObject({ used: 2000, limit: 2000 });

    kervan.clock.advance(DAY);
    const second = await importSheet(kervan, client, 'subscribers', ['email', ...emails]);
    expect(second.counts).toEqual(counts({ created: 10, unchanged: 30 }));
    expect([await asked(), second.mailLimited]).toEqual([40, 0]);
  });

  test('is told apart which refused rows must wait, and which must be corrected', async () => {
    await haveSpent(client, 'bulk', 2000);
    expect(
      await importSheet(kervan, client, 'subscribers', ['email', address(), 'no address']),
    ).toMatchObject({ counts: { refused: 2 }, mailLimited: 1 });
  });

  test('answers enquiries from an allowance that its bulk does not touch', async () => {
    await haveSpent(client, 'bulk', 2000);
    await haveSpent(client, 'answers', 499);
    const { id } = await client.post('/contacts', {
      ...subscriber(site),
      isContactUs: true,
      name: 'Ann',
      message: 'Hi',
    });
    const answer = [`/contacts/${id}/answer`, { text: 'Yes' }];
    await client.post(...answer);
    expect(await client.refused.post(...answer)).toMatchObject({
      code: 'mail_limit',
      detail: expect.stringMatching(/^Answers to enquiries.*500 a day/),
    });
  });

  test('has an allowance for visitors’ subscriptions that its own bulk does not touch', async () => {
    await reword(client, 'subscription_confirm', 'Dear {{ name }} {{ link }}');
    await haveSpent(client, 'bulk', 2000);
    await haveSpent(client, 'subscriptions', 499);
    const { post } = visitorOf(kervan);
    const [email, late] = [address(), address()];
    const subscribe = (to) =>
      post(`${site.url}/en/subscribe`, { email: to, name: 'Buy Pills', consent: 1 });
    expect((await subscribe(email)).status).toBe(200);
    expect((await mailTo(email))[0].body).toMatch(/^Dear +http/);

    // A known address gets the same answer as a new one.
    for (const each of [late, email])
      expect(await subscribe(each)).toMatchObject({
        status: 429,
        html: expect.stringContaining('500 new subscriptions a day'),
      });
    expect((await client.get('/contacts', { q: late })).total).toBe(0);

    await post(await linkSentTo(kervan, email), {});
    expect((await mailTo(email))[1].kind).toBe('subscription_welcome');
  });

  test('pays for a trial SMS by its parts', async () => {
    const trial = ['/templates/SMS/reservation_reminder/EN/trial', { body: 'я'.repeat(1600) }];
    await client.post(...trial);
    expect(await useOf(client, 'trialSms')).toMatchObject({ used: 24, limit: 30 });
    expect((await client.refused.post(...trial)).code).toBe('mail_limit');
  });

  test.each([
    ['Ayşe Nur O’Neil-Kaya', 'Hello Ayşe Nur O’Neil-Kaya,'],
    ['J.R. Smith Jr.', 'Hello J.R. Smith Jr.,'],
    ['See prizes.example', 'Hello,'],
    ['Call 0532 111 22 33', 'Hello,'],
  ])('greets the guest “%s” with “%s”', async (name, greeting) => {
    const email = address();
    await client.post('/reservations', booking(tour, { confirm: true, contact: { name, email } }));
    expect((await mailTo(email))[0].body.split('\n')[0]).toBe(greeting);
  });

  test('texts about unpaid website bookings up to an allowance, and then only mails', async () => {
    const contact = { name: 'Ann Guest', email: address(), phone: { number: '5321119988' } };
    const { id } = await client.post('/reservations', booking(tour, { confirm: true, contact }));
    await kervan.sql(`update reservations set website_id = $1, channel = 'WEBSITE' where id = $2`, [
      site.id,
      id,
    ]);
    await haveSpent(client, 'unpaidSms', 199);
    for (let turn = 0; turn < 2; turn++) await client.post(`/reservations/${id}/messages`);
    expect([(await mailTo(contact.email)).length, (await mailTo('+905321119988')).length]).toEqual([
      3, 2,
    ]);
  });
});
