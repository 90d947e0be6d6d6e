import { addPartner, connectPartner } from '../../support/octo';
import { ADMIN, EDITORS, listed, MANAGERS, open, owned, shared } from '../support/expectations';
import { tour } from '../support/records';

let count = 0;
const partnerFields = () => ({ name: 'A reseller', code: `ACCESS${++count}` });
const newPartner = ({ admin }) => addPartner(admin);
const partner = shared(newPartner);
const newConnection = ({ admin, owner }) => connectPartner(admin, owner);
const connection = shared(newConnection);
const mappingOf = async (scene) => ({
  partnerId: (await partner(scene)).id,
  kind: 'PRODUCT',
  code: `P${++count}`,
  name: 'Theirs',
  organizationId: scene.owner.organizationId,
});
const newMapping = async (scene) => scene.owner.post('/mappings', await mappingOf(scene));
const mapping = shared(newMapping);
const keyOf = ({ owner }) => ({
  name: 'Script',
  staffRole: 'SALES',
  organizationId: owner.organizationId,
});
const newKey = (scene) => scene.owner.post('/api-keys', keyOf(scene));
const all = { pageSize: 500 };

export const access = {
  'GET /partners': open(EDITORS),
  'POST /partners': open(ADMIN, { body: partnerFields }),
  'GET /partners/:id': open(EDITORS, { on: partner }),
  'PUT /partners/:id': open(ADMIN, {
    on: newPartner,
    body: () => ({ ...partnerFields(), version: 1 }),
  }),
  'DELETE /partners/:id': open(ADMIN, { on: newPartner }),

  'GET /connections': listed(EDITORS, { on: connection, query: all }),
  'POST /connections': owned(MANAGERS, {
    on: newPartner,
    body: ({ record, owner }) => ({
      partnerId: record.id,
      commissionRate: 100,
      organizationId: owner.organizationId,
    }),
  }),
  ...Object.fromEntries(
    ['', '/history', '/requests', '/deliveries', '/feed', '/options'].map((part) => [
      `GET /connections/:id${part}`,
      owned(EDITORS, { on: connection }),
    ]),
  ),
  'PUT /connections/:id': owned(MANAGERS, {
    on: newConnection,
    body: { commissionRate: 100, version: 1 },
  }),
  'DELETE /connections/:id': owned(MANAGERS, { on: newConnection }),
  'POST /connections/:id/key': owned(MANAGERS, { on: connection }),
  'DELETE /connections/:id/key': owned(MANAGERS, { on: connection }),
  'PUT /connections/:id/protocol': owned(MANAGERS, {
    on: newConnection,
    body: { protocol: 'VIATOR' },
  }),
  'PUT /connections/:id/credentials': owned(MANAGERS, {
    on: shared(({ admin, owner }) => connectPartner(admin, owner, { protocol: 'GETYOURGUIDE' })),
    body: { protocol: 'GETYOURGUIDE', username: 'kervan', password: 'issued' },
  }),
  'POST /connections/:id/trial': owned(MANAGERS, {
    on: connection,
    body: async (scene) => ({ packageId: (await tour(scene)).packageId }),
  }),
  'POST /connections/:id/deliveries/resend': owned(MANAGERS, { on: connection }),

  'GET /mappings': listed(EDITORS, { on: mapping, query: all }),
  'POST /mappings': owned(EDITORS, { body: mappingOf }),
  'GET /mappings/records': listed(EDITORS, {
    on: tour,
    query: ({ record }) => ({ q: record.code, ...all }),
  }),
  'POST /mappings/accept': open(EDITORS, {
    body: async (scene) => ({
      items: [{ id: (await mapping(scene)).id, recordId: (await tour(scene)).id }],
    }),
  }),
  'GET /mappings/:id': owned(EDITORS, { on: mapping }),
  'PUT /mappings/:id': owned(EDITORS, {
    on: newMapping,
    body: () => ({ code: `P${++count}`, name: 'Theirs', version: 1 }),
  }),
  'DELETE /mappings/:id': owned(EDITORS, { on: newMapping }),

  'GET /api-keys': listed(MANAGERS, { on: shared(newKey), query: all }),
  'POST /api-keys': owned(MANAGERS, { body: keyOf }),
  'DELETE /api-keys/:id': owned(MANAGERS, { on: newKey }),
};
