import { expect, test } from 'vitest';
import { tokenSentTo } from '../../../../../tests/support/accounts';
import { apiClient } from '../../../../../tests/support/client';
import { rowsMatching } from '../../../../../tests/support/dump';
import { PASSWORD } from '../../../../../tests/support/kervan';
import {
  addAdmin,
  addAgentsPerson,
  addApplicant,
  addStaff,
  addSupplier,
} from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { unzip } from '../../../../../tests/support/zip';
import { DAY, MINUTE } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const [first, second] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];

let count = 0;
const newAddress = () => `desk${++count}@hotel.test`;
const addAgent = (supplier) =>
  supplier.post('/agents', { name: `Hotel ${++count}`, commissionRate: 2000 });

async function invite(supplier, email, by = 'LINK', agent?) {
  const { id: agentId } = agent ?? (await addAgent(supplier));
  const reply = await supplier.post(`/agents/${agentId}/people`, { name: 'Emre', email, by });
  const token = reply.link
    ? new URL(reply.link).searchParams.get('token')
    : await tokenSentTo(kervan, email);
  return { ...reply, agentId, token };
}

async function signUp({ token, email }, fields = {}) {
  const joined = await kervan.anonymous.post('/agent-invitations/sign-up', {
    token,
    email,
    password: PASSWORD,
    ...fields,
  });
  return apiClient(kervan.url, { token: joined.token });
}

const statusFor = async (person, { agentId }) =>
  (await person.send('GET', '/reservations', { headers: { 'kervan-agent': agentId } })).status;
const checkOf = async ({ token }) =>
  (await kervan.anonymous.send('POST', '/agent-invitations/check', { body: { token } })).status;

/** Someone who sells for both suppliers, with a confirmed address. */
async function sellingForBoth() {
  const email = newAddress();
  const one = await invite(first, email, 'EMAIL');
  const person = await signUp(one);
  kervan.clock.advance(MINUTE);
  const two = await invite(second, email);
  await person.post('/agent-invitations/join', { token: two.token });
  return { person, email, one, two };
}

test('one sign-in serves two suppliers, and is a client with no organization', async () => {
  const { person, one, two } = await sellingForBoth();
  expect(await person.get('/auth/me')).toMatchObject({
    role: 'client',
    organization: null,
    emailConfirmed: true,
    agentId: one.agentId,
    agents: [
      { id: one.agentId, supplier: { id: first.organizationId } },
      { id: two.agentId, supplier: { id: second.organizationId } },
    ],
  });
  expect([await statusFor(person, one), await statusFor(person, two)]).toEqual([200, 200]);
  expect((await first.get(`/agents/${one.agentId}/history`)).items[0]).toMatchObject({
    action: 'join',
    actorName: 'Emre',
  });
  expect((await admin.get('/staff', { q: one.email })).total).toBe(0);
});

test('an inviter is told the same of any address, and nothing of the person’s own profile', async () => {
  const { person, email, one } = await sellingForBoth();
  const told = [];
  for (const address of [newAddress(), email, second.email, admin.email]) {
    const { id, agentId, token, link, ...reply } = await invite(first, address);
    const { agent, ...check } = await kervan.anonymous.post('/agent-invitations/check', { token });
    told.push(JSON.stringify([reply, check]).replaceAll(address, ''));
  }
  expect(new Set(told).size).toBe(1);

  await person.put('/account', { name: 'Emre of Other Tours', language: 'en', version: 1 });
  expect((await first.get(`/agents/${one.agentId}/people`)).items).toMatchObject([
    { name: 'Emre', email, status: 'ACTIVE' },
  ]);
  expect(JSON.stringify(await admin.get('/audit'))).not.toContain('Other Tours');
});

test('an invitation’s link does not open, or set the password of, the sign-in at that address', async () => {
  const { person, email, two } = await sellingForBoth();
  const { token } = await invite(first, email);
  const password = 'chosen-by-the-inviter';
  expect(
    (await kervan.anonymous.refused.post('/agent-invitations/sign-up', { token, email, password }))
      .code,
  ).toBe('email_taken');
  expect(
    (await kervan.anonymous.refused.post('/auth/reset-password', { token, password })).status,
  ).toBe(410);
  expect(await statusFor(person, two)).toBe(200);
  expect(await statusFor(kervan.as(email), two)).toBe(200);
});

test('a supplier that made the sign-in itself gains no other supplier, and keeps nobody out', async () => {
  const email = newAddress();
  const inviter = await signUp(await invite(first, email));
  const two = await invite(second, email, 'EMAIL');
  expect(await inviter.get('/auth/me')).toMatchObject({
    emailConfirmed: false,
    agents: { length: 1 },
  });

  const elsewhere = await signUp(two, { email: newAddress() });
  expect([await statusFor(elsewhere, two), await statusFor(inviter, two)]).toEqual([200, 403]);
  expect((await elsewhere.get('/auth/me')).emailConfirmed).toBe(false);
});

test('a sign-in that its first supplier may know the password of needs a new one to take a second', async () => {
  const email = newAddress();
  const inviter = await signUp(await invite(first, email));
  const person = kervan.as(email);
  const two = await invite(second, email);
  const join = (newPassword?) => ({
    token: two.token,
    passwordChange: newPassword && { password: PASSWORD, newPassword },
  });
  for (const body of [join(), join(PASSWORD)])
    expect((await person.refused.post('/agent-invitations/join', body)).errors[0].code).toBe(
      'new_password_needed',
    );

  await person.post('/agent-invitations/join', join('only-i-know-this'));
  expect([await statusFor(person, two), await statusFor(inviter, two)]).toEqual([200, 401]);
});

test('staff and admins keep their sign-in as it is, and sell under another address', async () => {
  for (const user of [second, admin]) {
    const before = await user.get('/auth/me');
    const invitation = await invite(first, user.email);
    const { token } = invitation;
    expect((await user.refused.post('/agent-invitations/join', { token })).code).toBe(
      'not_an_agents_sign_in',
    );
    expect(await statusFor(await signUp(invitation, { email: newAddress() }), invitation)).toBe(
      200,
    );
    expect(await user.get('/auth/me')).toEqual(before);
  }
});

test('a removal, a deactivation and a ban each hold from the next request, for that supplier alone', async () => {
  const { person, email, one, two } = await sellingForBoth();
  const statuses = async () => [await statusFor(person, one), await statusFor(person, two)];
  const setActive = async (active) => {
    const { name, commissionRate, version } = await first.get(`/agents/${one.agentId}`);
    await first.put(`/agents/${one.agentId}`, { name, commissionRate, version, active });
  };

  await setActive(false);
  expect(await statuses()).toEqual([403, 200]);
  await setActive(true);
  await admin.post(`/organizations/${first.organizationId}/ban`, { reason: 'Fraud' });
  expect(await statuses()).toEqual([403, 200]);
  await admin.post(`/organizations/${first.organizationId}/lift`);
  expect(await statuses()).toEqual([200, 200]);
  await first.delete(`/agent-people/${one.id}`);
  expect(await statuses()).toEqual([403, 200]);

  await second.delete(`/agents/${two.agentId}`);
  expect(await kervan.as(email).get('/auth/me')).toMatchObject({ agents: [], agentId: null });
  expect((await person.refused.get('/reservations')).code).toBe('no_agent');
  expect((await person.get('/account')).email).toBe(email);
});

test('an invitation works once, and ends with a newer one, a removal, or its sender’s right to invite', async () => {
  const used = await invite(first, newAddress());
  const tries = await Promise.allSettled([signUp(used), signUp(used, { email: newAddress() })]);
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await first.refused.post(`/agent-people/${used.id}/invitation`, {})).code).toBe(
    'invitation_accepted',
  );

  const replaced = await invite(first, newAddress());
  const { link } = await first.post(`/agent-people/${replaced.id}/invitation`, { by: 'LINK' });
  const newer = { token: new URL(link).searchParams.get('token') };
  expect([await checkOf(replaced), await checkOf(newer)]).toEqual([410, 200]);
  await first.delete(`/agent-people/${replaced.id}`);
  expect(await checkOf(newer)).toBe(410);

  const colleague = await addStaff(kervan, first, 'MANAGER');
  const orphaned = await invite(colleague, newAddress());
  await first.post(`/staff/${colleague.id}/deactivate`);
  expect(await checkOf(orphaned)).toBe(410);
});

test('nobody is invited twice, by an applicant, or by an API key', async () => {
  const { agentId, email } = await invite(first, newAddress());
  const refusalOf = async (client, id) =>
    (await client.refused.post(`/agents/${id}/people`, { name: 'Emre', email })).code;
  const applicant = await addApplicant(kervan);
  const { key } = await first.post('/api-keys', { name: 'Script', staffRole: 'MANAGER' });
  expect([
    await refusalOf(first, agentId),
    await refusalOf(applicant, (await addAgent(applicant)).id),
    await refusalOf(apiClient(kervan.url, { token: key }), agentId),
  ]).toEqual(['agent_person_exists', 'agent_portal_closed', 'forbidden']);
});

test('an agent’s person cannot have their own words, or notices, mailed to an unconfirmed address', async () => {
  const person = await addAgentsPerson(kervan, first);
  await person.post('/account/email/code');
  await person.post('/account/password', { password: PASSWORD, newPassword: 'another-password' });
  const mails = await kervan.sql('select kind, body from outbox where recipient = $1', [
    person.email,
  ]);
  expect(mails).toEqual([{ kind: 'email_code', body: expect.not.stringContaining('Own name') }]);
});

test('a manager exports and erases its own record of a person, and an admin the sign-in too', async () => {
  const { person, email, one, two } = await sellingForBoth();
  const keptBy = async (client) =>
    (await client.post('/personal-data/export', { email })).agentPeople;
  expect(await keptBy(first)).toMatchObject([{ name: 'Emre', email }]);
  expect(await keptBy(admin)).toHaveLength(3);

  expect((await first.post('/personal-data/erase', { email })).agentPeople).toBe(1);
  expect([await statusFor(person, one), await statusFor(person, two)]).toEqual([403, 200]);
  expect((await admin.post('/personal-data/erase', { email })).agentPeople).toBe(1);
  expect(await statusFor(person, two)).toBe(401);
  expect(await rowsMatching(kervan, email)).toEqual([]);
});

test('the organization’s export has its agents’ people, and no link of theirs', async () => {
  const { email } = await invite(second, newAddress());
  const { body } = await second.send('GET', `/organizations/${second.organizationId}/export`);
  const people = String((await unzip(body))['tables/agent_people.jsonl']);
  expect(people).toContain(email);
  expect(people).not.toMatch(new RegExp(`token|${first.organizationId}`));
});

test('an invitation lapses after seven days', async () => {
  const invitation = await invite(first, newAddress());
  kervan.clock.advance(7 * DAY);
  expect(await checkOf(invitation)).toBe(410);
  expect((await first.get(`/agents/${invitation.agentId}/people`)).items[0].status).toBe('EXPIRED');
});
