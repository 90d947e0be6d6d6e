import { sql, type SQL } from 'drizzle-orm';
import type { SoldTerms } from '../../../../shared/booking/reservations/sold-terms';
import { REFERENCE_LENGTH } from '../../../../shared/booking/reservations/states';
import type { Transaction } from '../../../platform/context';
import { mustStartOver } from '../../../platform/db/errors';
import { insertionOf, rowFromJson } from '../../../platform/db/json-rows';
import { rowsOf } from '../../../platform/db/rows';
import type { CommitWith } from '../../../platform/db/scope';
import { type Happening, historyInsertion } from '../../../platform/history';
import { randomCode } from '../../../platform/random-code';
import { reservationTerms } from '../../../schema/reservation-price';
import {
  guests,
  reservationExtras,
  type ReservationRow,
  reservations,
} from '../../../schema/reservations';
import { type Claim, claiming, setClaims, type Shortage } from '../../offer/quota/seats';
import type { DetailColumns } from './details';
import type { ReservationChange } from './domain-events';
import { aboutReservation, extraRowsOf } from './record';
import type { Chosen } from '../promo-codes/uses';

/** A reservation that is about to be placed, with every row that goes with it. */
export interface Draft {
  reservation: Omit<typeof reservations.$inferInsert, 'reference'> &
    Pick<ReservationRow, 'id' | 'expiresAt'> &
    DetailColumns &
    ReservationChange['reservation'];
  soldTerms: SoldTerms;
  claims: Claim[];
  guests: (typeof guests.$inferInsert)[];
  history: Happening[];
  /** Its use is added once the reservation is written. */
  promo?: Chosen;
}

/** Writes the reservation, its terms, guests, extras and history, or nothing if its reference is in use. */
function placing(tx: Transaction, draft: Draft, selected: SQL): SQL {
  const row = { ...draft.reservation, reference: randomCode(REFERENCE_LENGTH) };
  const terms = {
    reservationId: row.id,
    organizationId: row.organizationId,
    soldTerms: draft.soldTerms,
  };
  const history = historyInsertion(
    tx,
    draft.history.map((happening) => [aboutReservation(row), happening]),
  );
  const extras = extraRowsOf(row);
  const ifPlaced = sql`where exists (select from placed)`;
  return sql`with placed as (${insertionOf(reservations, [row])} on conflict (reference) do nothing returning *),
    terms as (${insertionOf(reservationTerms, [terms])} ${ifPlaced}),
    party as (${insertionOf(guests, draft.guests)} ${ifPlaced}),
    ${sql`extras as (${insertionOf(reservationExtras, extras)} ${ifPlaced}),`.if(extras.length > 0)}
    recorded as (${history} ${ifPlaced})
    select ${selected} from placed`;
}

/**
 * Writes the reservation and takes its seats, in one round trip. The seats come last, because other
 * sales of the departure wait from then until the commit. If they are not there, nothing is left
 * written or locked.
 */
export async function storeHold(
  tx: Transaction,
  draft: Draft,
): Promise<{ row: ReservationRow } | { shortage: Shortage }> {
  // Each of the three calls `rowsOf` before it awaits anything, so they are sent in this order.
  const [, [written], shortage] = await Promise.all([
    rowsOf(tx.db, sql`savepoint hold`),
    rowsOf<{ placed: Record<string, unknown> }>(
      tx.db,
      placing(tx, draft, sql`to_json(placed) as placed`),
    ),
    setClaims(tx, draft.reservation, draft.claims),
  ]);
  if (shortage) {
    await tx.db.execute(sql`rollback to savepoint hold`);
    return { shortage };
  }
  return written ? { row: rowFromJson(reservations, written.placed) } : storeHold(tx, draft);
}

/**
 * Writes the reservation, reads the reply, takes the seats and commits, in one round trip. So other
 * sales of the departure wait only for the database. If the seats are not there, or the reference is
 * in use, the transaction starts over.
 */
export function commitHold<Reply>(
  tx: Transaction,
  commitWith: CommitWith,
  draft: Draft,
  read: () => Promise<Reply>,
): Promise<Reply> {
  const write = placing(tx, draft, sql`id`);
  const claim = sql`select start_over_unless(
    (select shortage is null from (${claiming(tx.now, draft.reservation, draft.claims)}) claimed))`;
  return commitWith(async () => {
    const sent = [rowsOf(tx.db, write), read(), rowsOf(tx.db, claim)] as const;
    // After one statement fails, those behind it fail too. A reply that found nothing is no cause.
    const [written, replied, claimed] = await Promise.allSettled(sent);
    const isAborted = claimed.status === 'rejected' && !mustStartOver(claimed.reason);
    for (const outcome of isAborted ? [written, replied, claimed] : [claimed])
      if (outcome.status === 'rejected') throw outcome.reason;
    return sent[1];
  });
}
