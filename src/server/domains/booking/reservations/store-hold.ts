import { randomInt } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { SoldTerms } from '../../../../shared/booking/reservations/sold-terms';
import { REFERENCE_LENGTH } from '../../../../shared/booking/reservations/states';
import type { Transaction } from '../../../platform/context';
import { insertionOf, rowFromJson } from '../../../platform/db/json-rows';
import { rowsOf } from '../../../platform/db/rows';
import { type Happening, historyInsertion } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import { reservationTerms } from '../../../schema/reservation-price';
import {
  guests,
  reservationExtras,
  type ReservationRow,
  reservations,
} from '../../../schema/reservations';
import { type Claim, settingClaims, type Shortage } from '../../offer/quota/seats';
import type { DetailColumns } from './details';
import type { ReservationChange } from './domain-events';
import { aboutReservation, extraRowsOf } from './record';

/** No vowels, so that no word is spelled, and no 0, 1 or L, which are misread. */
const REFERENCE_CHARACTERS = '23456789BCDFGHJKMNPRSTVYZ';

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
}

function newReference(): string {
  return Array.from({ length: REFERENCE_LENGTH }, () =>
    REFERENCE_CHARACTERS.charAt(randomInt(REFERENCE_CHARACTERS.length)),
  ).join('');
}

/**
 * Takes the seats and writes the reservation, its terms, its guests, its extras and its history in one
 * statement. If the seats are not there, it writes none of them. The pools stay locked either way.
 */
export async function storeHold(
  tx: Transaction,
  draft: Draft,
): Promise<{ row: ReservationRow } | { shortage: Shortage }> {
  const row = { ...draft.reservation, reference: newReference() };
  const terms = {
    reservationId: row.id,
    organizationId: row.organizationId,
    soldTerms: draft.soldTerms,
  };
  const history = historyInsertion(
    tx,
    draft.history.map((happening) => [aboutReservation(row), happening]),
  );
  const { shortage, placed } = found(
    await rowsOf<{ shortage: Shortage | null; placed: Record<string, unknown> | null }>(
      tx.db,
      sql`with claimed as materialized (select ${settingClaims(tx, row, draft.claims)} as shortage),
        placed as (
          ${insertionOf(reservations, [row])} where (select shortage from claimed) is null
          on conflict (reference) do nothing returning *),
        terms as (${insertionOf(reservationTerms, [terms])} where exists (select from placed)),
        party as (${insertionOf(guests, draft.guests)} where exists (select from placed)),
        extras as (${insertionOf(reservationExtras, extraRowsOf(row))} where exists (select from placed)),
        recorded as (${history} where exists (select from placed))
        select shortage, (select to_json(placed) from placed) as placed from claimed`,
    ),
  );
  if (shortage) return { shortage };
  // The reference may have been in use. Setting the same claims again takes no more seats.
  return placed ? { row: rowFromJson(reservations, placed) } : storeHold(tx, draft);
}
