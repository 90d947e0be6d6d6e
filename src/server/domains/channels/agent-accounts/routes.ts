import { z } from 'zod';
import { idParams, pageFields, pageOf, wholePage } from '../../../../shared/api';
import {
  account,
  accountBalance,
  accountEntry,
  accountLine,
  accountQuery,
  accountStatement,
  adjustmentInput,
  answerInput,
  confirmationInput,
  dispute,
  disputeInput,
  disputeQuery,
  inCurrency,
  itemQuery,
  lineQuery,
  openItem,
  previewInput,
  reasonInput,
  spreadInput,
  spreadPreview,
  transferInput,
  unreadAnswer,
} from '../../../../shared/channels/agent-accounts/schemas';
import { month } from '../../../../shared/fields';
import { sheetQuery } from '../../../../shared/sheets';
import { fileRoute, route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { PDF_TYPE } from '../../../platform/pdf';
import { exportSheet, SHEET_TYPES } from '../../../platform/sheets/sheet-file';
import { listUnreadAnswers, tickOffAnswer } from './answers';
import { getAccount, listBalances } from './balances';
import { answerDispute, disputeLine, listDisputes } from './disputes';
import { statementPdf, statementSheet } from './documents';
import { getEntry, recordAdjustment, reverseEntry } from './entries';
import { findAccount } from './holder';
import { listOpenItems } from './items';
import { listLines } from './lines';
import { previewSpread, recordTransfer, spreadCredit } from './settle';
import { confirmStatement, getStatement, statementsOf } from './statements';

const path = '/agent-accounts/:id';
const monthParams = idParams.extend({ month });

const readByBoth = { method: 'GET', access: ['read', 'AgentAccount'], openToAgents: true } as const;
const bySupplier = {
  method: 'POST',
  access: ['update', 'AgentAccount'],
  params: idParams,
} as const;

export const agentAccountRoutes = [
  route({
    method: 'GET',
    path: '/agent-accounts',
    summary: 'List what each agent and reseller owes, in each currency',
    access: ['read', 'AgentAccount'],
    query: accountQuery,
    reply: pageOf(accountBalance),
    run: (tx, { query }) => listBalances(tx, query),
  }),
  route({
    ...readByBoth,
    path,
    summary: 'Get the balances and ageing of an agent, or of a reseller by its connection',
    params: idParams,
    reply: account,
    run: (tx, { params }) => getAccount(tx, params.id),
  }),
  route({
    ...readByBoth,
    path: `${path}/lines`,
    summary: 'List an account’s lines, with the running balance',
    params: idParams,
    query: lineQuery,
    reply: pageOf(accountLine),
    run: async (tx, { params, query }) =>
      listLines(tx, await findAccount(tx, params.id, query), query),
  }),
  route({
    ...readByBoth,
    path: `${path}/open-items`,
    summary: 'List the reservations and entries that are not yet settled',
    params: idParams,
    query: itemQuery,
    reply: pageOf(openItem),
    run: async (tx, { params, query }) =>
      listOpenItems(tx, await findAccount(tx, params.id, query), query),
  }),
  route({
    ...bySupplier,
    path: `${path}/preview`,
    summary: 'Work out what a transfer, or the account’s credit, would settle',
    body: previewInput,
    reply: spreadPreview,
    run: (tx, { params, body }) => previewSpread(tx, params.id, body),
  }),
  onceRoute({
    ...bySupplier,
    path: `${path}/transfers`,
    summary: 'Record a transfer in either direction, and spread it over the open items',
    body: transferInput,
    reply: accountEntry,
    status: 201,
    write: (tx, { params, body }, newId) => recordTransfer(tx, params.id, body, newId),
    read: getEntry,
  }),
  onceRoute({
    ...bySupplier,
    path: `${path}/spread`,
    summary: 'Set an account’s credit against its debts',
    body: spreadInput,
    reply: account,
    write: (tx, { params, body }) => spreadCredit(tx, params.id, body),
    read: getAccount,
  }),
  onceRoute({
    ...bySupplier,
    path: `${path}/adjustments`,
    summary: 'Record an opening balance or a correction',
    body: adjustmentInput,
    reply: accountEntry,
    status: 201,
    write: (tx, { params, body }) => recordAdjustment(tx, params.id, body),
    read: getEntry,
  }),
  onceRoute({
    ...bySupplier,
    path: '/agent-account-entries/:id/reverse',
    summary: 'Reverse a transfer, an opening balance or a correction',
    body: reasonInput,
    reply: accountEntry,
    status: 201,
    write: (tx, { params, body }) => reverseEntry(tx, params.id, body.reason),
    read: getEntry,
  }),
  route({
    ...readByBoth,
    path: `${path}/statements`,
    summary: 'List an account’s monthly statements, the latest first',
    params: idParams,
    query: inCurrency,
    reply: pageOf(accountStatement),
    run: async (tx, { params, query }) =>
      wholePage(await statementsOf(tx, await findAccount(tx, params.id, query))),
  }),
  fileRoute({
    ...readByBoth,
    path: `${path}/statements/:month/pdf`,
    summary: 'Download an account’s statement as PDF',
    params: monthParams,
    query: inCurrency,
    serves: [PDF_TYPE],
    handle: (context, { params, query }) => statementPdf(context, { ...params, ...query }),
  }),
  fileRoute({
    ...readByBoth,
    path: `${path}/statements/:month/export`,
    summary: 'Download an account’s statement as a spreadsheet',
    params: monthParams,
    query: sheetQuery.extend(inCurrency.shape),
    serves: SHEET_TYPES,
    handle: (context, { params, query }) =>
      exportSheet(context, query.format, (moment) =>
        statementSheet(moment, { ...params, ...query }),
      ),
  }),
  route({
    method: 'POST',
    path: `${path}/statements/:month/confirm`,
    summary: 'Confirm a month as it was read, and with it the months before',
    access: 'agent',
    params: monthParams,
    body: confirmationInput,
    reply: accountStatement,
    async run(tx, { params, body }) {
      const own = await findAccount(tx, params.id, body);
      await confirmStatement(tx, own, { month: params.month, version: body.version });
      return getStatement(tx, own, params.month);
    },
  }),
  route({
    ...readByBoth,
    path: `${path}/disputes`,
    summary: 'List an account’s disputes, with their answers',
    params: idParams,
    query: disputeQuery,
    reply: pageOf(dispute),
    run: async (tx, { params, query }) =>
      listDisputes(tx, await findAccount(tx, params.id, query), query),
  }),
  route({
    method: 'POST',
    path: `${path}/disputes`,
    summary: 'Dispute a line of the agent’s own account',
    access: 'agent',
    params: idParams,
    body: disputeInput,
    reply: dispute,
    status: 201,
    run: async (tx, { params, body }) =>
      disputeLine(tx, await findAccount(tx, params.id, body), body),
  }),
  route({
    ...bySupplier,
    path: '/agent-account-disputes/:id/answer',
    summary: 'Answer a dispute, with a correction if the agent was right',
    body: answerInput,
    reply: dispute,
    run: (tx, { params, body }) => answerDispute(tx, params.id, body),
  }),
  route({
    method: 'GET',
    path: '/agent/answers',
    summary: 'List the answers to the agent’s disputes that it has not ticked off',
    access: 'agent',
    query: z.strictObject(pageFields),
    reply: pageOf(unreadAnswer),
    run: (tx, { query }) => listUnreadAnswers(tx, query),
  }),
  route({
    method: 'POST',
    path: '/agent/answers/:id/done',
    summary: 'Tick off the answer to a dispute',
    access: 'agent',
    params: idParams,
    run: (tx, { params }) => tickOffAnswer(tx, params.id),
  }),
];
