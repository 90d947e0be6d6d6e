import { expect, test } from 'vitest';
import { tokenSentTo } from '../../../../../tests/support/accounts';
import { PASSWORD } from '../../../../../tests/support/kervan';
import { addAdmin, addStaff, addSupplier, registration } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const { anonymous } = kervan;
const password = PASSWORD;

const person = { firstName: 'Ali', lastName: 'Öz', staffRole: 'SALES' };
const invite = (manager, fields) =>
  manager.post(`/organizations/${manager.organizationId}/staff`, { ...person, ...fields });
const tokenIn = ({ link }) => new URL(link).searchParams.get('token');
const setRole = (client, { id }, staffRole) =>
  client.send('PUT', `/staff/${id}`, { body: { ...person, staffRole, version: 1 } });

test('an invitation by e-mail confirms the address, and the role is enforced from the next request', async () => {
  const manager = await addSupplier(kervan, admin);
  const email = 'ali@example.test';
  const invited = await invite(manager, { email });
  expect(invited).toMatchObject({ name: 'Ali Öz', status: 'INVITED', link: null });
  await anonymous.post('/auth/reset-password', {
    token: await tokenSentTo(kervan, email),
    password,
  });

  const ali = kervan.as(email);
  expect((await ali.get('/account')).emailConfirmed).toBe(true);
  expect((await ali.get('/reservations')).total).toBe(0);
  await setRole(manager, invited, 'GUIDE');
  expect((await ali.refused.get('/reservations')).status).toBe(403);
  expect((await manager.refused.post(`/staff/${invited.id}/invitation`, { by: 'LINK' })).code).toBe(
    'invitation_accepted',
  );
  expect((await manager.get(`/staff/${invited.id}/history`)).items[0].changes).toEqual([
    { field: 'staffRole', before: 'SALES', after: 'GUIDE' },
  ]);
});

test('a link that is handed over sends no mail, replaces the last, and does not confirm the address', async () => {
  const manager = await addSupplier(kervan, admin);
  const email = 'by-hand@example.test';
  const first = await invite(manager, { email, by: 'LINK' });
  const second = await manager.post(`/staff/${first.id}/invitation`, { by: 'LINK' });
  expect(await tokenSentTo(kervan, email)).toBeUndefined();
  expect((await anonymous.refused.post('/auth/check-link', { token: tokenIn(first) })).status).toBe(
    410,
  );

  await anonymous.post('/auth/reset-password', { token: tokenIn(second), password });
  expect((await kervan.as(email).get('/account')).emailConfirmed).toBe(false);
  expect((await manager.get(`/staff/${first.id}`)).status).toBe('ACTIVE');
});

test('deactivating shuts every way in at once, and deleting then frees the address', async () => {
  const manager = await addSupplier(kervan, admin);
  const seller = await addStaff(kervan, manager, 'SALES');
  const { id, email } = seller;
  const reservation = await seller.post('/reservations', booking(await addTour(manager)));
  await anonymous.post('/auth/forgot-password', { email });
  expect((await manager.refused.delete(`/staff/${id}`)).code).toBe('staff_active');

  await manager.post(`/staff/${id}/deactivate`);
  expect((await seller.refused.get('/auth/me')).status).toBe(401);
  expect((await anonymous.refused.post('/auth/login', { email, password })).code).toBe(
    'account_deactivated',
  );
  await anonymous.post('/auth/forgot-password', { email });
  const token = await tokenSentTo(kervan, email);
  expect((await anonymous.refused.post('/auth/reset-password', { token, password })).status).toBe(
    410,
  );

  await manager.post(`/staff/${id}/restore`);
  expect((await kervan.as(email).get('/auth/me')).id).toBe(id);
  await manager.post(`/staff/${id}/deactivate`);
  await manager.delete(`/staff/${id}`);
  expect((await manager.get(`/reservations/${reservation.id}/history`)).items[0].actorName).toBe(
    'Staff SALES',
  );
  expect((await invite(manager, { email })).status).toBe('INVITED');
});

test('the last manager who can sign in stays, even when two demote each other at once', async () => {
  const first = await addSupplier(kervan, admin);
  const me = await first.get('/auth/me');
  await invite(first, { email: 'not-yet@example.test', staffRole: 'MANAGER' });
  expect((await setRole(first, me, 'SALES')).body.code).toBe('last_manager');
  expect((await admin.refused.post(`/staff/${me.id}/deactivate`)).code).toBe('last_manager');

  const second = await addStaff(kervan, first, 'MANAGER');
  const replies = await Promise.all([setRole(admin, second, 'SALES'), setRole(admin, me, 'SALES')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('an admin is nobody’s staff', async () => {
  expect((await admin.refused.post(`/staff/${admin.id}/deactivate`)).status).toBe(404);
  expect((await admin.get('/staff', { q: admin.email })).items.map(({ id }) => id)).not.toContain(
    admin.id,
  );
});

test.each(['deactivated', 'demoted'])(
  'the invitations of a manager who is %s end with that',
  async (how) => {
    const leaver = await addStaff(kervan, await addSupplier(kervan, admin), 'MANAGER');
    const kept = await invite(leaver, {
      email: `${how}@example.test`,
      staffRole: 'MANAGER',
      by: 'LINK',
    });
    await (how === 'demoted'
      ? setRole(admin, leaver, 'SALES')
      : admin.post(`/staff/${leaver.id}/deactivate`));
    expect(
      (await anonymous.refused.post('/auth/reset-password', { token: tokenIn(kept), password }))
        .status,
    ).toBe(410);
  },
);

test('a lapsed invitation lets nobody in, and does not keep the address from its owner', async () => {
  const manager = await addSupplier(kervan, admin);
  const email = 'owner@example.test';
  await invite(manager, { email, by: 'LINK' });
  const input = registration({ account: { email } });
  expect((await anonymous.refused.post('/registrations', input)).code).toBe('email_taken');

  kervan.clock.advance(7 * DAY);
  await anonymous.post('/auth/forgot-password', { email });
  expect(await tokenSentTo(kervan, email)).toBeUndefined();
  const { organizationId } = await anonymous.post('/registrations', input);
  expect((await kervan.as(email).get('/auth/me')).organization.id).toBe(organizationId);
  expect((await manager.get('/audit')).items[0]).toMatchObject({
    action: 'delete',
    subjectName: 'Ali Öz',
    actorName: null,
  });
});
