import { expect, test } from 'vitest';
import { tokenSentTo } from '../../../../../tests/support/accounts';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { addLiveSite } from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import { book } from '../../booking/reservations/book';
import { admitAdmin } from './first-admin';

// tests/guarantees/access.test.ts tries every route with every duty.

const kervan = await useKervan();
const owner = await addAdmin(kervan);
const [onboarding, content, finance, support] = await Promise.all(
  ['onboarding', 'content', 'finance', 'support'].map((duty) => addAdmin(kervan, [duty])),
);
const IBAN = 'TR330006100519786457841326';

async function dutiesBody(admin, duties) {
  return { duties, version: (await owner.get(`/admins/${admin.id}`)).version };
}

async function setDuties(admin, duties) {
  return owner.put(`/admins/${admin.id}`, await dutiesBody(admin, duties));
}

async function editedOrganization(editor, id, changes) {
  const row = await editor.get(`/organizations/${id}`);
  const { name, country, city, organizationType, companyType, taxOffice, taxNumber } = row;
  const { manager, registrant, iban, version } = row;
  const company = { name, country, city, organizationType, companyType, taxOffice, taxNumber };
  return { ...company, manager, registrant, iban, version, ...changes };
}

test('new duties hold from the next request on, add up, and are in the history', async () => {
  const admin = await addAdmin(kervan, ['content']);
  for (const path of ['/statements', '/vpos-configs', '/reservations', '/outbox', '/admins'])
    expect((await admin.refused.get(path)).status, path).toBe(403);

  const stale = await dutiesBody(admin, ['support']);
  expect((await setDuties(admin, ['finance', 'content', 'finance'])).duties).toEqual([
    'content',
    'finance',
  ]);
  await admin.get('/statements');
  await admin.get('/listings');
  expect((await owner.refused.put(`/admins/${admin.id}`, stale)).code).toBe('stale_version');
  expect((await owner.get('/admins/history')).items[0].changes).toMatchObject([
    { field: 'duties', before: ['content'], after: ['content', 'finance'] },
  ]);
  expect((await owner.get('/admins', { duty: 'finance' })).total).toBe(2);

  for (const duties of [[], ['boss']]) {
    const refusal = await owner.refused.put(`/admins/${admin.id}`, await dutiesBody(admin, duties));
    expect(refusal.status).toBe(422);
  }
});

test('the last owner who can sign in stays an owner, whatever other admins there are', async () => {
  await owner.post('/admins', { name: 'Not yet', email: 'later@example.test', duties: ['owner'] });
  const demotion = await dutiesBody(owner, ['finance']);
  expect((await owner.refused.put(`/admins/${owner.id}`, demotion)).code).toBe('last_owner');
  expect((await owner.refused.delete(`/admins/${owner.id}`)).code).toBe('last_admin');
});

test('the invitations of an owner end when they are an owner no more', async () => {
  for (const [email, end] of [
    ['demoted@example.test', (admin) => setDuties(admin, ['support'])],
    ['removed@example.test', (admin) => owner.delete(`/admins/${admin.id}`)],
  ]) {
    const second = await addAdmin(kervan);
    await second.post('/admins', { name: 'Friend', email, duties: ['owner'] });
    const token = await tokenSentTo(kervan, email);
    await kervan.anonymous.post('/auth/check-link', { token });
    await end(second);
    expect((await kervan.anonymous.refused.post('/auth/check-link', { token })).status).toBe(410);
  }
});

test('an admin who is let back in from the command line keeps their duties', async () => {
  const { id, email } = await addAdmin(kervan, ['support']);
  await kervan.system.transaction((tx) =>
    admitAdmin(tx, { name: 'Ada', email, language: 'en', duties: ['owner'] }),
  );
  expect((await owner.get(`/admins/${id}`)).duties).toEqual(['support']);
});

test('the home page, the bell and the dashboard show only the work of an admin’s duties', async () => {
  await addApplicant(kervan);
  const counted = async (admin) => {
    const { waiting, setup } = await admin.get('/launch');
    const shown = ['organizationsToReview', 'listingsToReview', 'payoutsDue', 'mailFailed'];
    return [
      ...shown.filter((name) => waiting[name] !== null),
      ...(setup.length > 0 ? ['setup'] : []),
    ];
  };
  expect(await counted(owner)).toHaveLength(5);
  expect(await counted(onboarding)).toEqual(['organizationsToReview']);
  expect(await counted(content)).toEqual(['listingsToReview']);
  expect(await counted(finance)).toEqual(['payoutsDue']);
  expect(await counted(support)).toEqual([]);

  const told = async (admin) => (await admin.get('/notifications')).total;
  expect(await Promise.all([owner, onboarding, content, finance, support].map(told))).toEqual([
    1, 1, 0, 0, 0,
  ]);

  expect(await support.get('/dashboard')).toMatchObject({ sales: null, reviews: null });
  expect((await finance.get('/dashboard')).sales).not.toBeNull();
});

test('bank details are hidden from content and support, in records and in the audit log', async () => {
  const { organizationId: id } = await addSupplier(kervan, owner);
  await owner.put(`/organizations/${id}`, await editedOrganization(owner, id, { iban: IBAN }));

  const sees = async (admin) =>
    Promise.all(
      [`/organizations/${id}`, '/audit'].map(async (path) =>
        JSON.stringify(await admin.get(path)).includes(IBAN),
      ),
    );
  expect(await sees(finance)).toEqual([true, true]);
  expect(await sees(content)).toEqual([false, false]);
  expect(await sees(support)).toEqual([false, false]);
  expect((await finance.get('/audit', { subject: 'Admin' })).total).toBe(0);
});

test('onboarding can neither redirect a supplier’s payouts nor take an account of its staff', async () => {
  const manager = await addSupplier(kervan, onboarding);
  const path = `/organizations/${manager.organizationId}`;
  const edit = (changes) => editedOrganization(onboarding, manager.organizationId, changes);
  await onboarding.put(path, await edit({ name: 'Renamed Travel' }));
  expect((await onboarding.refused.put(path, await edit({ iban: IBAN }))).code).toBe(
    'locked_for_duty',
  );

  const { id } = await manager.post(`${path}/staff`, {
    firstName: 'Ece',
    lastName: 'Demir',
    email: 'ece@example.test',
    staffRole: 'MANAGER',
    by: 'EMAIL',
  });
  const again = `/staff/${id}/invitation`;
  expect((await onboarding.refused.post(again, { by: 'LINK' })).status).toBe(403);
  expect((await onboarding.post(again, { by: 'EMAIL' })).link).toBeNull();
});

test('finance is not given the link by which a guest cancels', async () => {
  const supplier = await addSupplier(kervan, owner);
  const site = await addLiveSite(supplier);
  const contact = { name: 'Ada', email: 'ada@example.test' };
  const input = reservationInput.parse(
    booking(await addTour(supplier), { confirm: true, contact }),
  );
  const { id } = await kervan.system.transaction((tx) =>
    book(
      tx,
      { channel: 'WEBSITE', visit: { websiteId: site.id, visitor: 'ada', network: 'home' } },
      input,
    ),
  );
  const getsLink = async (admin) =>
    (await admin.get(`/reservations/${id}/messages`)).items[0].body.includes('/reservations/');
  expect([await getsLink(support), await getsLink(finance)]).toEqual([true, false]);
});
