import { attempts } from '../../../src/server/schema/platform';
import {
  appCode,
  beginTwoStepOf,
  codeSentTo,
  tokenSentTo,
  turnOnTwoStep,
} from '../../support/accounts';
import { PASSWORD } from '../../support/kervan';
import { addAdmin } from '../../support/people';
import { ADMIN, ANYONE, open, owned, USERS } from '../support/expectations';

let count = 0;
const password = { password: PASSWORD };

/** These act on whoever calls, so each caller is new. */
const own = (request = {}) => open(USERS, { fresh: 'caller', ...request });

async function resetLink({ kervan }) {
  const { email } = await addAdmin(kervan);
  await kervan.system.transaction(({ db }) => db.delete(attempts));
  await kervan.anonymous.post('/auth/forgot-password', { email });
  return { token: await tokenSentTo(kervan, email) };
}

async function mailedCode({ kervan, caller }) {
  await caller.post('/account/email/code');
  return { code: await codeSentTo(kervan, caller.email) };
}

async function firstAppCode({ kervan, caller }) {
  const { secret } = await beginTwoStepOf(kervan, caller);
  return { code: appCode(secret, kervan.clock.now()) };
}

async function otherDevice({ kervan, caller }) {
  await kervan.as(caller.email).token();
  return (await caller.get('/account/devices')).items.find(({ current }) => !current);
}

const twoStep = ({ kervan, caller }) => turnOnTwoStep(kervan, caller);
const invitation = () => ({ name: 'İlker', email: `invited${++count}@example.test` });
const invited = ({ admin }) => admin.post('/admins', invitation());

export const access = {
  'POST /auth/login': open(ANYONE, { body: ({ owner }) => ({ email: owner.email, ...password }) }),
  'POST /auth/logout': own(),
  'GET /auth/me': open(USERS),
  'POST /idempotency-keys/close': open(USERS, {
    body: { route: 'POST /reservations', key: 'lost' },
  }),
  'POST /auth/forgot-password': open(ANYONE, {
    body: () => ({ email: `nobody${++count}@example.test` }),
  }),
  'POST /auth/check-link': open(ANYONE, { on: resetLink, body: ({ record }) => record }),
  'POST /auth/reset-password': open(ANYONE, {
    on: resetLink,
    body: ({ record }) => ({ ...record, ...password }),
  }),
  // There is an admin, so anyone gets as far as being told that the link is dead.
  'POST /auth/first-admin': open(ANYONE, {
    status: 410,
    body: { token: 'old', name: 'Ada', email: 'ada@example.test', ...password },
  }),

  'GET /account': open(USERS),
  'PUT /account': own({ body: { name: 'Ada', language: 'tr', version: 1 } }),
  'POST /account/password': own({ body: { ...password, newPassword: 'another-password' } }),
  'POST /account/email': own({ body: { ...password, email: 'new@example.test' } }),
  'POST /account/email/code': own(),
  'POST /account/email/confirm': own({ on: mailedCode, body: ({ record }) => record }),
  'POST /account/two-step/begin': own({
    on: ({ kervan, caller }) => beginTwoStepOf(kervan, caller),
    body: password,
  }),
  'POST /account/two-step/enable': own({ on: firstAppCode, body: ({ record }) => record }),
  'POST /account/two-step/recovery-codes': own({ on: twoStep, body: password }),
  'POST /account/two-step/disable': own({ on: twoStep, body: password }),
  'GET /account/devices': open(USERS),
  'DELETE /account/devices': own(),
  'DELETE /account/devices/:id': owned(USERS, { on: otherDevice }),

  'GET /admins': open(ADMIN),
  'POST /admins': open(ADMIN, { body: invitation }),
  'GET /admins/history': open(ADMIN),
  'GET /admins/two-step': open(ADMIN),
  'PUT /admins/two-step': open(ADMIN, { body: { required: false } }),
  'PUT /admins/:id': open(ADMIN, { on: invited, body: { duties: ['finance'], version: 1 } }),
  'GET /admins/:id': open(ADMIN, { on: invited }),
  'POST /admins/:id/invitation': open(ADMIN, { on: invited }),
  'DELETE /admins/:id': open(ADMIN, { on: invited }),
};
