import { idParams } from '../../../../shared/api';
import {
  agentCorrection,
  agentRefundInput,
} from '../../../../shared/booking/reservations/agent-schemas';
import { reservation } from '../../../../shared/booking/reservations/schemas';
import { route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { refundThroughAgent } from './agent-money';
import { correctAgent } from './agent-sale';
import { getReservation } from './queries';

export const agentSaleRoutes = [
  route({
    method: 'PUT',
    path: '/reservations/:id/agent',
    summary: 'Correct a reservation’s agent, its ticket number or who collects',
    access: ['update', 'Reservation'],
    params: idParams,
    body: agentCorrection,
    reply: reservation,
    async run(tx, { params, body }) {
      await correctAgent(tx, params.id, body);
      return getReservation(tx, params.id);
    },
  }),
  onceRoute({
    method: 'POST',
    path: '/reservations/:id/agent-refunds',
    summary: 'Lower the price, and have the agent hand that much back to the guest',
    access: ['update', 'Payment'],
    params: idParams,
    body: agentRefundInput,
    reply: reservation,
    status: 201,
    write: (tx, { params, body }) => refundThroughAgent(tx, params.id, body),
    read: getReservation,
  }),
];
