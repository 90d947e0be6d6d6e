import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  documentInput,
  documentQuery,
  documentTooLarge,
  licenseRule,
  licenseRuleInput,
  MAX_DOCUMENT_BYTES,
  newDocumentInput,
  storedDocument,
} from '../../../../shared/suppliers/documents/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { PRIVATE_FILE_TYPES, readPrivateFile } from '../private-files/private-files';
import { addDocument, deleteDocument, updateDocument } from './edit-document';
import { listLicenseRules, setLicenseRule } from './license-rules';
import { documentMachine } from './machine';
import { getDocument, listDocuments } from './queries';

export const documentRoutes = [
  route({
    method: 'GET',
    path: '/documents',
    summary: 'List documents; a manager gets their organization’s',
    access: ['read', 'Document'],
    query: documentQuery,
    reply: pageOf(storedDocument),
    run: (tx, { query }) => listDocuments(tx, query),
  }),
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
  route({
    method: 'GET',
    path: '/documents/:id',
    summary: 'Get a document',
    access: ['read', 'Document'],
    params: idParams,
    reply: storedDocument,
    run: (tx, { params }) => getDocument(tx, params.id),
  }),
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
    path: '/documents/:id',
    summary: 'Correct the details of a document that is not approved',
    access: ['update', 'Document'],
    params: idParams,
    body: documentInput,
    reply: storedDocument,
    async run(tx, { params, body }) {
      await updateDocument(tx, params.id, body);
      return getDocument(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/documents/:id',
    summary: 'Delete a document and its file',
    access: ['delete', 'Document'],
    params: idParams,
    run: (tx, { params }) => deleteDocument(tx, params.id),
  }),
  ...actionRoutes('/documents', documentMachine, storedDocument, getDocument),
  historyRoute('/documents', 'Document', getDocument),

  route({
    method: 'GET',
    path: '/license-rules',
    summary: 'List the licences that categories need',
    access: ['read', 'LicenseRule'],
    reply: pageOf(licenseRule),
    handle: async (context) => wholePage(await context.transaction(listLicenseRules)),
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
