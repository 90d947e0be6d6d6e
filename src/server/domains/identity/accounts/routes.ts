import { z } from 'zod';
import {
  forgotPasswordInput,
  linkInput,
  linkReply,
  loginInput,
  me,
  resetPasswordInput,
} from '../../../../shared/identity/accounts/schemas';
import { route } from '../../../platform/http/route';
import { resetPassword } from './change-password';
import { forgotPassword } from './forgot-password';
import { readLink } from './password-links';
import { getMe } from './queries';
import { signOut } from './sessions';
import { signIn } from './sign-in';

export const signInRoutes = [
  route({
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in for a bearer token that lasts 30 days',
    access: 'public',
    body: loginInput,
    reply: z.object({ token: z.string() }),
    handle: (context, { body, caller }) => signIn(context, body, caller),
  }),
  route({
    method: 'POST',
    path: '/auth/logout',
    summary: 'Revoke the token that this request carries',
    access: 'signedIn',
    openToAgents: true,
    beforeTwoStep: true,
    scope: 'unrestricted',
    run: (tx, { caller }) => signOut(tx, caller.token),
  }),
  route({
    method: 'GET',
    path: '/auth/me',
    summary: 'Get the signed-in user and their permissions',
    access: 'signedIn',
    openToAgents: true,
    beforeTwoStep: true,
    reply: me,
    scope: 'unrestricted',
    run: getMe,
  }),
  route({
    method: 'POST',
    path: '/auth/forgot-password',
    summary: 'Mail an account a link for choosing a new password, or the reason why it gets none',
    access: 'public',
    body: forgotPasswordInput,
    handle: (context, { body, caller }) => forgotPassword(context, body.email, caller),
  }),
  route({
    method: 'POST',
    path: '/auth/check-link',
    summary: 'Tell what a one-time link is for, without using it',
    access: 'public',
    body: linkInput,
    reply: linkReply,
    handle: (context, { body, caller }) => readLink(context, body.token, caller),
  }),
  route({
    method: 'POST',
    path: '/auth/reset-password',
    summary: 'Choose a password with a reset link or an invitation',
    access: 'public',
    body: resetPasswordInput,
    handle: (context, { body, caller }) => resetPassword(context, body, caller),
  }),
];
