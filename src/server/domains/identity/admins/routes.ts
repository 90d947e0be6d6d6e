import { z } from 'zod';
import { historyEntry, idParams, pageFields, pageOf } from '../../../../shared/api';
import { firstAdminInput } from '../../../../shared/identity/accounts/schemas';
import {
  admin,
  adminInvitation,
  adminQuery,
  invitationInput,
} from '../../../../shared/identity/admins/schemas';
import { listHistory } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { createFirstAdmin } from './first-admin';
import { inviteAdmin, inviteAgain, removeAdmin } from './invite';
import { ADMINS_TIMELINE, getAdmin, listAdmins } from './queries';

export const adminRoutes = [
  route({
    method: 'POST',
    path: '/auth/first-admin',
    summary: 'Create the first admin with the link that the server printed',
    access: 'public',
    body: firstAdminInput,
    handle: (context, { body, caller }) => createFirstAdmin(context, body, caller),
  }),
  route({
    method: 'GET',
    path: '/admins',
    summary: 'List the platform’s admins',
    access: ['read', 'Admin'],
    query: adminQuery,
    reply: pageOf(admin),
    run: (tx, { query }) => listAdmins(tx, query),
  }),
  route({
    method: 'POST',
    path: '/admins',
    summary: 'Invite an admin by e-mail',
    access: ['create', 'Admin'],
    body: invitationInput,
    reply: adminInvitation,
    status: 201,
    run: (tx, { body }) => inviteAdmin(tx, body),
  }),
  route({
    method: 'GET',
    path: '/admins/history',
    summary: 'List who added and removed admins, newest first',
    access: ['read', 'Admin'],
    query: z.strictObject(pageFields),
    reply: pageOf(historyEntry),
    run: (tx, { query }) => listHistory(tx, ADMINS_TIMELINE, query),
  }),
  route({
    method: 'GET',
    path: '/admins/:id',
    summary: 'Get an admin',
    access: ['read', 'Admin'],
    params: idParams,
    reply: admin,
    run: (tx, { params }) => getAdmin(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/admins/:id/invitation',
    summary: 'Send a new invitation, in place of the last',
    access: ['create', 'Admin'],
    params: idParams,
    reply: adminInvitation,
    run: (tx, { params }) => inviteAgain(tx, params.id),
  }),
  route({
    method: 'DELETE',
    path: '/admins/:id',
    summary: 'Remove an admin, unless it is the last',
    access: ['delete', 'Admin'],
    params: idParams,
    run: (tx, { params }) => removeAdmin(tx, params.id),
  }),
];
