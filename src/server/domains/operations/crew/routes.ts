import { z } from 'zod';
import { idParams } from '../../../../shared/api';
import { localDate } from '../../../../shared/fields';
import {
  crewLinkInput,
  crewOfDay,
  crewSync,
  linkSyncInput,
  newCrewLink,
  syncInput,
} from '../../../../shared/operations/crew/schemas';
import { userOf } from '../../../platform/actor';
import { route } from '../../../platform/http/route';
import { findOrganization } from '../../suppliers/organizations/record';
import { readCrewOfDay } from './crew-of-day';
import { linkHolder, signedInHolder } from './holder';
import { makeLink, revokeLinks } from './links';
import { sync } from './sync';

export const crewRoutes = [
  route({
    method: 'POST',
    path: '/crew/sync',
    summary: 'Send a phone’s scans and marks, and get the signed-in driver’s or guide’s own runs',
    access: 'signedIn',
    body: syncInput,
    reply: crewSync,
    async handle(context, { body }) {
      const holder = await signedInHolder(context);
      if (holder) return sync(holder, body);
      const now = context.clock.now();
      return { now, holderId: userOf(context).id, hasEnded: false, results: [], runs: [] };
    },
  }),
  route({
    method: 'POST',
    path: '/crew-links/sync',
    summary: 'Send a phone’s scans and marks, and get the runs that its link is for',
    access: 'public',
    body: linkSyncInput,
    reply: crewSync,
    handle: async (context, { body }) => sync(await linkHolder(context, body.token), body),
  }),
  route({
    method: 'POST',
    path: '/crew-links',
    summary: 'Make a link to a driver’s or guide’s runs of one day. An API key may not.',
    access: ['update', 'Run'],
    body: crewLinkInput,
    reply: newCrewLink,
    status: 201,
    run: (tx, { body }) => makeLink(tx, body),
  }),
  route({
    method: 'DELETE',
    path: '/crew-links/:id',
    summary: 'Revoke a link, with any others that its holder has for that day',
    access: ['update', 'Run'],
    params: idParams,
    run: (tx, { params }) => revokeLinks(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/crew',
    summary: 'List a day’s crew with their links, and the marks of theirs that need a look',
    access: ['read', 'Run'],
    params: idParams,
    query: z.strictObject({ date: localDate }),
    reply: crewOfDay,
    scope: 'reading',
    run: async (tx, { params, query }) =>
      readCrewOfDay(tx, (await findOrganization(tx, params.id)).id, query.date),
  }),
];
