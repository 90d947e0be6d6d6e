import { z } from 'zod';
import { pageFields } from '../../../../shared/api';
import {
  markReadInput,
  notificationPage,
} from '../../../../shared/messaging/notifications/schemas';
import { route } from '../../../platform/http/route';
import { listNotifications, markRead } from './inbox';

export const notificationRoutes = [
  route({
    method: 'GET',
    path: '/notifications',
    summary: 'List the user’s notifications of the last 90 days, newest first',
    access: 'signedIn',
    query: z.strictObject(pageFields),
    reply: notificationPage,
    run: (tx, { query }) => listNotifications(tx, query),
  }),
  route({
    method: 'POST',
    path: '/notifications/read',
    summary: 'Mark notifications as read',
    access: 'signedIn',
    body: markReadInput,
    run: (tx, { body }) => markRead(tx, body.ids),
  }),
];
