import { idParams } from '../../../../shared/api';
import { id } from '../../../../shared/fields';
import { sendingReply } from '../../../../shared/messaging/outbox/schemas';
import { detailsInput, partyDetails } from '../../../../shared/operations/uetds/passengers';
import {
  accountTest,
  accountTestInput,
  answerInput,
  byHandInput,
  filingDay,
  filingDayQuery,
  filingSettings,
  routeInput,
  settingsInput,
} from '../../../../shared/operations/uetds/schemas';
import { sheetQuery } from '../../../../shared/sheets';
import { fileRoute, route } from '../../../platform/http/route';
import { exportSheet, SHEET_TYPES } from '../../../platform/sheets/sheet-file';
import { answerUnsure, markByHand, readFilingDay, sendAgain, setRoute } from './act';
import { askAgain } from './ask-guests';
import { enterDetails, getDetails } from './details';
import { getSettings, saveSettings, testAccount } from './settings';
import { readFilingSheet } from './sheet';

export const uetdsRoutes = [
  route({
    method: 'GET',
    path: '/organizations/:id/uetds-settings',
    summary: 'Read how an organization files its passenger lists',
    access: ['read', 'FilingSettings'],
    params: idParams,
    reply: filingSettings,
    run: (tx, { params }) => getSettings(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/organizations/:id/uetds-settings',
    summary: 'Set how an organization files its passenger lists, and its credentials',
    access: ['update', 'FilingSettings'],
    params: idParams,
    body: settingsInput,
    reply: filingSettings,
    run: (tx, { params, body }) => saveSettings(tx, params.id, body),
  }),
  route({
    method: 'POST',
    path: '/organizations/:id/uetds-settings/test',
    summary:
      'Ask the Ministry whether it accepts the given or the saved credentials. Nothing is filed.',
    access: ['update', 'FilingSettings'],
    params: idParams,
    body: accountTestInput,
    reply: accountTest,
    handle: (context, { params, body }) => testAccount(context, params.id, body),
  }),
  route({
    method: 'GET',
    path: '/filings',
    summary: 'See each ride of a day: its filing’s state, when it is due, and what is missing',
    access: ['read', 'Filing'],
    query: filingDayQuery,
    reply: filingDay,
    scope: 'reading',
    run: (tx, { query }) => readFilingDay(tx, query),
  }),
  fileRoute({
    method: 'GET',
    path: '/filings/export',
    summary: 'Download a day’s passenger lists, or one run’s, as a spreadsheet',
    access: ['read', 'Filing'],
    query: filingDayQuery.extend({ ...sheetQuery.shape, runId: id.optional() }),
    serves: SHEET_TYPES,
    handle: (context, { query }) =>
      exportSheet(context, query.format, (moment) =>
        moment.transaction((tx) => readFilingSheet(tx, query)),
      ),
  }),
  route({
    method: 'POST',
    path: '/runs/:id/filing/send',
    summary: 'Compare a run with what the Ministry has, and send any difference',
    access: ['update', 'Filing'],
    params: idParams,
    run: (tx, { params }) => sendAgain(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/runs/:id/filing/route',
    summary: 'Say where a run begins and ends, and its fare',
    access: ['update', 'Filing'],
    params: idParams,
    body: routeInput,
    run: (tx, { params, body }) => setRoute(tx, params.id, body),
  }),
  route({
    method: 'PUT',
    path: '/runs/:id/filing/by-hand',
    summary: 'Mark a run as filed outside Kervan, or take the mark back',
    access: ['update', 'Filing'],
    params: idParams,
    body: byHandInput,
    run: (tx, { params, body }) => markByHand(tx, params.id, body.fingerprint),
  }),
  route({
    method: 'POST',
    path: '/runs/:id/filing/answer',
    summary: 'Say whether a trip whose reply was lost is on file at the Ministry',
    access: ['update', 'Filing'],
    params: idParams,
    body: answerInput,
    handle: (context, { params, body }) => answerUnsure(context, params.id, body.reference),
  }),
  route({
    method: 'GET',
    path: '/reservations/:id/passenger-details',
    summary: 'Read a party’s details for the passenger list, and its own link',
    access: ['read', 'Filing'],
    params: idParams,
    reply: partyDetails,
    run: (tx, { params }) => getDetails(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/reservations/:id/passenger-details',
    summary: 'Enter guests’ details for the passenger list',
    access: ['update', 'Reservation'],
    params: idParams,
    body: detailsInput,
    reply: partyDetails,
    run: (tx, { params, body }) => enterDetails(tx, params.id, body),
  }),
  route({
    method: 'POST',
    path: '/reservations/:id/passenger-details/ask',
    summary: 'Send a party the link at which it gives its details',
    access: ['update', 'Reservation'],
    params: idParams,
    reply: sendingReply,
    run: async (tx, { params }) => ({ sending: await askAgain(tx, params.id) }),
  }),
];
