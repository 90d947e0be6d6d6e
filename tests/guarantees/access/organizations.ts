import { addApplicant, registration } from '../../support/people';
import { ADMIN, ANYONE, listed, MANAGERS, open, owned, STAFF } from '../support/expectations';
import { after, ownOrganization } from '../support/records';

const body = { reason: 'The licence has expired.' };

const applicant = async ({ kervan }) => ({ id: (await addApplicant(kervan)).organizationId });

async function sentBack({ kervan, owner: { organizationId: id } }) {
  await kervan.sql(`update organizations set status = 'REJECTED' where id = $1`, [id]);
  return { id };
}

async function edit({ owner, record }) {
  const { name, manager, registrant, version } = await owner.get(`/organizations/${record.id}`);
  return { ...registration().company, name, manager, registrant, version };
}

export const access = {
  'POST /registrations': open(ANYONE, { body: () => registration() }),
  'GET /organizations': listed(STAFF, { on: ownOrganization, query: { pageSize: 500 } }),
  'GET /organizations/:id': owned(STAFF, { on: ownOrganization }),
  'PUT /organizations/:id': owned(MANAGERS, { on: ownOrganization, body: edit }),
  'GET /organizations/:id/history': owned(STAFF, { on: ownOrganization }),
  'POST /organizations/:id/submit': owned(MANAGERS, { fresh: 'organization', on: sentBack }),
  'POST /organizations/:id/approve': owned(ADMIN, { on: applicant }),
  'POST /organizations/:id/reject': owned(ADMIN, { on: applicant, body }),
  'POST /organizations/:id/ban': owned(ADMIN, {
    on: after(applicant, '/organizations', 'approve'),
    body,
  }),
  'POST /organizations/:id/lift': owned(ADMIN, {
    on: after(applicant, '/organizations', 'approve', 'ban'),
  }),

  'GET /organizations/:id/ban-preview': owned(ADMIN, { on: ownOrganization }),
  'GET /countries': open(ANYONE),
  'GET /countries/:code/regions': open(ANYONE, { params: { code: 'TR' } }),
};
