import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  cardTrial,
  cardTrialInput,
  connectionTest,
  newTerminalInput,
  terminal,
  terminalInput,
  terminalQuery,
} from '../../../../shared/payments/terminals/schemas';
import {
  startedTrialPayment,
  trialPayment,
  trialPaymentInput,
} from '../../../../shared/payments/terminals/trial-payments';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { tryCard } from './choose';
import { gatewayOf } from './connect';
import { createTerminal, deleteTerminal, updateTerminal } from './edit-terminal';
import { getTerminal, listTerminals } from './queries';
import { checkTrial, listTrials, startTrial } from './trial-payments';

const path = '/vpos-configs';

const routes = recordRoutes(path, 'Terminal', terminal, getTerminal);

export const terminalRoutes = [
  routes.list('List virtual POS terminals', terminalQuery, terminal, listTerminals),
  route({
    method: 'POST',
    path,
    summary: 'Add a terminal',
    access: ['create', 'Terminal'],
    body: newTerminalInput,
    reply: terminal,
    status: 201,
    async handle(context, { body }) {
      const id = await createTerminal(context, body);
      return context.transaction((tx) => getTerminal(tx, id));
    },
  }),
  routes.get('Get a terminal, without its secrets'),
  route({
    method: 'PUT',
    path: `${path}/:id`,
    summary: 'Edit a terminal',
    access: ['update', 'Terminal'],
    params: idParams,
    body: terminalInput,
    reply: terminal,
    async handle(context, { params, body }) {
      await updateTerminal(context, params.id, body);
      return context.transaction((tx) => getTerminal(tx, params.id));
    },
  }),
  routes.delete('Delete a terminal that has no transactions', deleteTerminal),
  route({
    method: 'POST',
    path: `${path}/:id/test`,
    summary: 'Try the terminal’s address and API credentials; no money moves',
    access: ['update', 'Terminal'],
    params: idParams,
    reply: connectionTest,
    async handle(context, { params }) {
      const row = await context.transaction((tx) => getTerminal(tx, params.id));
      const answer = await gatewayOf(context, row).test();
      return { works: answer === null, answer };
    },
  }),
  route({
    method: 'POST',
    path: `${path}/try-card`,
    summary: 'See which terminal and instalments a card would get, and why',
    access: ['read', 'Terminal'],
    body: cardTrialInput,
    reply: cardTrial,
    run: (tx, { body }) => tryCard(tx, body),
  }),
  route({
    method: 'GET',
    path: `${path}/:id/trial-payments`,
    summary: 'List a terminal’s latest trial payments',
    access: ['read', 'Terminal'],
    params: idParams,
    reply: pageOf(trialPayment),
    run: async (tx, { params }) => wholePage(await listTrials(tx, params.id)),
  }),
  route({
    method: 'POST',
    path: `${path}/:id/trial-payments`,
    summary: 'Start a payment on a test terminal, which pays for nothing and is sent straight back',
    access: ['update', 'Terminal'],
    params: idParams,
    body: trialPaymentInput,
    reply: startedTrialPayment,
    status: 201,
    handle: (context, { params, body, caller }) =>
      startTrial(context, params.id, body, caller.address),
  }),
  route({
    method: 'POST',
    path: '/trial-payments/:id/check',
    summary: 'Ask the gateway about a trial payment now',
    access: ['update', 'Terminal'],
    params: idParams,
    reply: trialPayment,
    handle: (context, { params }) => checkTrial(context, params.id),
  }),
  historyRoute(path, 'Terminal', getTerminal),
];
