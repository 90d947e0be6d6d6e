import { and, eq, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import type { ErasedCounts } from '../../../shared/channels/contacts/schemas';
import { balanceOf, isStanding } from '../../../shared/booking/reservations/bill';
import { defineMessage, fixedMessage } from '../../../shared/message';
import { aboutContact } from '../../domains/channels/contacts/queries';
import { asOfNow, updateReservation } from '../../domains/booking/reservations/record';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { edited } from '../../platform/records';
import { conflict } from '../../platform/refusal';
import { cardTransactions } from '../../schema/cards';
import { payments } from '../../schema/ledger';
import { outbox } from '../../schema/outbox';
import { partnerRequests } from '../../schema/partners';
import { history } from '../../schema/platform';
import {
  guests,
  reservationNotes,
  type ReservationRow,
  reservations,
} from '../../schema/reservations';
import { type ContactRow, contacts, websites } from '../../schema/websites';
import { contactOf, nameIn } from '../octo/contact';
import { eraseFromImports } from './imports';
import { ERASED, type Identifier, identifiersOf } from './mentions';
import { eraseFromOtherRecords } from './other-records';
import { isAbout, theirs } from './their-records';
import { recordReservationChange } from '../../domains/booking/reservations/domain-events';

const stillTravelling = fixedMessage('has_coming_reservations', {
  en: 'This person has a reservation that is still to come, or a refund that is due. Settle that first.',
  tr: 'Bu kişinin henüz gerçekleşmemiş bir rezervasyonu veya bekleyen bir iadesi var. Önce onu sonuçlandırın.',
});
const openReservation = defineMessage<{ reference: string }>('open_reservation', {
  en: ({ reference }) => `Reservation ${reference} is still to come, or has a refund due.`,
  tr: ({ reference }) =>
    `${reference} numaralı rezervasyon henüz gerçekleşmedi veya iadesi bekliyor.`,
});

function checkNoneIsOpen(rows: ReservationRow[], now: Date): void {
  const open = rows
    .map((row) => asOfNow(row, now))
    .filter((row) => (isStanding(row) && row.lastEntryAt > now) || balanceOf(row) < 0);
  if (open.length > 0)
    throw conflict(
      stillTravelling,
      open.map(({ id, reference }) => ({
        message: openReservation({ reference }),
        fix: `/reservations/${id}`,
      })),
    );
}

async function identify(
  tx: Transaction,
  email: string,
  booked: ReservationRow[],
  contacted: ContactRow[],
): Promise<Identifier[]> {
  const party = await tx.db
    .select()
    .from(guests)
    .where(
      inArray(
        guests.reservationId,
        booked.map(({ id }) => id),
      ),
    );
  const sentByPartners = booked.map((row) => ({ ...contactOf(row), ...row.partnerContact }));
  return identifiersOf({
    email,
    names: [
      ...booked.map(({ contactName }) => contactName),
      ...sentByPartners.map(nameIn),
      ...[...party, ...contacted].map(({ name }) => name),
    ],
    phones: [
      ...booked.map(({ contactPhone }) => contactPhone),
      ...[...sentByPartners, ...contacted].map(({ phoneNumber }) => phoneNumber),
    ],
    passports: party.map(({ passport }) => passport),
  });
}

async function eraseDetails(tx: Transaction, rows: ReservationRow[]): Promise<void> {
  const ids = rows.map(({ id }) => id);
  for (const row of rows) {
    await updateReservation(tx, row.id, {
      contactName: ERASED,
      guestNames: '',
      contactEmail: null,
      contactPhone: null,
      hotel: null,
      flight: null,
      note: null,
      statusReason: null,
      // The dash still says that the price was set by hand.
      overrideReason: row.overrideReason && ERASED,
      pickUp: null,
      pickUpPlaceId: null,
      visitor: null,
      network: null,
      partnerContact: null,
      ...edited(tx, row),
    });
    await recordReservationChange(tx, row, { action: 'erase' });
  }
  await tx.db
    .update(guests)
    .set({
      name: null,
      birthDate: null,
      nationality: null,
      passport: null,
      height: null,
      weight: null,
    })
    .where(inArray(guests.reservationId, ids));
  await tx.db.delete(reservationNotes).where(inArray(reservationNotes.reservationId, ids));
}

/** The bank's own number for a card transaction stays, since a later refund needs it. */
async function erasePaymentDetails({ db }: Transaction, reservationIds: string[]): Promise<void> {
  const { reference, reservationId } = cardTransactions;
  // Settling by hand stores the start of the reason as the reference.
  const isTypedWords = sql`(${reference} ~ '\\s' or ${reference} !~ '\\d') and exists (
    select from ${history} where root_id = ${reservationId} and action = 'card_settle' and starts_with(reason, ${reference})
  )`;
  await db
    .update(cardTransactions)
    .set({
      firstDigits: null,
      lastDigits: null,
      answer: null,
      reference: sql`case when ${isTypedWords} then ${ERASED} else ${reference} end`,
    })
    .where(inArray(reservationId, reservationIds));
  await db
    .update(payments)
    .set({ reference: null })
    .where(and(inArray(payments.reservationId, reservationIds), isNotNull(payments.reference)));
}

/** The log hides contacts, but keeps any field of a partner's that Kervan does not know. */
async function eraseLoggedCalls({ db }: Transaction, rows: ReservationRow[]): Promise<void> {
  for (const { id, organizationId, partnerId, partnerUuid } of rows) {
    if (!partnerId) continue;
    await db
      .update(partnerRequests)
      .set({ body: null })
      .where(
        and(
          eq(partnerRequests.organizationId, organizationId),
          sql`${partnerRequests.path} like '%bookings%'`,
          sql`concat(${partnerRequests.path}, ${partnerRequests.body}) ilike ${`%${partnerUuid ?? id}%`}`,
        ),
      );
  }
}

/** Takes the person out of every record, and leaves each amount, seat, ledger line and the fact of each change. */
export async function erasePerson(tx: Transaction, email: string): Promise<ErasedCounts> {
  const is = theirs(tx, email);
  const booked = await tx.db
    .select()
    .from(reservations)
    .where(is.reservation)
    .orderBy(reservations.id)
    .for('no key update');
  checkNoneIsOpen(booked, tx.now);
  const contacted = await tx.db.delete(contacts).where(is.contact).returning();
  const identifiers = await identify(tx, email, booked, contacted);
  const ids = booked.map(({ id }) => id);

  // Lets this transaction take text out of the append-only tables. Their triggers still refuse any other change.
  await tx.db.execute(sql`set local kervan.erasing = 'on'`);
  await eraseDetails(tx, booked);
  await erasePaymentDetails(tx, ids);
  await eraseLoggedCalls(tx, booked);
  await tx.db
    .update(history)
    .set({ reason: ERASED })
    .where(
      and(
        inArray(history.rootId, [...ids, ...contacted.map(({ id }) => id)]),
        ne(history.reason, ''),
      ),
    );
  const messages = await tx.db
    .delete(outbox)
    .where(isAbout(tx, email, ids))
    .returning({ id: outbox.id });
  for (const row of contacted) await recordHistory(tx, aboutContact(row), { action: 'erase' });

  const sites = await tx.db
    .select()
    .from(websites)
    .where(
      inArray(
        websites.id,
        contacted.map(({ websiteId }) => websiteId),
      ),
    );
  const recordNames = [
    ...booked.map(({ partnerReference, reference }) => partnerReference ?? reference),
    ...sites.flatMap(({ id, slug, name }) => [id, slug, name]),
  ];
  await eraseFromImports(tx, { identifiers, recordNames });
  await eraseFromOtherRecords(tx, identifiers);
  return { contacts: contacted.length, reservations: booked.length, messages: messages.length };
}
