import { hashSync } from '@node-rs/argon2';
import { createUser } from '../../src/server/domains/identity/accounts/users';
import { PASSWORD } from './kervan';

let count = 0;

/** A hash names its own cost. The lowest keeps these people's sign-ins quick. */
const passwordHash = hashSync(PASSWORD, { memoryCost: 8, timeCost: 1 });

/** A valid registration, with an address that no other has. */
export function registration({ account = {}, company = {} } = {}) {
  const email = account.email ?? `manager${++count}@example.test`;
  return {
    account: { name: 'Deniz Kaya', email, password: PASSWORD, ...account },
    company: {
      name: `Peri Travel ${count}`,
      country: 'TR',
      city: 'Nevşehir',
      organizationType: 'TOUR_OPERATOR',
      companyType: 'LIMITED_OR_JOINT_STOCK_COMPANY',
      taxOffice: 'Ürgüp Vergi Dairesi',
      taxNumber: '1111111114',
      ...company,
    },
    manager: {
      firstName: 'Deniz',
      lastName: 'Kaya',
      role: 'General manager',
      email,
      phone: { number: '0532 123 45 67' },
    },
  };
}

/** Each person is an API client that also has its `email`. */
async function addUser(kervan, member, name) {
  const email = `user${++count}@example.test`;
  const { id } = await kervan.system.transaction((tx) =>
    createUser(tx, { ...member, name, email, language: 'en' }, passwordHash),
  );
  return { ...kervan.as(email), id, email, organizationId: member.organizationId };
}

export function addAdmin(kervan, duties = ['owner']) {
  return addUser(kervan, { role: 'admin', duties }, 'Ada Admin');
}

export function addStaff(kervan, { organizationId }, staffRole) {
  return addUser(kervan, { role: 'client', organizationId, staffRole }, `Staff ${staffRole}`);
}

/** The manager of an organization that has registered and waits for review. */
export async function addApplicant(kervan, company = {}) {
  const input = registration({ company });
  // Every test registers from one address, at one moment.
  await kervan.sql(`delete from attempts where name = 'registration'`);
  const { organizationId } = await kervan.anonymous.post('/registrations', input);
  await kervan.sql(
    'update credentials set password_hash = $1 where user_id in (select id from users where organization_id = $2)',
    [passwordHash, organizationId],
  );
  return { ...kervan.as(input.account.email), email: input.account.email, organizationId };
}

/** The manager of an approved organization. */
export async function addSupplier(kervan, admin, company = {}) {
  const manager = await addApplicant(kervan, company);
  await admin.post(`/organizations/${manager.organizationId}/approve`);
  return manager;
}

/** Someone who has accepted an invitation to an agent. Without `agent`, the supplier adds one at 20%. */
export async function addAgentsPerson(kervan, supplier, agent?) {
  const { id: agentId } =
    agent ?? (await supplier.post('/agents', { name: `Desk ${++count}`, commissionRate: 2000 }));
  const person = await addUser(kervan, { role: 'client', agent: null }, 'Own name');
  await kervan.sql(
    `insert into agent_people
      (organization_id, agent_id, user_id, email, name, language, joined_at, created_at, updated_at)
      values ($1, $2, $3, $4, 'Emre Desk', 'en', $5, $5, $5)`,
    [supplier.organizationId, agentId, person.id, person.email, kervan.clock.now()],
  );
  return { ...person, agentId };
}
