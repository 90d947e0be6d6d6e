import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  documentInput,
  documentQuery,
  documentTooLarge,
  licenseRule,
  licenseRuleInput,
  MAX_DOCUMENT_BYTES,
  newDocumentInput,
  replacementInput,
  storedDocument,
} from '../../../../shared/suppliers/documents/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { PRIVATE_FILE_TYPES, readPrivateFile } from '../private-files/private-files';
import { addDocument, deleteDocument, replaceDocumentFile, updateDocument } from './edit-document';
import { listLicenseRules, setLicenseRule } from './license-rules';
import { documentMachine } from './machine';
import { getDocument, listDocuments } from './queries';

const routes = recordRoutes('/documents', 'Document', storedDocument, getDocument);

export const documentRoutes = [
  routes.list(
    'List documents; a manager gets their organization’s',
    documentQuery,
    storedDocument,
    listDocuments,
  ),
  route({
    method: 'POST',
    path: '/organizations/:id/documents',
    summary: 'Upload a document for review',
    access: ['create', 'Document'],
    params: idParams,
    upload: { maxBytes: MAX_DOCUMENT_BYTES, tooLarge: documentTooLarge },
    body: newDocumentInput,
    reply: storedDocument,
    status: 201,
    handle: (context, { params, body }) => addDocument(context, params.id, body),
  }),
  routes.get('Get a document'),
  fileRoute({
    method: 'GET',
    path: '/documents/:id/file',
    summary: 'Download a document’s file',
    access: ['read', 'Document'],
    params: idParams,
    serves: PRIVATE_FILE_TYPES,
    async handle(context, { params }) {
      const { fileId, file } = await context.transaction((tx) => getDocument(tx, params.id));
      return readPrivateFile(context, fileId, file);
    },
  }),
  route({
    method: 'PUT',
    path: '/documents/:id/file',
    summary: 'Replace the file and details of a document that is not approved, for review',
    access: ['update', 'Document'],
    params: idParams,
    upload: { maxBytes: MAX_DOCUMENT_BYTES, tooLarge: documentTooLarge },
    body: replacementInput,
    reply: storedDocument,
    handle: (context, { params, body }) => replaceDocumentFile(context, params.id, body),
  }),
  routes.update(
    'Correct a document’s details; once it is approved, only an admin can, and its licence follows',
    documentInput,
    updateDocument,
  ),
  routes.delete('Delete a document and its file', deleteDocument),
  ...actionRoutes('/documents', documentMachine, storedDocument, getDocument),
  historyRoute('/documents', 'Document', getDocument),

  route({
    method: 'GET',
    path: '/license-rules',
    summary: 'List the licences that categories need',
    access: ['read', 'LicenseRule'],
    reply: pageOf(licenseRule),
    run: async (tx) => wholePage(await listLicenseRules(tx)),
  }),
  route({
    method: 'PUT',
    path: '/license-rules/:id',
    summary: 'Say which licences a category, and all below it, need',
    access: ['update', 'LicenseRule'],
    params: idParams,
    body: licenseRuleInput,
    run: (tx, { params, body }) => setLicenseRule(tx, params.id, body.types),
  }),
  route({
    method: 'DELETE',
    path: '/license-rules/:id',
    summary: 'Remove a category’s rule',
    access: ['delete', 'LicenseRule'],
    params: idParams,
    run: (tx, { params }) => setLicenseRule(tx, params.id, null),
  }),
];
