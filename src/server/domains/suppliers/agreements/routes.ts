import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  agreement,
  agreementFields,
  agreementInput,
  standardTermsInput,
  standardTermsReply,
} from '../../../../shared/suppliers/agreements/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { PDF_TYPE } from '../../../platform/pdf';
import { agreementPdf } from './agreement-pdf';
import { deleteAgreement, draftAgreement, updateAgreement } from './edit-agreement';
import { agreementMachine } from './machine';
import { getAgreement, listAgreements } from './queries';
import { getStandardTerms, updateStandardTerms } from './terms';

export const agreementRoutes = [
  route({
    method: 'GET',
    path: '/organizations/:id/contracts',
    summary: 'List an organization’s contracts, newest first; only admins see drafts',
    access: ['read', 'Agreement'],
    params: idParams,
    reply: pageOf(agreement),
    handle: async (context, { params }) =>
      wholePage(await context.transaction((tx) => listAgreements(tx, params.id))),
  }),
  route({
    method: 'POST',
    path: '/organizations/:id/contracts',
    summary: 'Draft a contract',
    access: ['create', 'Agreement'],
    params: idParams,
    body: agreementFields,
    reply: agreement,
    status: 201,
    run: async (tx, { params, body }) =>
      getAgreement(tx, await draftAgreement(tx, params.id, body)),
  }),
  route({
    method: 'GET',
    path: '/contracts/:id',
    summary: 'Get a contract',
    access: ['read', 'Agreement'],
    params: idParams,
    reply: agreement,
    run: (tx, { params }) => getAgreement(tx, params.id),
  }),
  fileRoute({
    method: 'GET',
    path: '/contracts/:id/pdf',
    summary: 'Download a contract',
    access: ['read', 'Agreement'],
    params: idParams,
    serves: [PDF_TYPE],
    handle: (context, { params }) => agreementPdf(context, params.id),
  }),
  route({
    method: 'PUT',
    path: '/contracts/:id',
    summary: 'Edit a draft contract',
    access: ['update', 'Agreement'],
    params: idParams,
    body: agreementInput,
    reply: agreement,
    async run(tx, { params, body }) {
      await updateAgreement(tx, params.id, body);
      return getAgreement(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/contracts/:id',
    summary: 'Delete a draft contract',
    access: ['delete', 'Agreement'],
    params: idParams,
    run: (tx, { params }) => deleteAgreement(tx, params.id),
  }),
  ...actionRoutes('/contracts', agreementMachine, agreement, getAgreement),
  historyRoute('/contracts', 'Agreement', getAgreement),

  route({
    method: 'GET',
    path: '/standard-terms',
    summary: 'Get the terms that an approval offers',
    access: ['read', 'StandardTerms'],
    reply: standardTermsReply,
    run: getStandardTerms,
  }),
  route({
    method: 'PUT',
    path: '/standard-terms',
    summary: 'Change the terms of later offers',
    access: ['update', 'StandardTerms'],
    body: standardTermsInput,
    reply: standardTermsReply,
    async run(tx, { body }) {
      await updateStandardTerms(tx, body);
      return getStandardTerms(tx);
    },
  }),
];
