import {
  bankAnswer,
  bankFileQuery,
  candidate,
  candidateQuery,
  newRunInput,
  payingAccount,
  payingAccountFields,
  payingAccountInput,
  payout,
  payoutQuery,
  payoutRun,
  payoutRunItem,
  payoutRunQuery,
  runApproval,
  runPreview,
  runScope,
} from '../../../../shared/accounting/payouts/schemas';
import { actionInput, idParams, pageOf, wholePage } from '../../../../shared/api';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { SHEET_TYPES, sheetFile } from '../../../platform/sheets/sheet-file';
import { runAction } from '../../../platform/states';
import { checkTwoStep } from '../../identity/accounts/two-step-rule';
import { recordAnswer } from './answer';
import { readBankFile, sheetOfBankFile } from './bank-file';
import { listCandidates, previewRun } from './candidates';
import { payoutRunMachine } from './machine';
import { makeRun } from './make-run';
import { PAIN_TYPE, writePain001 } from './pain-001';
import {
  createPayingAccount,
  deletePayingAccount,
  getPayingAccount,
  listPayingAccounts,
  updatePayingAccount,
} from './paying-accounts';
import { findRun, getPayout, getRun, listPayouts, listRuns } from './queries';
import { takeOutByHand } from './take-out';

const accounts = recordRoutes('/paying-accounts', 'PayingAccount', payingAccount, getPayingAccount);
const runs = recordRoutes('/payout-runs', 'PayoutRun', payoutRun, getRun);
const path = '/payout-runs/:id';

const LATER_ACTIONS = [
  ['submit', 'Issue an approved run’s bank file; from then on only the bank’s answer frees a row'],
  ['cancel', 'Cancel a run that has no bank file yet'],
  ['reject', 'Record that the bank refused the whole file, or never got it'],
] as const;

export const payoutRoutes = [
  route({
    method: 'GET',
    path: '/paying-accounts',
    summary: 'List the platform’s own bank accounts, one for each currency',
    access: ['read', 'PayingAccount'],
    reply: pageOf(payingAccount),
    run: async (tx) => wholePage(await listPayingAccounts(tx)),
  }),
  accounts.create('Add a paying account', payingAccountFields, createPayingAccount),
  accounts.update(
    'Edit a paying account; runs that exist keep the old details',
    payingAccountInput,
    updatePayingAccount,
  ),
  accounts.delete('Delete a paying account', deletePayingAccount),

  route({
    method: 'GET',
    path: '/payout-runs/preview',
    summary: 'Count and sum what a run would pay, and what it would leave out and why',
    access: ['read', 'PayoutRun'],
    query: runScope,
    reply: runPreview,
    scope: 'reading',
    run: (tx, { query }) => previewRun(tx, query),
  }),
  route({
    method: 'GET',
    path: '/payout-runs/candidates',
    summary: 'List the unsettled statements up to a month, and why a run would leave each out',
    access: ['read', 'PayoutRun'],
    query: candidateQuery,
    reply: pageOf(candidate),
    scope: 'reading',
    run: (tx, { query }) => listCandidates(tx, query),
  }),
  runs.list('List payout runs', payoutRunQuery, payoutRunItem, listRuns),
  onceRoute({
    method: 'POST',
    path: '/payout-runs',
    summary: 'Make a run of every statement up to a month that can be paid in one currency',
    access: ['create', 'PayoutRun'],
    body: newRunInput,
    reply: payoutRun,
    status: 201,
    write: (tx, { body }, newId) => makeRun(tx, body, newId),
    read: getRun,
  }),
  runs.get('Get a payout run'),
  route({
    method: 'GET',
    path: `${path}/payouts`,
    summary: 'List a run’s rows',
    access: ['read', 'PayoutRun'],
    params: idParams,
    query: payoutQuery,
    reply: pageOf(payout),
    scope: 'reading',
    run: (tx, { params, query }) => listPayouts(tx, params.id, query),
  }),
  route({
    method: 'POST',
    path: `${path}/approve`,
    summary: 'Approve a run, with two-step sign-in; its author may only if no other admin could',
    access: ['approve', 'PayoutRun'],
    params: idParams,
    body: runApproval,
    reply: payoutRun,
    async run(tx, { params, body }) {
      await findRun(tx, params.id);
      await checkTwoStep(tx);
      await runAction(tx, payoutRunMachine, params.id, 'approve', body);
      return getRun(tx, params.id);
    },
  }),
  ...LATER_ACTIONS.map(([action, summary]) =>
    route({
      method: 'POST',
      path: `${path}/${action}`,
      summary,
      access: [action, 'PayoutRun'],
      params: idParams,
      body: actionInput,
      reply: payoutRun,
      async run(tx, { params, body }) {
        await runAction(tx, payoutRunMachine, params.id, action, body);
        return getRun(tx, params.id);
      },
    }),
  ),
  fileRoute({
    method: 'GET',
    path: `${path}/file`,
    summary: 'Download an issued run’s bank file, with the rows that wait to be paid',
    access: ['read', 'PayoutRun'],
    params: idParams,
    query: bankFileQuery,
    serves: [...SHEET_TYPES.filter((type) => !type.startsWith('text/')), PAIN_TYPE],
    async handle(context, { params, query }) {
      const file = await context.reading((tx) => readBankFile(tx, params.id));
      return query.format === 'xml'
        ? { type: PAIN_TYPE, bytes: Buffer.from(writePain001(file)), isPublic: false }
        : sheetFile(context, 'xlsx', sheetOfBankFile(file, context.language));
    },
  }),
  historyRoute('/payout-runs', 'PayoutRun', findRun),

  route({
    method: 'POST',
    path: '/payouts/:id/take-out',
    summary: 'Take a row out of its run; once the bank file is issued, this recalls it',
    access: ['update', 'PayoutRun'],
    params: idParams,
    reply: payout,
    async run(tx, { params }) {
      await takeOutByHand(tx, params.id);
      return getPayout(tx, params.id);
    },
  }),
  onceRoute({
    method: 'POST',
    path: '/payouts/:id/answer',
    summary: 'Record the bank’s answer for one row; the same answer again changes nothing',
    access: ['update', 'PayoutRun'],
    params: idParams,
    body: bankAnswer,
    reply: payout,
    write: (tx, { params: { id }, body }) => recordAnswer(tx, id, body).then(() => id),
    read: getPayout,
  }),
];
