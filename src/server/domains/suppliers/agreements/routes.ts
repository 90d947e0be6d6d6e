import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  agreement,
  agreementFields,
  agreementInput,
  standardTermsInput,
  standardTermsReply,
} from '../../../../shared/suppliers/agreements/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { PDF_TYPE } from '../../../platform/pdf';
import { agreementPdf } from './agreement-pdf';
import { deleteAgreement, draftAgreement, updateAgreement } from './edit-agreement';
import { agreementMachine } from './machine';
import { getAgreement, listAgreements } from './queries';
import { getStandardTerms, updateStandardTerms } from './terms';

const routes = recordRoutes('/contracts', 'Agreement', agreement, getAgreement);

export const agreementRoutes = [
  route({
    method: 'GET',
    path: '/organizations/:id/contracts',
    summary: 'List an organization’s contracts, newest first; only admins see drafts',
    access: ['read', 'Agreement'],
    params: idParams,
    reply: pageOf(agreement),
    run: async (tx, { params }) => wholePage(await listAgreements(tx, params.id)),
  }),
  routes.createUnder(
    '/organizations/:id/contracts',
    'Draft a contract',
    agreementFields,
    draftAgreement,
  ),
  routes.get('Get a contract'),
  fileRoute({
    method: 'GET',
    path: '/contracts/:id/pdf',
    summary: 'Download a contract',
    access: ['read', 'Agreement'],
    params: idParams,
    serves: [PDF_TYPE],
    handle: (context, { params }) => agreementPdf(context, params.id),
  }),
  routes.update('Edit a draft contract', agreementInput, updateAgreement),
  routes.delete('Delete a draft contract', deleteAgreement),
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
