import { pageOf } from '../../../../shared/api';
import {
  messageTemplate,
  templateFields,
  templateInput,
  templateKey,
  templatePreview,
  templateQuery,
  templateTrial,
} from '../../../../shared/messaging/templates/schemas';
import { route } from '../../../platform/http/route';
import { previewTemplate, resetTemplate, saveTemplate, sendTrial } from './edit-template';
import { getTemplate, listTemplates } from './queries';

const path = '/templates/:channel/:type/:locale';

/** An admin works on the platform's wordings, and a manager on their organization's. */
export const templateRoutes = [
  route({
    method: 'GET',
    path: '/templates',
    summary: 'List the wordings in use; a manager gets those of guests’ messages',
    access: ['read', 'Template'],
    query: templateQuery,
    reply: pageOf(messageTemplate),
    run: (tx, { query }) => listTemplates(tx, query),
  }),
  route({
    method: 'GET',
    path,
    summary: 'Get the wording in use',
    access: ['read', 'Template'],
    params: templateKey,
    reply: messageTemplate,
    run: (tx, { params }) => getTemplate(tx, params),
  }),
  route({
    method: 'PUT',
    path,
    summary: 'Reword a message',
    access: ['update', 'Template'],
    params: templateKey,
    body: templateInput,
    reply: messageTemplate,
    async run(tx, { params, body }) {
      await saveTemplate(tx, params, body);
      return getTemplate(tx, params);
    },
  }),
  route({
    method: 'DELETE',
    path,
    summary: 'Go back to the platform’s wording, or to the default',
    access: ['update', 'Template'],
    params: templateKey,
    run: (tx, { params }) => resetTemplate(tx, params),
  }),
  route({
    method: 'POST',
    path: `${path}/preview`,
    summary: 'Fill a wording with sample values, or list its faults',
    access: ['read', 'Template'],
    params: templateKey,
    body: templateFields,
    reply: templatePreview,
    run: (tx, { params, body }) => Promise.resolve(previewTemplate(tx, params, body)),
  }),
  route({
    method: 'POST',
    path: `${path}/trial`,
    summary: 'Send a wording with sample values to the signed-in user',
    access: ['update', 'Template'],
    params: templateKey,
    body: templateFields,
    reply: templateTrial,
    scope: 'unrestricted',
    run: (tx, { params, body }) => sendTrial(tx, params, body),
  }),
];
