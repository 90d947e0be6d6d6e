import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  billPreview,
  cancelInput,
  cancelPreviewQuery,
  changeFields,
  changeInput,
} from '../../../../shared/booking/reservations/change-schemas';
import {
  detailsInput,
  guestMessage,
  noteInput,
  optionInput,
  type Reservation,
  reservation,
  reservationInput,
  reservationItem,
  reservationNote,
  reservationQuery,
} from '../../../../shared/booking/reservations/schemas';
import { sendingReply } from '../../../../shared/messaging/outbox/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { fileRoute, route } from '../../../platform/http/route';
import { attemptOf, idempotencyHeaders, once, onceRoute } from '../../../platform/idempotency';
import { orderedId } from '../../../platform/ordered-id';
import { PDF_TYPE } from '../../../platform/pdf';
import { checkHasVoucher, readVoucher } from '../vouchers/voucher';
import { voucherPdf } from '../vouchers/voucher-pdf';
import { sendVoucherAgain } from './announce';
import { getForCaller } from './for-caller';
import { bookAtDesk } from './book';
import { cancelReservation, previewCancellation } from './cancel';
import { changeReservation } from './change';
import { updateDetails } from './details';
import { reservationMachine } from './machine';
import { addNote, listGuestMessages, listNotes } from './notes';
import { keepAsOption } from './option';
import { previewChange } from './plan-change';
import { getReservation, listReservations } from './queries';
import { findReservation } from './record';

export const reservationRoutes = [
  route({
    method: 'GET',
    path: '/reservations',
    summary: 'List reservations',
    access: ['read', 'Reservation'],
    openToAgents: true,
    query: reservationQuery,
    reply: pageOf(reservationItem),
    scope: 'reading',
    run: (tx, { query }) => listReservations(tx, query),
  }),
  route({
    method: 'POST',
    path: '/reservations',
    summary: 'Take a reservation at the desk',
    access: ['create', 'Reservation'],
    body: reservationInput,
    reply: reservation,
    status: 201,
    headers: idempotencyHeaders,
    async run(tx, input) {
      let placed: Reservation | undefined;
      async function write(newId: string): Promise<string> {
        placed = await bookAtDesk(tx, input.body, newId);
        return newId;
      }
      const id = await once(tx, attemptOf('POST /reservations', input), write, orderedId(tx.now));
      return placed ?? getReservation(tx, id);
    },
  }),
  route({
    method: 'GET',
    path: '/reservations/:id',
    summary: 'Get a reservation, with the quote that it was made at',
    access: ['read', 'Reservation'],
    openToAgents: true,
    params: idParams,
    reply: reservation,
    run: (tx, { params }) => getForCaller(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/reservations/:id',
    summary: 'Edit a reservation’s contact, language, pick-up and answers',
    access: ['update', 'Reservation'],
    params: idParams,
    body: detailsInput,
    reply: reservation,
    async run(tx, { params, body }) {
      await updateDetails(tx, params.id, body);
      return getReservation(tx, params.id);
    },
  }),
  route({
    method: 'POST',
    path: '/reservations/:id/changes/preview',
    summary: 'Price a change, or give every reason against it',
    access: ['update', 'Reservation'],
    params: idParams,
    body: changeFields,
    reply: billPreview,
    run: (tx, { params, body }) => previewChange(tx, params.id, body),
  }),
  onceRoute({
    method: 'POST',
    path: '/reservations/:id/changes',
    summary: 'Move a reservation, or change its guests, extras, price or promo code',
    access: ['update', 'Reservation'],
    params: idParams,
    body: changeInput,
    reply: reservation,
    write: (tx, { params: { id }, body }) => changeReservation(tx, id, body).then(() => id),
    read: getReservation,
  }),
  route({
    method: 'PUT',
    path: '/reservations/:id/option',
    summary: 'Keep a hold as an option until a chosen moment, or change that moment',
    access: ['create', 'Option'],
    params: idParams,
    body: optionInput,
    reply: reservation,
    async run(tx, { params, body }) {
      await keepAsOption(tx, params.id, body);
      return getReservation(tx, params.id);
    },
  }),
  route({
    method: 'GET',
    path: '/reservations/:id/cancel-preview',
    summary: 'Work out the refund that cancelling would give',
    access: ['cancel', 'Reservation'],
    params: idParams,
    query: cancelPreviewQuery,
    reply: billPreview,
    run: (tx, { params, query }) => previewCancellation(tx, params.id, query),
  }),
  onceRoute({
    method: 'POST',
    path: '/reservations/:id/cancel',
    summary: 'Cancel a reservation, and free its seats',
    access: ['cancel', 'Reservation'],
    params: idParams,
    body: cancelInput,
    reply: reservation,
    write: (tx, { params: { id }, body }) => cancelReservation(tx, id, body).then(() => id),
    read: getReservation,
  }),
  ...actionRoutes('/reservations', reservationMachine, reservation, getReservation).filter(
    ({ path }) => !path.endsWith('/cancel'),
  ),
  route({
    method: 'GET',
    path: '/reservations/:id/notes',
    summary: 'List staff’s notes on a reservation',
    access: ['read', 'Reservation'],
    params: idParams,
    reply: pageOf(reservationNote),
    run: async (tx, { params }) => wholePage(await listNotes(tx, params.id)),
  }),
  route({
    method: 'POST',
    path: '/reservations/:id/notes',
    summary: 'Add a note, which the guest never sees',
    access: ['update', 'Reservation'],
    params: idParams,
    body: noteInput,
    reply: reservationNote,
    status: 201,
    run: (tx, { params, body }) => addNote(tx, params.id, body.text),
  }),
  route({
    method: 'GET',
    path: '/reservations/:id/messages',
    summary: 'List what the guest was sent',
    access: ['read', 'Reservation'],
    params: idParams,
    reply: pageOf(guestMessage),
    run: async (tx, { params }) => wholePage(await listGuestMessages(tx, params.id)),
  }),
  route({
    method: 'POST',
    path: '/reservations/:id/messages',
    summary: 'Send the confirmation and its voucher again',
    access: ['update', 'Reservation'],
    params: idParams,
    reply: sendingReply,
    run: async (tx, { params }) => ({ sending: await sendVoucherAgain(tx, params.id) }),
  }),
  fileRoute({
    method: 'GET',
    path: '/reservations/:id/voucher',
    summary: 'Download the voucher, in the guest’s language',
    access: ['read', 'Reservation'],
    params: idParams,
    serves: [PDF_TYPE],
    handle: async (context, { params }) =>
      voucherPdf(
        await context.transaction(async (tx) => {
          const row = await findReservation(tx, params.id);
          checkHasVoucher(row);
          return readVoucher(tx, row);
        }),
      ),
  }),
  historyRoute('/reservations', 'Reservation', getReservation),
];
