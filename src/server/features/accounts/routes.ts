import { z } from 'zod';
import { loginInput, me } from '../../../shared/features/accounts/schemas';
import { route } from '../../platform/http/route';
import { getMe } from './queries';
import { signIn, signOut } from './sessions';

export const accountRoutes = [
  route({
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in for a bearer token that lasts 30 days',
    access: 'public',
    body: loginInput,
    reply: z.object({ token: z.string() }),
    handle: (context, { body }) => signIn(context, body),
  }),
  route({
    method: 'POST',
    path: '/auth/logout',
    summary: 'Revoke the token that this request carries',
    access: 'signedIn',
    handle: (context, { caller }) => signOut(context, caller.token),
  }),
  route({
    method: 'GET',
    path: '/auth/me',
    summary: 'Get the signed-in user and their permissions',
    access: 'signedIn',
    reply: me,
    handle: (context) => context.transaction(getMe),
  }),
];
