import { z } from 'zod';
import { idParams, pageOf } from '../../../shared/api';
import { outboxMessage, outboxQuery } from '../../../shared/features/outbox/schemas';
import { route } from '../../platform/http/route';
import { getOutboxMessage, listOutbox } from './queries';
import { retryMail } from './queue-mail';

export const outboxRoutes = [
  route({
    method: 'GET',
    path: '/outbox',
    summary: 'List the e-mails that Kervan has queued',
    access: ['read', 'Outbox'],
    query: outboxQuery,
    reply: pageOf(outboxMessage).extend({ mailConfigured: z.boolean() }),
    handle: async (context, { query }) => ({
      ...(await context.transaction((tx) => listOutbox(tx, query))),
      mailConfigured: context.providers.mail !== null,
    }),
  }),
  route({
    method: 'GET',
    path: '/outbox/:id',
    summary: 'Get one e-mail',
    access: ['read', 'Outbox'],
    params: idParams,
    reply: outboxMessage,
    handle: (context, { params }) => context.transaction((tx) => getOutboxMessage(tx, params.id)),
  }),
  route({
    method: 'POST',
    path: '/outbox/:id/retry',
    summary: 'Queue an e-mail that was not sent again',
    access: ['update', 'Outbox'],
    params: idParams,
    reply: outboxMessage,
    handle: (context, { params }) =>
      context.transaction(async (tx) => {
        await retryMail(tx, params.id);
        return getOutboxMessage(tx, params.id);
      }),
  }),
];
