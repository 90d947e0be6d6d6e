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

async function changeAsked({ owner }) {
  const id = owner.organizationId;
  return owner.put(`/organizations/${id}`, {
    ...(await edit({ owner, record: { id } })),
    legalTitle: 'Yeni A.Ş.',
  });
}

const decision = { on: changeAsked, body: ({ record: { version } }) => ({ ...body, version }) };

function draft() {
  const { company, manager } = registration();
  return { ...company, manager };
}

export const access = {
  'POST /organizations': open(ADMIN, { body: draft }),
  'POST /organizations/:id/pending-change/approve': owned(ADMIN, {
    ...decision,
    fresh: 'organization',
  }),
  'POST /organizations/:id/pending-change/reject': owned(ADMIN, decision),
  'POST /organizations/:id/pending-change/withdraw': owned(MANAGERS, decision),
  'POST /registrations': open(ANYONE, { body: () => registration() }),
  'GET /organizations': listed(STAFF, { on: ownOrganization, query: { pageSize: 500 } }),
  'GET /organizations/:id': owned(STAFF, { on: ownOrganization }),
  'GET /organizations/:id/allowances': owned(STAFF, { on: ownOrganization }),
  'PUT /organizations/:id': owned(MANAGERS, { on: ownOrganization, body: edit }),
  'GET /organizations/:id/history': owned([...MANAGERS, 'finance'], { on: ownOrganization }),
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

  'GET /organizations/:id/lift-preview': owned(ADMIN, { on: ownOrganization }),
  'GET /organizations/:id/ban-preview': owned(ADMIN, { on: ownOrganization }),
  'GET /countries': open(ANYONE),
  'GET /countries/:code/regions': open(ANYONE, { params: { code: 'TR' } }),
};
