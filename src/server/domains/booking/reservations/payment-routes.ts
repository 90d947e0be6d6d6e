import { eq } from 'drizzle-orm';
import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  ledgerLine,
  payment,
  paymentInput,
  refundInput,
  writeOffInput,
} from '../../../../shared/accounting/ledger/schemas';
import { reservation } from '../../../../shared/booking/reservations/schemas';
import { route } from '../../../platform/http/route';
import { idempotencyHeaders, once } from '../../../platform/idempotency';
import { ledgerLines } from '../../../schema/ledger';
import { listPayments, recordPayment, recordRefund, writeOff } from './payments';
import { getReservation } from './queries';
import { findReservation } from './record';

const path = '/reservations/:id';

export const paymentRoutes = [
  route({
    method: 'GET',
    path: `${path}/payments`,
    summary: 'List a reservation’s payments and refunds',
    access: ['read', 'Payment'],
    params: idParams,
    reply: pageOf(payment),
    handle: async (context, { params }) =>
      wholePage(await context.transaction((tx) => listPayments(tx, params.id))),
  }),
  route({
    method: 'POST',
    path: `${path}/payments`,
    summary: 'Record money that the supplier took',
    access: ['create', 'Payment'],
    params: idParams,
    headers: idempotencyHeaders,
    body: paymentInput,
    reply: reservation,
    status: 201,
    async run(tx, { params: { id }, headers, body }) {
      await once(
        tx,
        { route: 'POST payments', key: headers['idempotency-key'], body: [id, body] },
        () => recordPayment(tx, id, { ...body, collector: 'SUPPLIER' }),
      );
      return getReservation(tx, id);
    },
  }),
  route({
    method: 'POST',
    path: `${path}/refunds`,
    summary: 'Record money that the supplier gave back',
    access: ['create', 'Payment'],
    params: idParams,
    headers: idempotencyHeaders,
    body: refundInput,
    reply: reservation,
    status: 201,
    async run(tx, { params: { id }, headers, body }) {
      await once(
        tx,
        { route: 'POST refunds', key: headers['idempotency-key'], body: [id, body] },
        () => recordRefund(tx, id, { ...body, collector: 'SUPPLIER' }),
      );
      return getReservation(tx, id);
    },
  }),
  route({
    method: 'POST',
    path: `${path}/write-offs`,
    summary: 'Give up some or all of what is left to pay',
    access: ['update', 'Payment'],
    params: idParams,
    headers: idempotencyHeaders,
    body: writeOffInput,
    reply: reservation,
    status: 201,
    async run(tx, { params: { id }, headers, body }) {
      await once(
        tx,
        { route: 'POST write-offs', key: headers['idempotency-key'], body: [id, body] },
        () => writeOff(tx, id, body),
      );
      return getReservation(tx, id);
    },
  }),
  route({
    method: 'GET',
    path: `${path}/ledger`,
    summary: 'List a reservation’s lines in the ledger',
    access: ['read', 'Ledger'],
    params: idParams,
    reply: pageOf(ledgerLine),
    async run(tx, { params }) {
      const { id } = await findReservation(tx, params.id);
      return wholePage(
        await tx.db
          .select()
          .from(ledgerLines)
          .where(eq(ledgerLines.reservationId, id))
          .orderBy(ledgerLines.id),
      );
    },
  }),
];
