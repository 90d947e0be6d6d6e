import { idParams, pageOf } from '../../../../shared/api';
import {
  optionItem,
  optionQuery,
  trial,
  trialInput,
} from '../../../../shared/channels/partners/schemas';
import { route } from '../../../platform/http/route';
import { listOptionIds } from './option-list';
import { runTrial } from './trial';

export const resellingRoutes = [
  route({
    method: 'GET',
    path: '/connections/:id/options',
    summary: 'List the connection’s packages, with the ids by which its reseller asks for them',
    access: ['read', 'Connection'],
    params: idParams,
    query: optionQuery,
    reply: pageOf(optionItem),
    run: (tx, { params, query }) => listOptionIds(tx, params.id, query),
  }),
  route({
    method: 'POST',
    path: '/connections/:id/trial',
    summary: 'Try availability, a hold and its release as the reseller, and keep nothing',
    access: ['update', 'Connection'],
    params: idParams,
    body: trialInput,
    reply: trial,
    handle: (context, { params, body }) => runTrial(context, params.id, body.packageId),
  }),
];
