import { and, between, eq, isNull, or, sql } from 'drizzle-orm';
import { addDays, after, HOUR, localDateAt } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import { FILING_ZONE } from '../../../../shared/operations/uetds/schemas';
import type { Job, Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { type FilingSettingsRow, passengerRequests } from '../../../schema/uetds';
import { tellGuest } from '../../booking/reservations/announce';
import { findReservation } from '../../booking/reservations/record';
import { takesDetails } from './details';
import { detailsLinkOf, willBeDriven } from './link';
import { lacksDetails, partyOf, passengersOf } from './people';
import { activeSettingsOf, forEachCarrier } from './settings';

/** Guests are asked from 10:00, two days before their trip. */
const DAYS_BEFORE = 2;
const FROM_TIME_OF_DAY = 10 * HOUR;
const ASKED_AT_ONCE = 100;

const nothingToAsk = fixedMessage('nothing_to_ask', {
  en: 'No passenger details are needed from this reservation.',
  tr: 'Bu rezervasyondan istenecek yolcu bilgisi yok.',
});

function ask(tx: Transaction, row: ReservationRow): Promise<Sending> {
  return tellGuest(tx, row, 'reservation_passengers', null, { link: detailsLinkOf(tx, row) });
}

function requestOf(
  { now }: Transaction,
  row: ReservationRow,
): typeof passengerRequests.$inferInsert {
  return { reservationId: row.id, organizationId: row.organizationId, askedAt: now };
}

export async function askAgain(tx: Transaction, id: string): Promise<Sending> {
  const row = await findReservation(tx, id);
  const isOpen = takesDetails(row, tx.now) && (await activeSettingsOf(tx, row.organizationId));
  if (!isOpen || !lacksDetails(await partyOf(tx, id))) throw conflict(nothingToAsk);
  const sending = await ask(tx, row);
  if (sending !== 'LEFT_OUT')
    await tx.db
      .insert(passengerRequests)
      .values(requestOf(tx, row))
      .onConflictDoUpdate({ target: passengerRequests.reservationId, set: { askedAt: tx.now } });
  return sending;
}

async function askThoseDue(tx: Transaction, { organizationId }: FilingSettingsRow): Promise<void> {
  const day = localDateAt(after(tx.now, -FROM_TIME_OF_DAY), FILING_ZONE);
  const { id, contactEmail, contactPhone, importKey } = reservations;
  const unasked = await tx.db
    .select({ id })
    .from(reservations)
    .where(
      and(
        eq(reservations.organizationId, organizationId),
        between(reservations.date, addDays(day, -1), addDays(day, DAYS_BEFORE)),
        willBeDriven(tx.now),
        sql`coalesce(${contactEmail}, ${contactPhone}) is not null`,
        sql`not exists (select from passenger_requests asked where asked.reservation_id = ${id})`,
        // The guest of an imported sale first hears from Kervan when their run is published.
        or(isNull(importKey), sql`${reservations.pickUp} -> 'planned' is not null`),
      ),
    );
  const parties = await passengersOf(
    tx,
    unasked.map((each) => each.id),
  );
  const lacking = [...parties].filter(([, party]) => lacksDetails(party));
  for (const [reservationId] of lacking.slice(0, ASKED_AT_ONCE)) {
    const row = await findReservation(tx, reservationId);
    const first = await tx.db
      .insert(passengerRequests)
      .values(requestOf(tx, row))
      .onConflictDoNothing()
      .returning();
    if (first.length > 0) await ask(tx, row);
  }
}

export const askForDetails: Job<null> = {
  name: 'ask-for-passenger-details',
  schedule: '*/5 * * * *',
  run: (context) => forEachCarrier(context, askThoseDue),
};
