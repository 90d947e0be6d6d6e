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
    handle: (context, { query }) => context.transaction((tx) => listTemplates(tx, query)),
  }),
  route({
    method: 'GET',
    path,
    summary: 'Get the wording in use',
    access: ['read', 'Template'],
    params: templateKey,
    reply: messageTemplate,
    handle: (context, { params }) => context.transaction((tx) => getTemplate(tx, params)),
  }),
  route({
    method: 'PUT',
    path,
    summary: 'Reword a message',
    access: ['update', 'Template'],
    params: templateKey,
    body: templateInput,
    reply: messageTemplate,
    handle: (context, { params, body }) =>
      context.transaction(async (tx) => {
        await saveTemplate(tx, params, body);
        return getTemplate(tx, params);
      }),
  }),
  route({
    method: 'DELETE',
    path,
    summary: 'Go back to the platform’s wording, or to the default',
    access: ['update', 'Template'],
    params: templateKey,
    handle: (context, { params }) => context.transaction((tx) => resetTemplate(tx, params)),
  }),
  route({
    method: 'POST',
    path: `${path}/preview`,
    summary: 'Fill a wording with sample values, or list its faults',
    access: ['read', 'Template'],
    params: templateKey,
    body: templateFields,
    reply: templatePreview,
    handle: (context, { params, body }) =>
      context.transaction((tx) => Promise.resolve(previewTemplate(tx, params, body))),
  }),
  route({
    method: 'POST',
    path: `${path}/trial`,
    summary: 'Send a wording with sample values to the signed-in user',
    access: ['update', 'Template'],
    params: templateKey,
    body: templateFields,
    reply: templateTrial,
    handle: (context, { params, body }) =>
      context.unrestricted((tx) => sendTrial(tx, params, body)),
  }),
];
