import { z } from 'zod';
import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  adjustmentInput,
  closingAllInput,
  closingInput,
  dueQuery,
  dueSum,
  entryQuery,
  payoutInput,
  statement,
  statementEntry,
  statementItem,
  statementQuery,
} from '../../../../shared/accounting/statements/schemas';
import { sheetQuery } from '../../../../shared/sheets';
import { historyRoute } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { PDF_TYPE } from '../../../platform/pdf';
import { exportSheet, SHEET_TYPES } from '../../../platform/sheets/sheet-file';
import { adjustStatement } from './adjust';
import { readFullStatement, statementPdf } from './documents';
import { listEntries } from './entries';
import { markPaid } from './pay';
import { dueSums, findStatement, getStatement, listStatements } from './queries';
import { closePastMonths, closeStatement } from './settle';
import { readStatementSheet } from './sheet';

const path = '/statements/:id';

export const statementRoutes = [
  route({
    method: 'GET',
    path: '/statements',
    summary: 'List statements: one for each organization, month and currency',
    access: ['read', 'Statement'],
    query: statementQuery,
    reply: pageOf(statementItem),
    run: (tx, { query }) => listStatements(tx, query),
  }),
  route({
    method: 'GET',
    path: '/statements/due',
    summary: 'Count and sum the open statements whose month is over, by currency',
    access: ['update', 'Statement'],
    query: dueQuery,
    reply: pageOf(dueSum),
    run: async (tx, { query }) => wholePage(await dueSums(tx, query.month)),
  }),
  route({
    method: 'POST',
    path: '/statements/close',
    summary: 'Close every statement whose month is over, or those up to one month',
    access: ['update', 'Statement'],
    body: closingAllInput,
    reply: z.object({ closed: z.int() }),
    handle: async (context, { body }) => ({
      closed: await closePastMonths(context, body),
    }),
  }),
  onceRoute({
    method: 'POST',
    path: '/statements/adjustments',
    summary: 'Add an amount to an open month, with a reason that the organization reads',
    access: ['update', 'Statement'],
    body: adjustmentInput,
    reply: statement,
    status: 201,
    write: (tx, { body }) => adjustStatement(tx, body),
    read: getStatement,
  }),
  route({
    method: 'GET',
    path,
    summary: 'Get a statement with its lines',
    access: ['read', 'Statement'],
    params: idParams,
    reply: statement,
    run: (tx, { params }) => getStatement(tx, params.id),
  }),
  route({
    method: 'GET',
    path: `${path}/entries`,
    summary: 'List the reservations, plan charges and adjustments behind the lines',
    access: ['read', 'Statement'],
    params: idParams,
    query: entryQuery,
    reply: pageOf(statementEntry),
    run: async (tx, { params, query }) =>
      listEntries(tx, (await findStatement(tx, params.id)).row, query),
  }),
  onceRoute({
    method: 'POST',
    path: `${path}/close`,
    summary: 'Close a month, and the open ones before it; closing again changes nothing',
    access: ['update', 'Statement'],
    params: idParams,
    body: closingInput,
    reply: statement,
    write: (tx, { params: { id }, body }) => closeStatement(tx, id, body).then(() => id),
    read: getStatement,
  }),
  onceRoute({
    method: 'POST',
    path: `${path}/pay`,
    summary: 'Mark a closed statement paid; a payout needs an approved IBAN, and must be in no run',
    access: ['update', 'Statement'],
    params: idParams,
    body: payoutInput,
    reply: statement,
    write: (tx, { params: { id }, body }) =>
      markPaid(tx, id, body.bankReference, body).then(() => id),
    read: getStatement,
  }),
  fileRoute({
    method: 'GET',
    path: `${path}/pdf`,
    summary: 'Download a statement as PDF',
    access: ['read', 'Statement'],
    params: idParams,
    serves: [PDF_TYPE],
    handle: async (context, { params }) =>
      statementPdf(context, await context.transaction((tx) => readFullStatement(tx, params.id))),
  }),
  fileRoute({
    method: 'GET',
    path: `${path}/export`,
    summary: 'Download a statement as a spreadsheet',
    access: ['read', 'Statement'],
    params: idParams,
    query: sheetQuery,
    serves: SHEET_TYPES,
    handle: (context, { params, query }) =>
      exportSheet(context, query.format, (moment) => readStatementSheet(moment, params.id)),
  }),
  historyRoute('/statements', 'Statement', findStatement),
];
