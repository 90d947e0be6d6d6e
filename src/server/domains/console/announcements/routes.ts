import { idParams, pageOf } from '../../../../shared/api';
import {
  announcement,
  announcementInput,
  announcementQuery,
  recipient,
  recipientQuery,
} from '../../../../shared/console/announcements/schemas';
import { route } from '../../../platform/http/route';
import { announce } from './announce';
import { getAnnouncement, listAnnouncements, listRecipients } from './queries';

export const announcementRoutes = [
  route({
    method: 'GET',
    path: '/announcements',
    summary: 'List the announcements, with how many suppliers have read each',
    access: ['read', 'Announcement'],
    query: announcementQuery,
    reply: pageOf(announcement),
    run: (tx, { query }) => listAnnouncements(tx, query),
  }),
  route({
    method: 'POST',
    path: '/announcements',
    summary: 'Send a message to all approved suppliers, or to those that match',
    access: ['create', 'Announcement'],
    body: announcementInput,
    reply: announcement,
    status: 201,
    run: (tx, { body }) => announce(tx, body),
  }),
  route({
    method: 'GET',
    path: '/announcements/:id',
    summary: 'Get an announcement',
    access: ['read', 'Announcement'],
    params: idParams,
    reply: announcement,
    run: (tx, { params }) => getAnnouncement(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/announcements/:id/recipients',
    summary: 'List who was sent an announcement, and when they read it',
    access: ['read', 'Announcement'],
    params: idParams,
    query: recipientQuery,
    reply: pageOf(recipient),
    run: (tx, { params, query }) => listRecipients(tx, params.id, query),
  }),
];
