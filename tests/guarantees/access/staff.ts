import { addStaff } from '../../support/people';
import { listed, MANAGERS, owned, shared } from '../support/expectations';
import { after, ownOrganization } from '../support/records';

let count = 0;
const person = { firstName: 'Ali', lastName: 'Öz', staffRole: 'GUIDE' };
const invitation = () => ({ ...person, email: `newcomer${++count}@example.test` });
const invited = ({ admin, owner }) =>
  admin.post(`/organizations/${owner.organizationId}/staff`, invitation());
const active = ({ kervan, owner }) => addStaff(kervan, owner, 'GUIDE');
const colleague = shared(active);

export const access = {
  'GET /staff': listed(MANAGERS, { on: colleague, query: ({ record }) => ({ q: record.email }) }),
  'POST /organizations/:id/staff': owned(MANAGERS, { on: ownOrganization, body: invitation }),
  'GET /staff/:id': owned(MANAGERS, { on: colleague }),
  'GET /staff/:id/history': owned(MANAGERS, { on: colleague }),
  'PUT /staff/:id': owned(MANAGERS, { on: active, body: { ...person, version: 1 } }),
  'POST /staff/:id/invitation': owned(MANAGERS, { on: invited, body: { by: 'EMAIL' } }),
  'GET /organizations/:id/two-step': owned(MANAGERS, { on: ownOrganization }),
  'PUT /organizations/:id/two-step': owned(MANAGERS, {
    on: ownOrganization,
    body: { required: false },
  }),
  'DELETE /staff/:id': owned(MANAGERS, { on: invited }),
  'POST /staff/:id/deactivate': owned(MANAGERS, { on: active }),
  'POST /staff/:id/restore': owned(MANAGERS, { on: after(active, '/staff', 'deactivate') }),
};
