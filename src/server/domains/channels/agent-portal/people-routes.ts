import { z } from 'zod';
import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  agentInvitation,
  agentPerson,
  agentPersonInput,
  invitationFacts,
  joined,
  joinInput,
  newSignInInput,
} from '../../../../shared/channels/agent-portal/people-schemas';
import { linkInput } from '../../../../shared/identity/accounts/schemas';
import { deliveryInput } from '../../../../shared/suppliers/staff/schemas';
import { route } from '../../../platform/http/route';
import { inviting } from '../../suppliers/staff/invite';
import { joinWithNewSignIn, joinWithOwnSignIn, readInvitation } from './join';
import { invitePerson, invitePersonAgain, listPeople, removePerson } from './people';

/** Only the unrestricted scope writes an invitation and its mail, so each finds its agent through `owned`. */
export const agentPeopleRoutes = [
  route({
    method: 'GET',
    path: '/agents/:id/people',
    summary: 'List the people who may use an agent’s portal',
    access: ['read', 'AgentPerson'],
    params: idParams,
    reply: pageOf(agentPerson),
    run: async (tx, { params }) => wholePage(await listPeople(tx, params.id)),
  }),
  route({
    method: 'POST',
    path: '/agents/:id/people',
    summary: 'Invite someone to an agent’s portal, by e-mail or by a link',
    access: ['create', 'AgentPerson'],
    params: idParams,
    body: agentPersonInput,
    reply: agentInvitation,
    status: 201,
    handle: (context, { params, body }) =>
      inviting(context, (tx) => invitePerson(tx, params.id, body)),
  }),
  route({
    method: 'POST',
    path: '/agent-people/:id/invitation',
    summary: 'Give a new invitation, in place of the last',
    access: ['create', 'AgentPerson'],
    params: idParams,
    body: deliveryInput,
    reply: agentInvitation,
    handle: (context, { params, body }) =>
      inviting(context, (tx) => invitePersonAgain(tx, params.id, body.by)),
  }),
  route({
    method: 'DELETE',
    path: '/agent-people/:id',
    summary: 'Take a person off an agent, or withdraw their invitation',
    access: ['delete', 'AgentPerson'],
    params: idParams,
    run: (tx, { params }) => removePerson(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/agent-invitations/check',
    summary: 'Tell what an invitation is for, without using it',
    access: 'public',
    body: linkInput,
    reply: invitationFacts,
    handle: (context, { body, caller }) => readInvitation(context, body.token, caller),
  }),
  route({
    method: 'POST',
    path: '/agent-invitations/sign-up',
    summary: 'Accept an invitation with a new sign-in, and get its bearer token',
    access: 'public',
    body: newSignInInput,
    reply: joined.extend({ token: z.string() }),
    status: 201,
    handle: (context, { body, caller }) => joinWithNewSignIn(context, body, caller),
  }),
  route({
    method: 'POST',
    path: '/agent-invitations/join',
    summary: 'Accept an invitation with the sign-in that this request carries',
    access: 'signedIn',
    openToAgents: true,
    body: joinInput,
    reply: joined,
    handle: (context, { body, caller }) => joinWithOwnSignIn(context, body, caller),
  }),
];
