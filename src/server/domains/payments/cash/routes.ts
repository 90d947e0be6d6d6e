import { idParams, pageOf } from '../../../../shared/api';
import { reservation } from '../../../../shared/booking/reservations/schemas';
import {
  countInput,
  dayQuery,
  drawer,
  drawerItem,
  drawerMove,
  drawerQuery,
  endOfDay,
  moveInput,
  moveQuery,
  openDrawerInput,
} from '../../../../shared/payments/cash/drawer-schemas';
import { paidReservationInput } from '../../../../shared/payments/cash/paid-reservation';
import {
  cashOptionsInput,
  cashSettingsReply,
  deskRatesInput,
  tenderRefundInput,
  tendersInput,
} from '../../../../shared/payments/cash/schemas';
import { sheetQuery } from '../../../../shared/sheets';
import { fileRoute, route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { exportSheet, SHEET_TYPES } from '../../../platform/sheets/sheet-file';
import { getReservation } from '../../booking/reservations/queries';
import { lockReservation } from '../../booking/reservations/record';
import { findOrganization } from '../../suppliers/organizations/record';
import { bookAndPay } from './book-and-pay';
import { closeDrawer, enterMove, openDrawer } from './drawers';
import { endOfDaySheet, readEndOfDay } from './end-of-day';
import { getDrawer, listDrawers, listMoves } from './queries';
import { cashSettingsOf, setCashOptions, setDeskRates } from './settings';
import { refundTender, takeTenders } from './tenders';

const recording = {
  method: 'POST',
  access: ['create', 'Payment'],
  params: idParams,
  reply: reservation,
  status: 201,
  read: getReservation,
} as const;

export const cashRoutes = [
  route({
    method: 'GET',
    path: '/organizations/:id/cash-settings',
    summary: 'Read the desk rates, and who takes cash',
    access: ['read', 'CashSettings'],
    params: idParams,
    reply: cashSettingsReply,
    run: async (tx, { params }) => cashSettingsOf(tx, (await findOrganization(tx, params.id)).id),
  }),
  route({
    method: 'PUT',
    path: '/organizations/:id/cash-settings',
    summary: 'Let guides collect, or have drawers open by themselves',
    access: ['manage', 'CashSettings'],
    params: idParams,
    body: cashOptionsInput,
    reply: cashSettingsReply,
    run: (tx, { params, body }) => setCashOptions(tx, params.id, body),
  }),
  route({
    method: 'PUT',
    path: '/organizations/:id/desk-rates',
    summary: 'Set the rates at which the desk takes other currencies',
    access: ['update', 'CashSettings'],
    params: idParams,
    body: deskRatesInput,
    reply: cashSettingsReply,
    run: (tx, { params, body }) => setDeskRates(tx, params.id, body),
  }),
  onceRoute({
    method: 'POST',
    path: '/reservations/paid',
    summary: 'Take a reservation at the desk and record its payment: both, or neither',
    access: ['create', 'Reservation'],
    body: paidReservationInput,
    reply: reservation,
    status: 201,
    write: (tx, { body }) => bookAndPay(tx, body),
    read: getReservation,
  }),
  onceRoute({
    ...recording,
    path: '/reservations/:id/tenders',
    summary: 'Record one or more amounts, in any currency, against the balance, with their change',
    body: tendersInput,
    write: async (tx, { params, body }) =>
      takeTenders(tx, await lockReservation(tx, params.id), body),
  }),
  onceRoute({
    ...recording,
    path: '/reservations/:id/tender-refunds',
    summary: 'Record money that the supplier gave back, in any currency',
    body: tenderRefundInput,
    write: (tx, { params, body }) => refundTender(tx, params.id, body),
  }),
  route({
    method: 'GET',
    path: '/drawers',
    summary: 'List cash drawers: all for managers and finance, and their own for other staff',
    access: ['read', 'Drawer'],
    query: drawerQuery,
    reply: pageOf(drawerItem),
    run: (tx, { query }) => listDrawers(tx, query),
  }),
  onceRoute({
    method: 'POST',
    path: '/drawers',
    summary: 'Open a drawer with a float',
    access: ['create', 'Drawer'],
    body: openDrawerInput,
    reply: drawer,
    status: 201,
    write: (tx, { body }) => openDrawer(tx, body),
    read: getDrawer,
  }),
  route({
    method: 'GET',
    path: '/drawers/:id',
    summary: 'Read a drawer, with what it should hold in each currency',
    access: ['read', 'Drawer'],
    params: idParams,
    reply: drawer,
    run: (tx, { params }) => getDrawer(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/drawers/:id/moves',
    summary: 'List the cash that entered and left a drawer',
    access: ['read', 'Drawer'],
    params: idParams,
    query: moveQuery,
    reply: pageOf(drawerMove),
    run: (tx, { params, query }) => listMoves(tx, params.id, query),
  }),
  onceRoute({
    method: 'POST',
    path: '/drawers/:id/moves',
    summary: 'Record an expense, a hand-over or more float',
    access: ['update', 'Drawer'],
    params: idParams,
    body: moveInput,
    reply: drawer,
    status: 201,
    write: (tx, { params, body }) => enterMove(tx, params.id, body),
    read: getDrawer,
  }),
  onceRoute({
    method: 'POST',
    path: '/drawers/:id/close',
    summary: 'Close a drawer by its count, and record any difference',
    access: ['update', 'Drawer'],
    params: idParams,
    body: countInput,
    reply: drawer,
    write: (tx, { params, body }) => closeDrawer(tx, params.id, body),
    read: getDrawer,
  }),
  route({
    method: 'GET',
    path: '/organizations/:id/end-of-day',
    summary: 'Sum a day’s takings by person, method and currency, with its drawers',
    access: ['read', 'Ledger'],
    params: idParams,
    query: dayQuery,
    reply: endOfDay,
    run: (tx, { params, query }) => readEndOfDay(tx, params.id, query.date),
  }),
  fileRoute({
    method: 'GET',
    path: '/organizations/:id/end-of-day/export',
    summary: 'Download a day’s takings and drawers as a spreadsheet',
    access: ['read', 'Ledger'],
    params: idParams,
    query: dayQuery.extend(sheetQuery.shape),
    serves: SHEET_TYPES,
    handle: (context, { params, query: { date, format } }) =>
      exportSheet(context, format, async (moment) => {
        const day = await moment.transaction((tx) => readEndOfDay(tx, params.id, date));
        return endOfDaySheet(date, day, context.language);
      }),
  }),
];
