import { beforeEach, describe, expect, test } from 'vitest';
import { withMailServer } from '../../../../../tests/guarantees/support/with-mail-server';
import { codeSentTo, tokenSentTo } from '../../../../../tests/support/accounts';
import { PASSWORD } from '../../../../../tests/support/kervan';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const { anonymous, clock } = kervan;
const NEW = 'a-new-password';

beforeEach(() => clock.advance(HOUR));

const signsIn = async (email, password) =>
  (await anonymous.send('POST', '/auth/login', { body: { email, password } })).status === 200;

async function linkFor({ email }) {
  await anonymous.post('/auth/forgot-password', { email });
  return tokenSentTo(kervan, email);
}

describe('a forgotten password', () => {
  test('gets the same answers whether or not the address has an account, the limit included', async () => {
    async function answers(email) {
      const replies = [];
      while (replies.length < 6)
        replies.push(await anonymous.send('POST', '/auth/forgot-password', { body: { email } }));
      return replies.map(({ status, body }) => ({ status, body }));
    }
    const known = await answers((await addAdmin(kervan)).email);
    expect(known.map(({ status }) => status)).toEqual([204, 204, 204, 204, 204, 429]);
    expect(await answers('nobody@example.test')).toEqual(known);
    expect(await tokenSentTo(kervan, 'nobody@example.test')).toBeUndefined();
  });

  test('is replaced through a link that works once, which ends other links and every sign-in', async () => {
    const user = await addAdmin(kervan);
    await user.get('/auth/me');
    const [older, token] = [await linkFor(user), await linkFor(user)];
    expect(
      (await anonymous.refused.post('/auth/reset-password', { token, password: 'short' })).errors[0]
        .path,
    ).toBe('password');
    await anonymous.post('/auth/reset-password', { token, password: NEW });

    for (const used of [token, older]) {
      expect(
        (
          await anonymous.refused.post('/auth/reset-password', {
            token: used,
            password: 'another-one',
          })
        ).code,
      ).toBe('invalid_link');
    }
    expect([await signsIn(user.email, PASSWORD), await signsIn(user.email, NEW)]).toEqual([
      false,
      true,
    ]);
    expect((await user.refused.get('/auth/me')).status).toBe(401);
  });

  test('has a link that lasts an hour', async () => {
    const token = await linkFor(await addAdmin(kervan));
    clock.advance(HOUR - 1);
    expect((await anonymous.post('/auth/check-link', { token })).purpose).toBe('RESET');
    clock.advance(1);
    expect(
      (await anonymous.refused.post('/auth/reset-password', { token, password: NEW })).code,
    ).toBe('invalid_link');
  });

  test('cannot be guessed at for long', async () => {
    const guess = () => anonymous.refused.post('/auth/check-link', { token: 'guess' });
    for (let count = 0; count < 20; count++) await guess();
    expect((await guess()).status).toBe(429);
  });

  test('leaves no link in the outbox once it is sent', async () => {
    const { email } = await addAdmin(kervan);
    await withMailServer({ kervan });
    await anonymous.post('/auth/forgot-password', { email });
    await kervan.settled();
    const [{ status, body }] = (await admin.get('/outbox', { q: email })).items;
    expect([status, /^••••••$/m.test(body), body.includes('token')]).toEqual(['SENT', true, false]);
  });
});

test('changing the password needs the present one, and signs out only the other devices', async () => {
  const user = await addAdmin(kervan);
  const elsewhere = kervan.as(user.email);
  await elsewhere.get('/auth/me');
  expect(
    await user.refused.post('/account/password', { password: 'wrong', newPassword: NEW }),
  ).toMatchObject({ status: 422, errors: [{ path: 'password' }] });

  await user.post('/account/password', { password: PASSWORD, newPassword: NEW });
  expect(await signsIn(user.email, NEW)).toBe(true);
  expect((await elsewhere.refused.get('/auth/me')).status).toBe(401);
  expect((await user.get('/outbox', { q: user.email })).items[0].subject).toBe(
    'Your Kervan password was changed',
  );
});

describe('an e-mail address', () => {
  test('is confirmed by the code that registration sends, and the reviewer sees it', async () => {
    const applicant = await addApplicant(kervan);
    const confirmed = async () =>
      (await admin.get(`/organizations/${applicant.organizationId}`)).account.emailConfirmed;
    expect(await confirmed()).toBe(false);
    expect(
      (await applicant.refused.post('/account/email/confirm', { code: '12345' })).errors[0].message,
    ).toBe('Must be 6 characters, all digits');
    await applicant.post('/account/email/confirm', {
      code: await codeSentTo(kervan, applicant.email),
    });
    expect(await confirmed()).toBe(true);
  });

  test('is not confirmed by a code an hour old, or after five wrong ones', async () => {
    const applicant = await addApplicant(kervan);
    const refusalOf = (code) => applicant.refused.post('/account/email/confirm', { code });
    const old = await codeSentTo(kervan, applicant.email);
    clock.advance(HOUR);
    for (let count = 0; count < 5; count++)
      expect((await refusalOf(old)).errors[0].code).toBe('wrong_code');

    await applicant.post('/account/email/code');
    expect((await refusalOf(await codeSentTo(kervan, applicant.email))).status).toBe(429);
  });

  test('changes only once the new one is confirmed, which ends links sent to the old', async () => {
    const user = await addAdmin(kervan);
    const [email, token] = ['moved@example.test', await linkFor(user)];
    expect(
      (await user.refused.post('/account/email', { email: admin.email, password: PASSWORD })).code,
    ).toBe('email_taken');
    await user.post('/account/email', { email, password: PASSWORD });
    expect(await user.get('/account')).toMatchObject({ email: user.email, codeSentTo: email });

    await user.post('/account/email/confirm', { code: await codeSentTo(kervan, email) });
    expect([await signsIn(user.email, PASSWORD), await signsIn(email, PASSWORD)]).toEqual([
      false,
      true,
    ]);
    expect((await anonymous.refused.post('/auth/check-link', { token })).code).toBe('invalid_link');
  });
});

test('a profile sets the name and the language of e-mails, and nothing else', async () => {
  const user = await addSupplier(kervan, admin);
  const profile = { name: 'Li', language: 'tr', version: 1 };
  expect((await user.refused.put('/account', { ...profile, role: 'admin' })).errors[0].code).toBe(
    'unknown_field',
  );
  await user.put('/account', profile);
  await linkFor(user);
  expect((await admin.get('/outbox', { q: `${user.email} sıfırlayın` })).items[0].body).toContain(
    'Merhaba Li,',
  );
});

test.each([
  ['a member of staff', () => addSupplier(kervan, admin), 'Staff'],
  ['an admin', () => addAdmin(kervan), 'Admin'],
])('the history shows that %s changed their own name and address', async (_who, add, subject) => {
  const user = await add();
  const { name, firstName, lastName, version } = await user.get('/account');
  const profile = {
    name: 'Li',
    firstName,
    lastName,
    phone: { dialCode: '+90', number: '5321112299' },
    language: 'en',
    version,
  };
  await user.put('/account', profile);
  expect((await user.refused.put('/account', profile)).code).toBe('stale_version');
  const email = `new.${user.email}`;
  await user.post('/account/email', { email, password: PASSWORD });
  await user.post('/account/email/confirm', { code: await codeSentTo(kervan, email) });

  expect((await admin.get('/audit', { subject })).items.slice(0, 2)).toMatchObject([
    { action: 'update', changes: [{ field: 'email', before: user.email, after: email }] },
    {
      action: 'update',
      changes: [
        { field: 'name', before: name, after: 'Li' },
        { field: 'phone', hidden: true },
      ],
    },
  ]);
});

test('of two changes from the same old password, only one goes through', async () => {
  const user = await addAdmin(kervan);
  const devices = [user, kervan.as(user.email)];
  for (const each of devices) await each.token();
  const replies = await Promise.all(
    devices.map((each, index) =>
      each.send('POST', '/account/password', {
        body: { password: PASSWORD, newPassword: NEW + index },
      }),
    ),
  );
  const winners = replies.flatMap(({ status }, index) => (status === 204 ? index : []));
  expect(winners).toHaveLength(1);
  expect(await signsIn(user.email, NEW + winners[0])).toBe(true);
});
