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
import { onceRoute } from '../../../platform/idempotency';
import { ledgerLines } from '../../../schema/ledger';
import { listPayments, recordPayment, recordRefund, writeOff } from './payments';
import { getReservation } from './queries';
import { findReservation } from './record';

const path = '/reservations/:id';

const recording = {
  method: 'POST',
  params: idParams,
  reply: reservation,
  status: 201,
  read: getReservation,
} as const;

export const paymentRoutes = [
  route({
    method: 'GET',
    path: `${path}/payments`,
    summary: 'List a reservation’s payments and refunds',
    access: ['read', 'Payment'],
    params: idParams,
    reply: pageOf(payment),
    run: async (tx, { params }) => wholePage(await listPayments(tx, params.id)),
  }),
  onceRoute({
    ...recording,
    path: `${path}/payments`,
    summary: 'Record money that the supplier took',
    access: ['create', 'Payment'],
    body: paymentInput,
    write: (tx, { params, body }) =>
      recordPayment(tx, params.id, { ...body, collector: 'SUPPLIER' }),
  }),
  onceRoute({
    ...recording,
    path: `${path}/refunds`,
    summary: 'Record money that the supplier gave back',
    access: ['create', 'Payment'],
    body: refundInput,
    write: (tx, { params, body }) =>
      recordRefund(tx, params.id, { ...body, collector: 'SUPPLIER' }),
  }),
  onceRoute({
    ...recording,
    path: `${path}/write-offs`,
    summary: 'Give up some or all of what is left to pay',
    access: ['update', 'Payment'],
    body: writeOffInput,
    write: (tx, { params, body }) => writeOff(tx, params.id, body),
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
