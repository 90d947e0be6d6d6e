import { actionInput, idParams, pageOf, wholePage } from '../../../../shared/api';
import { reservation } from '../../../../shared/booking/reservations/schemas';
import { statement } from '../../../../shared/accounting/statements/schemas';
import {
  cardRefundInput,
  paymentLink,
  paymentLinkInput,
  TRANSACTION_ACTIONS,
  type TransactionAction,
  transactionItem,
  transactionQuery,
} from '../../../../shared/payments/transactions/schemas';
import { route } from '../../../platform/http/route';
import { attemptOf, idempotencyHeaders, onceRoute } from '../../../platform/idempotency';
import { refundToCard } from './refund-to-card';
import { getReservation } from '../../booking/reservations/queries';
import { getStatement } from '../../accounting/statements/queries';
import { makePaymentLink } from './payment-link';
import { cardTransactionsOf, getTransaction, listTransactions } from './queries';
import { reverseTestPaymentsIn } from './reverse-test-payment';
import { actOnTransaction } from './tasks';

const SUMMARIES: Record<TransactionAction, string> = {
  check: 'Ask the bank about a payment now',
  retry: 'Send a refund again, which the bank’s records show was not made',
  settle: 'Record that the money did move; the reason is the bank’s reference',
  dismiss: 'Record that a payment of unknown outcome was not made',
  reverse: 'Take a test payment out of the books; the price stays, and no money moves',
};

export const transactionRoutes = [
  route({
    method: 'GET',
    path: '/transactions',
    summary: 'List payments and refunds of every method, with the attempts that failed',
    access: ['read', 'Transaction'],
    query: transactionQuery,
    reply: pageOf(transactionItem),
    run: (tx, { query }) => listTransactions(tx, query),
  }),
  route({
    method: 'GET',
    path: '/transactions/:id',
    summary: 'Get a transaction',
    access: ['read', 'Transaction'],
    params: idParams,
    reply: transactionItem,
    run: (tx, { params }) => getTransaction(tx, params.id),
  }),
  ...TRANSACTION_ACTIONS.map((action) =>
    route({
      method: 'POST',
      path: `/transactions/:id/${action}`,
      summary: SUMMARIES[action],
      access: ['update', 'Transaction'],
      params: idParams,
      headers: idempotencyHeaders,
      body: actionInput.omit({ version: true }),
      reply: transactionItem,
      async handle(context, input) {
        const { params, body } = input;
        const attempt = attemptOf(`POST /transactions/:id/${action}`, input);
        await actOnTransaction(context, params.id, action, body.reason, attempt);
        return context.transaction((tx) => getTransaction(tx, params.id));
      },
    }),
  ),
  route({
    method: 'POST',
    path: '/statements/:id/reverse-test-payments',
    summary: 'Reverse the test payments that a statement counts, and take them out of its total',
    access: ['update', 'Statement'],
    params: idParams,
    reply: statement,
    async handle(context, { params }) {
      await reverseTestPaymentsIn(context, params.id);
      return context.transaction((tx) => getStatement(tx, params.id));
    },
  }),
  route({
    method: 'GET',
    path: '/reservations/:id/card-transactions',
    summary: 'List a reservation’s card payments and refunds, with the attempts that failed',
    access: ['read', 'Payment'],
    params: idParams,
    reply: pageOf(transactionItem),
    run: async (tx, { params }) => wholePage(await cardTransactionsOf(tx, params.id)),
  }),
  onceRoute({
    method: 'POST',
    path: '/reservations/:id/card-refunds',
    summary:
      'Give money back to the card, and lower the price by it; what is due goes back by itself',
    access: ['update', 'Payment'],
    params: idParams,
    body: cardRefundInput,
    reply: reservation,
    status: 201,
    write: (tx, { params, body }) => refundToCard(tx, params.id, body),
    read: getReservation,
  }),
  route({
    method: 'POST',
    path: '/reservations/:id/payment-link',
    summary: 'Get the address at which the guest pays the balance by card, and send it',
    access: ['create', 'Payment'],
    params: idParams,
    headers: idempotencyHeaders,
    body: paymentLinkInput,
    reply: paymentLink,
    handle(context, input) {
      const attempt = attemptOf('POST /reservations/:id/payment-link', input);
      return makePaymentLink(context, input.params.id, input.body.send, attempt);
    },
  }),
];
