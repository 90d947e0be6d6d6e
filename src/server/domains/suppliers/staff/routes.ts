import { idParams } from '../../../../shared/api';
import { twoStepRule, twoStepRuleInput } from '../../../../shared/identity/accounts/schemas';
import {
  deliveryInput,
  staffInput,
  staffInvitation,
  staffInvitationInput,
  staffMember,
  staffQuery,
} from '../../../../shared/suppliers/staff/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { requireOfStaff, ruleForStaff } from '../organizations/require-two-step';
import { deleteStaff, staffMachine, updateStaff } from './edit-staff';
import { inviteStaff, inviteStaffAgain, inviting } from './invite';
import { getStaffMember, listStaff } from './queries';

const routes = recordRoutes('/staff', 'Staff', staffMember, getStaffMember);

/** Only the unrestricted scope writes accounts, so each change finds its member through `owned`. */
export const staffRoutes = [
  routes.list('List staff; a manager gets their own team', staffQuery, staffMember, listStaff),
  route({
    method: 'POST',
    path: '/organizations/:id/staff',
    summary: 'Invite someone to an organization, by e-mail or by a link',
    access: ['create', 'Staff'],
    params: idParams,
    body: staffInvitationInput,
    reply: staffInvitation,
    status: 201,
    handle: (context, { params, body }) =>
      inviting(context, (tx) => inviteStaff(tx, params.id, body)),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/two-step',
    summary: 'Tell whether an organization’s staff must use two-step sign-in',
    access: ['read', 'Staff'],
    params: idParams,
    reply: twoStepRule,
    scope: 'unrestricted',
    run: (tx, { params }) => ruleForStaff(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/organizations/:id/two-step',
    summary: 'Require two-step sign-in of an organization’s staff, or stop requiring it',
    access: ['update', 'Staff'],
    params: idParams,
    body: twoStepRuleInput,
    reply: twoStepRule,
    scope: 'unrestricted',
    run: (tx, { params, body }) => requireOfStaff(tx, params.id, body.required),
  }),
  routes.get('Get a member of staff'),
  route({
    method: 'PUT',
    path: '/staff/:id',
    summary: 'Change a member’s name, phone or role',
    access: ['update', 'Staff'],
    params: idParams,
    body: staffInput,
    reply: staffMember,
    scope: 'unrestricted',
    async run(tx, { params, body }) {
      await updateStaff(tx, params.id, body);
      return getStaffMember(tx, params.id);
    },
  }),
  route({
    method: 'POST',
    path: '/staff/:id/invitation',
    summary: 'Give a new invitation, in place of the last',
    access: ['invite', 'Staff'],
    params: idParams,
    body: deliveryInput,
    reply: staffInvitation,
    handle: (context, { params, body }) =>
      inviting(context, (tx) => inviteStaffAgain(tx, params.id, body.by)),
  }),
  route({
    method: 'DELETE',
    path: '/staff/:id',
    summary: 'Withdraw an invitation, or delete a deactivated member',
    access: ['delete', 'Staff'],
    params: idParams,
    scope: 'unrestricted',
    run: (tx, { params }) => deleteStaff(tx, params.id),
  }),
  ...actionRoutes('/staff', staffMachine, staffMember, getStaffMember, 'unrestricted'),
  historyRoute('/staff', 'Staff', getStaffMember),
];
