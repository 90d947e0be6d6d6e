import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { idParams, pageFields, pageOf } from '../../../../shared/api';
import {
  cancellationPreview,
  cancellationSummary,
  cancelledDepartures,
  departureCancellation,
  departureCancellationInput,
  type DepartureCancellation,
} from '../../../../shared/operations/departure-cancellations/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { listPage } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { cancellationItems, departureCancellations } from '../../../schema/departure-cancellations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { guestLinkOf } from '../../booking/reservations/guest-link';
import { describerOf, previewCancellations } from './preview';
import { stillToPayBack, stuckRefundsOf } from './refunds';
import { startCancellation } from './start';

const path = '/departure-cancellations';

async function getCancellation(tx: Transaction, id: string): Promise<DepartureCancellation> {
  const run = found(
    await tx.db
      .select()
      .from(departureCancellations)
      .where(
        and(eq(departureCancellations.id, id), owned(tx, departureCancellations.organizationId)),
      ),
  );
  const rows = await tx.db
    .select({
      item: cancellationItems,
      row: reservations,
      product: { id: products.id, name: products.name },
    })
    .from(cancellationItems)
    .innerJoin(reservations, eq(reservations.id, cancellationItems.reservationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(eq(cancellationItems.cancellationId, id))
    .orderBy(cancellationItems.id);
  const reservationIds = rows.map(({ row }) => row.id);
  const stuck = await stuckRefundsOf(tx, reservationIds);
  const describe = await describerOf(
    tx,
    rows.map(({ row }) => row),
  );
  const mayHandOutLinks = tx.actor.ability.can('create', 'DepartureCancellation');
  return {
    ...run,
    items: rows.map(({ item, row, product }) => {
      const { departure, moveTo, isChoice, decidedBy, failure, refund } = item;
      // The sweep has yet to note that staff have moved or cancelled it.
      const outcome = item.outcome === 'ASKED' && !row.chooseBy ? 'SKIPPED' : item.outcome;
      return {
        ...describe(row, product),
        ...departure,
        moveTo,
        outcome,
        isChoice,
        decidedBy,
        refund,
        link: outcome === 'ASKED' && mayHandOutLinks ? guestLinkOf(tx, row) : null,
        failure: failure?.[tx.language] ?? null,
        ...stillToPayBack(refund, row, stuck.get(row.id)),
      };
    }),
  };
}

export const departureCancellationRoutes = [
  route({
    method: 'POST',
    path: `${path}/preview`,
    summary: 'List who is on some departures, where they could move, and what they would get back',
    access: ['create', 'DepartureCancellation'],
    body: cancelledDepartures,
    reply: cancellationPreview,
    run: (tx, { body }) => previewCancellations(tx, body.departures),
  }),
  onceRoute({
    method: 'POST',
    path,
    summary:
      'Close departures, and then in the background move or cancel their reservations, or let the guests choose; safe to repeat',
    access: ['create', 'DepartureCancellation'],
    body: departureCancellationInput,
    reply: departureCancellation,
    status: 201,
    write: (tx, { body }) => startCancellation(tx, body),
    read: getCancellation,
  }),
  route({
    method: 'GET',
    path,
    summary: 'List cancellations of departures, newest first',
    access: ['read', 'DepartureCancellation'],
    query: z.strictObject(pageFields),
    reply: pageOf(cancellationSummary),
    run: (tx, { query }) =>
      listPage(
        tx,
        tx.db
          .select()
          .from(departureCancellations)
          .where(owned(tx, departureCancellations.organizationId)),
        {
          query: { ...query, sort: '-createdAt' },
          sorts: { createdAt: departureCancellations.createdAt },
          id: departureCancellations.id,
        },
      ),
  }),
  route({
    method: 'GET',
    path: `${path}/:id`,
    summary: 'Get a cancellation’s progress, with the result for each reservation',
    access: ['read', 'DepartureCancellation'],
    params: idParams,
    reply: departureCancellation,
    run: (tx, { params }) => getCancellation(tx, params.id),
  }),
];
