import { z } from 'zod';
import { idParams, pageOf } from '../../../../shared/api';
import { outboxMessage, outboxQuery } from '../../../../shared/messaging/outbox/schemas';
import { route } from '../../../platform/http/route';
import { getOutboxMessage, hasProvider, listOutbox } from './queries';
import { retryMessage } from './queue';

export const outboxRoutes = [
  route({
    method: 'GET',
    path: '/outbox',
    summary: 'List the e-mails and SMS that Kervan has queued',
    access: ['read', 'Outbox'],
    query: outboxQuery,
    reply: pageOf(outboxMessage).extend({
      mailConfigured: z.boolean(),
      smsConfigured: z.boolean(),
    }),
    handle: async (context, { query }) => ({
      ...(await context.transaction((tx) => listOutbox(tx, query))),
      mailConfigured: hasProvider(context, 'EMAIL'),
      smsConfigured: hasProvider(context, 'SMS'),
    }),
  }),
  route({
    method: 'GET',
    path: '/outbox/:id',
    summary: 'Get one message',
    access: ['read', 'Outbox'],
    params: idParams,
    reply: outboxMessage,
    run: (tx, { params }) => getOutboxMessage(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/outbox/:id/retry',
    summary: 'Queue a message that was not sent again',
    access: ['update', 'Outbox'],
    params: idParams,
    reply: outboxMessage,
    async run(tx, { params }) {
      await retryMessage(tx, params.id);
      return getOutboxMessage(tx, params.id);
    },
  }),
];
