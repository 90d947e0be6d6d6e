import { firstId } from '../../support/catalogue';
import { addDocumentOf, documentForm } from '../../support/dealings';
import { ADMIN, listed, MANAGERS, open, owned, shared, STAFF } from '../support/expectations';
import { after, ownOrganization } from '../support/records';

const newDocument = ({ owner }) => addDocumentOf(owner);
const document = shared(newDocument);

async function ruled({ admin }) {
  const id = await firstId(admin, '/product-categories', 'Staycations');
  await admin.put(`/license-rules/${id}`, { types: [] });
  return { id };
}

export const access = {
  'GET /documents': listed(MANAGERS, { on: document, query: { pageSize: 500 } }),
  'POST /organizations/:id/documents': owned(MANAGERS, {
    on: ownOrganization,
    body: () => documentForm(),
  }),
  'GET /documents/:id': owned(MANAGERS, { on: document }),
  'GET /documents/:id/file': owned(MANAGERS, { on: document }),
  'GET /documents/:id/history': owned(MANAGERS, { on: document }),
  'PUT /documents/:id': owned(MANAGERS, {
    on: newDocument,
    body: { kind: 'INSURANCE', number: '7', version: 1 },
  }),
  'PUT /documents/:id/file': owned(MANAGERS, {
    on: newDocument,
    body: () => documentForm({ version: 1 }),
  }),
  'DELETE /documents/:id': owned(MANAGERS, { on: newDocument }),
  'POST /documents/:id/approve': owned(ADMIN, { on: newDocument }),
  'POST /documents/:id/reject': owned(ADMIN, { on: newDocument, body: { reason: 'Unreadable.' } }),
  'POST /documents/:id/submit': owned(MANAGERS, { on: after(newDocument, '/documents', 'reject') }),
  'GET /license-rules': open(STAFF),
  'PUT /license-rules/:id': open(ADMIN, { on: ruled, body: { types: ['TURSAB'] } }),
  'DELETE /license-rules/:id': open(ADMIN, { on: ruled }),
};
