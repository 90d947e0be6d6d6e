import { expect, test } from 'vitest';
import { tokenSentTo } from '../../../../../tests/support/accounts';
import { PASSWORD } from '../../../../../tests/support/kervan';
import { addAdmin, addApplicant, addStaff } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';
import { offerFirstAdmin } from './first-admin';

const kervan = await useKervan();
const { anonymous, clock } = kervan;
const password = PASSWORD;

test('the first admin is made with the printed link, once', async () => {
  const offer = () => kervan.system.transaction(offerFirstAdmin);
  const [token, other] = [await offer(), await offer()].map((url) =>
    new URL(url).searchParams.get('token'),
  );
  const input = { name: 'Ada', email: 'ada@example.test', password };

  expect(
    (await anonymous.refused.post('/auth/first-admin', { ...input, token: 'guess' })).status,
  ).toBe(410);
  await anonymous.post('/auth/first-admin', { ...input, token });
  expect((await kervan.as(input.email).get('/auth/me')).role).toBe('admin');
  expect(
    (
      await anonymous.refused.post('/auth/first-admin', {
        ...input,
        email: 'eve@example.test',
        token: other,
      })
    ).status,
  ).toBe(410);
  expect(await offer()).toBeUndefined();

  const ada = kervan.as(input.email);
  await ada.post('/admins', { name: 'Not yet', email: 'later@example.test' });
  expect((await ada.refused.delete(`/admins/${(await ada.get('/auth/me')).id}`)).code).toBe(
    'last_admin',
  );
});

test('an invited admin signs in only after choosing a password, and is out at once when removed', async () => {
  const admin = await addAdmin(kervan);
  const email = 'ilker@example.test';
  const { id } = await admin.post('/admins', { name: 'İlker', email });
  expect((await anonymous.refused.post('/auth/login', { email, password })).status).toBe(401);

  const first = await tokenSentTo(kervan, email);
  await admin.post(`/admins/${id}/invitation`);
  expect((await anonymous.refused.post('/auth/check-link', { token: first })).status).toBe(410);
  clock.advance(7 * DAY - 1);
  await anonymous.post('/auth/reset-password', {
    token: await tokenSentTo(kervan, email),
    password,
  });

  const ilker = kervan.as(email);
  expect((await ilker.get(`/admins/${id}`)).invited).toBe(false);
  await admin.delete(`/admins/${id}`);
  expect((await ilker.refused.get('/admins')).status).toBe(401);
  expect((await admin.get('/admins/history')).items[0]).toMatchObject({
    action: 'delete',
    subjectName: 'İlker',
    actorName: 'Ada Admin',
  });
});

test('an organization’s staff cannot be invited or removed as admins', async () => {
  const admin = await addAdmin(kervan);
  const staff = await addStaff(kervan, await addApplicant(kervan), 'SALES');
  expect((await admin.refused.post('/admins', { name: 'Eve', email: staff.email })).code).toBe(
    'email_taken',
  );
  expect((await admin.refused.delete(`/admins/${staff.id}`)).status).toBe(404);
  expect((await admin.refused.post(`/admins/${staff.id}/invitation`)).status).toBe(404);
});
