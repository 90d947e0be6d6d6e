import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { profileInput } from '../../../../shared/identity/accounts/profile-schema';
import {
  account,
  codeInput,
  device,
  emailChangeInput,
  passwordChangeInput,
  passwordCheck,
  recoveryCodes,
  twoStepSetup,
} from '../../../../shared/identity/accounts/schemas';
import { userOf } from '../../../platform/actor';
import { sendingReply } from '../../../../shared/messaging/outbox/schemas';
import { route, type Route } from '../../../platform/http/route';
import { changePassword, withPassword } from './change-password';
import { confirmEmail, requestCode } from './confirm-email';
import { getAccount, updateProfile } from './profile';
import { listDevices, revokeDevice, signOutEverywhere } from './sessions';
import { beginTwoStep, disableTwoStep, enableTwoStep, replaceRecoveryCodes } from './two-step';

/** Each acts on the signed-in user's own account, and on no other, so agents' people may call it too. */
export const accountRoutes = [
  route({
    method: 'GET',
    path: '/account',
    summary: 'Get the user’s own account',
    access: 'signedIn',
    beforeTwoStep: true,
    reply: account,
    scope: 'unrestricted',
    run: getAccount,
  }),
  route({
    method: 'PUT',
    path: '/account',
    summary: 'Edit the user’s own profile',
    access: 'signedIn',
    body: profileInput,
    reply: account,
    scope: 'unrestricted',
    run: (tx, { body }) => updateProfile(tx, body),
  }),
  route({
    method: 'POST',
    path: '/account/password',
    summary: 'Change the password, and sign out every other device',
    access: 'signedIn',
    body: passwordChangeInput,
    handle: (context, { body, caller }) => changePassword(context, body, caller),
  }),
  route({
    method: 'POST',
    path: '/account/email',
    summary: 'Mail a code to a new address, which replaces the old once confirmed',
    access: 'signedIn',
    beforeTwoStep: true,
    body: emailChangeInput,
    reply: sendingReply,
    handle: async (context, { body }) => ({
      sending: await withPassword(context, body.password, (tx) => requestCode(tx, body.email)),
    }),
  }),
  route({
    method: 'POST',
    path: '/account/email/code',
    summary: 'Mail a 6-digit code to the user’s address',
    access: 'signedIn',
    beforeTwoStep: true,
    reply: sendingReply,
    scope: 'unrestricted',
    run: async (tx) => ({ sending: await requestCode(tx) }),
  }),
  route({
    method: 'POST',
    path: '/account/email/confirm',
    summary: 'Confirm an address with the code that was sent to it',
    access: 'signedIn',
    beforeTwoStep: true,
    body: codeInput,
    handle: (context, { body }) => confirmEmail(context, body.code),
  }),
  route({
    method: 'POST',
    path: '/account/two-step/begin',
    summary: 'Get a secret for an authenticator app',
    access: 'signedIn',
    beforeTwoStep: true,
    body: passwordCheck,
    reply: twoStepSetup,
    handle: (context, { body }) => withPassword(context, body.password, beginTwoStep),
  }),
  route({
    method: 'POST',
    path: '/account/two-step/enable',
    summary: 'Turn two-step sign-in on with the app’s first code',
    access: 'signedIn',
    beforeTwoStep: true,
    body: codeInput,
    reply: recoveryCodes,
    handle: (context, { body, caller }) => enableTwoStep(context, body.code, caller),
  }),
  route({
    method: 'POST',
    path: '/account/two-step/recovery-codes',
    summary: 'Replace the recovery codes',
    access: 'signedIn',
    body: passwordCheck,
    reply: recoveryCodes,
    handle: (context, { body }) => withPassword(context, body.password, replaceRecoveryCodes),
  }),
  route({
    method: 'POST',
    path: '/account/two-step/disable',
    summary: 'Turn two-step sign-in off',
    access: 'signedIn',
    body: passwordCheck,
    handle: (context, { body }) =>
      withPassword(context, body.password, (tx, { id }) => disableTwoStep(tx, id)),
  }),
  route({
    method: 'GET',
    path: '/account/devices',
    summary: 'List the devices on which the user is signed in',
    access: 'signedIn',
    reply: pageOf(device),
    scope: 'unrestricted',
    run: async (tx, { caller }) => wholePage(await listDevices(tx, caller.token)),
  }),
  route({
    method: 'DELETE',
    path: '/account/devices',
    summary: 'Sign out every other device',
    access: 'signedIn',
    scope: 'unrestricted',
    run: (tx, { caller }) => signOutEverywhere(tx, userOf(tx).id, caller.token),
  }),
  route({
    method: 'DELETE',
    path: '/account/devices/:id',
    summary: 'Sign out one device',
    access: 'signedIn',
    params: idParams,
    scope: 'unrestricted',
    run: (tx, { params }) => revokeDevice(tx, params.id),
  }),
].map((each): Route => ({ ...each, openToAgents: true }));
