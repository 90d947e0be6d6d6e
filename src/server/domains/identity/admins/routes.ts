import { z } from 'zod';
import { historyEntry, idParams, pageFields, pageOf } from '../../../../shared/api';
import {
  firstAdminInput,
  twoStepRule,
  twoStepRuleInput,
} from '../../../../shared/identity/accounts/schemas';
import {
  admin,
  adminInvitation,
  adminQuery,
  dutiesInput,
  invitationInput,
} from '../../../../shared/identity/admins/schemas';
import { listHistory } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { changeDuties } from './duties';
import { createFirstAdmin } from './first-admin';
import { inviteAdmin, inviteAgain, removeAdmin } from './invite';
import { ADMINS_TIMELINE } from '../accounts/user-history';
import { getAdmin, listAdmins } from './queries';
import { requireOfAdmins, ruleForAdmins } from './require-two-step';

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
    summary: 'List who added, changed and removed admins, newest first',
    access: ['read', 'Admin'],
    query: z.strictObject(pageFields),
    reply: pageOf(historyEntry),
    run: (tx, { query }) => listHistory(tx, ADMINS_TIMELINE, query),
  }),
  route({
    method: 'GET',
    path: '/admins/two-step',
    summary: 'Tell whether admins must use two-step sign-in',
    access: ['read', 'Admin'],
    reply: twoStepRule,
    run: ruleForAdmins,
  }),
  route({
    method: 'PUT',
    path: '/admins/two-step',
    summary: 'Require two-step sign-in of all admins, or stop requiring it',
    access: ['update', 'Admin'],
    body: twoStepRuleInput,
    reply: twoStepRule,
    run: (tx, { body }) => requireOfAdmins(tx, body.required),
  }),
  route({
    method: 'PUT',
    path: '/admins/:id',
    summary: 'Change an admin’s duties, unless that leaves no owner',
    access: ['update', 'Admin'],
    params: idParams,
    body: dutiesInput,
    reply: admin,
    run: (tx, { params, body }) => changeDuties(tx, params.id, body),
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
    summary: 'Remove an admin, unless it is the last owner',
    access: ['delete', 'Admin'],
    params: idParams,
    run: (tx, { params }) => removeAdmin(tx, params.id),
  }),
];
