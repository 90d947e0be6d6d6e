import { beforeEach, describe, expect, inject, onTestFinished, test } from 'vitest';
import {
  appCode,
  beginTwoStepOf,
  tokenSentTo,
  turnOnTwoStep,
} from '../../../../../tests/support/accounts';
import { apiClient } from '../../../../../tests/support/client';
import { launchKervan, PASSWORD } from '../../../../../tests/support/kervan';
import { addAdmin, addStaff, addSupplier, registration } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY, HOUR, MINUTE } from '../../../../shared/dates';
import { startKervan } from '../../../app';
import { readConfig } from '../../../config';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const { anonymous, clock } = kervan;

const login = (body, headers?, via = anonymous) =>
  via.send('POST', '/auth/login', { body: { password: PASSWORD, ...body }, headers });
const statusOf = async (client) => (await client.send('GET', '/auth/me')).status;

async function fail(times, body, headers?, via?) {
  for (let count = 0; count < times; count++)
    await login({ ...body, ...(!body.code && { password: 'wrong' }) }, headers, via);
}

beforeEach(() => clock.advance(HOUR));

test('a wrong password and an unknown address get the same answer', async () => {
  const wrong = await login({ email: admin.email, password: 'wrong' });
  expect(wrong.body).toMatchObject({ status: 401, code: 'invalid_credentials' });
  expect((await login({ email: 'nobody@example.test' })).body).toEqual(wrong.body);
});

test('a token is stored hashed, and ends with signing out or after 30 days', async () => {
  const { email } = await addAdmin(kervan);
  await kervan.anonymous.post('/registrations', registration());
  const [leaving, staying] = [
    await login({ email }),
    await login({ email: email.toUpperCase() }),
  ].map(({ body }) => apiClient(kervan.url, body));
  const stored = JSON.stringify(await kervan.sql('select * from sessions, credentials'));
  expect(stored).not.toContain(staying.token);
  expect(stored).toContain('$argon2id$v=19$m=19456,t=2,p=1$');

  await leaving.post('/auth/logout');
  clock.advance(30 * DAY - 1);
  expect([await statusOf(leaving), await statusOf(staying)]).toEqual([401, 200]);
  clock.advance(1);
  expect(await statusOf(staying)).toBe(401);
});

test('a changed role takes effect on the next request', async () => {
  const staff = await addStaff(kervan, supplier, 'SALES');
  await staff.get('/reservations');
  await kervan.sql(`update users set staff_role = 'GUIDE' where id = $1`, [staff.id]);
  expect((await staff.refused.get('/reservations')).status).toBe(403);
});

test('ten wrong passwords lock that address out of the account for 15 minutes, whatever headers say', async () => {
  const { email } = await addAdmin(kervan);
  await fail(9, { email });
  expect((await login({ email })).status).toBe(200);
  await fail(1, { email });

  const { status, headers, body } = await login(
    { email },
    { 'x-forwarded-for': '203.0.113.9', 'x-real-ip': '203.0.113.9' },
  );
  expect([status, headers.get('retry-after'), body.detail]).toEqual([
    429,
    '900',
    'Too many attempts. Please try again in 15 min.',
  ]);
  expect((await login({ email: admin.email })).status).toBe(200);
  clock.advance(15 * MINUTE);
  expect((await login({ email })).status).toBe(200);
});

test('guesses sent all at once get no more answers than guesses sent in turn', async () => {
  const replies = await Promise.all(
    Array.from({ length: 16 }, () => login({ email: 'rushed@example.test' })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(401),
    ...Array(6).fill(429),
  ]);
});

test.runIf(kervan.variables.DATABASE_URL)('the limit holds across processes', async () => {
  const twin = await startKervan(readConfig(kervan.variables), { clock });
  onTestFinished(twin.close);
  await fail(5, { email: 'shared@example.test' });
  await fail(5, { email: 'shared@example.test' }, {}, apiClient(twin.url));
  expect((await login({ email: 'shared@example.test' })).status).toBe(429);
});

test('behind a trusted proxy the client is the address that the proxy added, and IPv6 counts by network', async () => {
  const proxied = await launchKervan(inject('templates'), {
    settings: { TRUST_PROXY: '127.0.0.1' },
  });
  onTestFinished(proxied.close);
  const { email } = await addAdmin(proxied);
  const from = async (chain) =>
    (await login({ email }, { 'x-forwarded-for': chain }, proxied.anonymous)).status;

  await fail(10, { email }, { 'x-forwarded-for': '2001:db8:0:1::5' }, proxied.anonymous);
  expect(await from('198.51.100.7, 2001:db8:0:1::6')).toBe(429);
  expect(await from('198.51.100.7')).toBe(200);
});

test('a user sees their own devices, and can sign out one or all the others', async () => {
  const user = await addAdmin(kervan);
  const firefox = {
    'user-agent': 'Mozilla/5.0 (Windows NT 10.0; rv:130.0) Gecko/20100101 Firefox/130.0',
  };
  const desktop = apiClient(kervan.url, (await login({ email: user.email }, firefox)).body);
  const phone = apiClient(kervan.url, (await login({ email: user.email })).body);

  const { items } = await user.get('/account/devices');
  expect(items.map(({ current }) => current)).toEqual([true, false, false]);
  await user.delete(
    `/account/devices/${items.find(({ name }) => name === 'Firefox · Windows').id}`,
  );
  expect([await statusOf(desktop), await statusOf(phone)]).toEqual([401, 200]);
  await user.delete('/account/devices');
  expect([await statusOf(phone), await statusOf(user)]).toEqual([401, 200]);
});

describe('two-step sign-in', () => {
  async function withTwoStep() {
    const user = await addAdmin(kervan);
    const { secret, recoveryCodes } = await turnOnTwoStep(kervan, user);
    clock.advance(5 * MINUTE);
    const tryCode = async (code) =>
      (await login({ email: user.email, code })).body.code ?? 'signed in';
    return { user, secret, recoveryCodes, tryCode };
  }

  test('asks for a code after the password, and takes each code once', async () => {
    const { secret, tryCode } = await withTwoStep();
    const code = appCode(secret, clock.now());
    expect(await tryCode(undefined)).toBe('code_required');
    expect(await tryCode('not a code')).toBe('wrong_code');
    expect(await tryCode(appCode(secret, clock.now() - 2 * MINUTE))).toBe('wrong_code');
    expect((await Promise.all([tryCode(code), tryCode(code)])).sort()).toEqual([
      'signed in',
      'wrong_code',
    ]);
  });

  test('takes each recovery code once, and new ones replace the old', async () => {
    const {
      user,
      recoveryCodes: [first, second],
      tryCode,
    } = await withTwoStep();
    expect([await tryCode(first.toUpperCase()), await tryCode(first)]).toEqual([
      'signed in',
      'wrong_code',
    ]);
    expect((await user.get('/account')).recoveryCodesLeft).toBe(9);

    const { recoveryCodes } = await user.post('/account/two-step/recovery-codes', {
      password: PASSWORD,
    });
    expect([await tryCode(second), await tryCode(recoveryCodes[0])]).toEqual([
      'wrong_code',
      'signed in',
    ]);
  });

  test('refuses even the right code after five wrong ones', async () => {
    const { user, secret, tryCode } = await withTwoStep();
    await fail(5, { email: user.email, code: 'abcdef' });
    expect(await tryCode(appCode(secret, clock.now()))).toBe('too_many_attempts');
  });

  test('keeps its secret and recovery codes unreadable in the database', async () => {
    const { secret, recoveryCodes } = await withTwoStep();
    const stored = JSON.stringify(await kervan.sql('select * from credentials'));
    expect(
      [secret, recoveryCodes[0].replaceAll('-', '')].filter((each) => stored.includes(each)),
    ).toEqual([]);
  });

  test('is on only once a code has proved the app, and off only with the password', async () => {
    const fresh = await addAdmin(kervan);
    expect((await fresh.refused.post('/account/two-step/begin', { password: PASSWORD })).code).toBe(
      'email_not_confirmed',
    );
    await beginTwoStepOf(kervan, fresh);
    expect(
      (await fresh.refused.post('/account/two-step/enable', { code: '000000' })).errors[0].code,
    ).toBe('wrong_code');
    expect((await login({ email: fresh.email })).status).toBe(200);

    const { user, tryCode } = await withTwoStep();
    expect(
      (await user.refused.post('/account/two-step/disable', { password: 'wrong' })).errors[0].code,
    ).toBe('wrong_password');
    await user.post('/account/two-step/disable', { password: PASSWORD });
    expect(await tryCode(undefined)).toBe('signed in');
  });

  test('outlasts a password reset', async () => {
    const {
      user: { email },
      tryCode,
    } = await withTwoStep();
    await anonymous.post('/auth/forgot-password', { email });
    await anonymous.post('/auth/reset-password', {
      token: await tokenSentTo(kervan, email),
      password: PASSWORD,
    });
    expect(await tryCode(undefined)).toBe('code_required');
  });
});
