import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import {
  erasedCounts,
  personalData,
  personInput,
  type ErasedCounts,
  type PersonalData,
} from '../../shared/features/contacts/schemas';
import { balanceOf, isStanding } from '../../shared/features/reservations/bill';
import { guestReply } from '../../shared/features/reservations/schemas';
import { rulesOf, TEMPLATE_TYPES } from '../../shared/features/templates/types';
import { defineMessage, fixedMessage } from '../../shared/message';
import { aboutContact } from '../features/contacts/queries';
import { listNotes } from '../features/reservations/notes';
import { listPayments } from '../features/reservations/payments';
import { getReservation } from '../features/reservations/queries';
import { aboutReservation, asOfNow, updateReservation } from '../features/reservations/record';
import { owned } from '../platform/actor';
import type { Transaction } from '../platform/context';
import { recordHistory } from '../platform/history';
import { route } from '../platform/http/route';
import { edited } from '../platform/records';
import { conflict } from '../platform/refusal';
import { outbox } from '../schema/outbox';
import { guests, reservationNotes, reservations } from '../schema/reservations';
import { contacts } from '../schema/websites';

/** A traveller is known by an e-mail address. A manager reaches their organization's records, and an admin all. */

const ERASED = '—';

const stillTravelling = fixedMessage('has_coming_reservations', {
  en: 'This person has a reservation that is still to come, or a refund that is due. Settle that first.',
  tr: 'Bu kişinin henüz gerçekleşmemiş bir rezervasyonu veya bekleyen bir iadesi var. Önce onu sonuçlandırın.',
});
const openReservation = defineMessage<{ reference: string }>('open_reservation', {
  en: ({ reference }) => `Reservation ${reference} is still to come, or has a refund due.`,
  tr: ({ reference }) =>
    `${reference} numaralı rezervasyon henüz gerçekleşmedi veya iadesi bekliyor.`,
});

function theirs(
  tx: Transaction,
  email: string,
): Record<'contact' | 'reservation', SQL | undefined> {
  return {
    contact: and(eq(contacts.email, email), owned(tx, contacts.organizationId)),
    reservation: and(eq(reservations.contactEmail, email), owned(tx, reservations.organizationId)),
  };
}

/** What was sent to them as a traveller, and what was sent to staff about their reservations. */
function isAbout(tx: Transaction, email: string, reservationIds: string[]): SQL | undefined {
  const guestKinds = TEMPLATE_TYPES.filter((type) => rulesOf(type).audience === 'GUEST');
  return and(
    owned(tx, outbox.organizationId),
    or(
      and(eq(outbox.recipient, email), inArray(outbox.kind, guestKinds)),
      inArray(outbox.reservationId, reservationIds),
    ),
  );
}

async function exportPerson(tx: Transaction, email: string): Promise<PersonalData> {
  const is = theirs(tx, email);
  const ids = (
    await tx.db
      .select({ id: reservations.id })
      .from(reservations)
      .where(is.reservation)
      .orderBy(reservations.createdAt)
  ).map(({ id }) => id);
  const trips = [];
  for (const id of ids) {
    const {
      reference,
      organization,
      product,
      date,
      time,
      status,
      contact,
      guests: party,
      cancelledGuests,
      pickUp,
      hotel,
      flight,
      note,
      charged,
      currency,
      termsAccepted,
      createdAt,
    } = await getReservation(tx, id);
    const facts = (guest: (typeof party)[number]): object => guestReply.parse(guest);
    trips.push({
      reference,
      organization: organization.name,
      product: product.name,
      date,
      time,
      status,
      contact,
      guests: [...party, ...cancelledGuests].map(facts),
      pickUp: pickUp?.place.name,
      hotel,
      flight,
      note,
      charged,
      currency,
      termsAccepted,
      createdAt,
      notes: (await listNotes(tx, id)).map(({ text }) => text),
      payments: (await listPayments(tx, id)).map(({ kind, method, amount, createdAt: at }) => ({
        kind,
        method,
        amount,
        at,
      })),
    });
  }
  const { type, name, phoneNumber, locale, message, answers, consent, status, createdAt } =
    contacts;
  return {
    email,
    reservations: trips,
    contacts: await tx.db
      .select({ type, name, phoneNumber, locale, message, answers, consent, status, createdAt })
      .from(contacts)
      .where(is.contact),
    messages: await tx.db
      .select({
        channel: outbox.channel,
        subject: outbox.subject,
        body: sql`coalesce(${outbox.bodyOnceSent}, ${outbox.body})`,
        createdAt: outbox.createdAt,
      })
      .from(outbox)
      .where(and(isAbout(tx, email, ids), sql`not starts_with(${outbox.kind}, 'supplier_')`)),
  };
}

/** Takes the person out of their reservations, and leaves every amount, seat and ledger line as it is. */
export async function erasePerson(tx: Transaction, email: string): Promise<ErasedCounts> {
  const is = theirs(tx, email);
  const rows = await tx.db
    .select()
    .from(reservations)
    .where(is.reservation)
    .orderBy(reservations.id)
    .for('no key update');
  const open = rows
    .map((row) => asOfNow(row, tx.now))
    .filter((row) => (isStanding(row) && row.lastEntryAt > tx.now) || balanceOf(row) < 0);
  if (open.length > 0)
    throw conflict(
      stillTravelling,
      open.map(({ id, reference }) => ({
        message: openReservation({ reference }),
        fix: `/reservations/${id}`,
      })),
    );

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
      pickUp: null,
      pickUpPlaceId: null,
      visitor: null,
      partnerContact: null,
      ...edited(tx, row),
    });
    await recordHistory(tx, aboutReservation(row), { action: 'erase' });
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
  const messages = await tx.db
    .delete(outbox)
    .where(isAbout(tx, email, ids))
    .returning({ id: outbox.id });
  const gone = await tx.db.delete(contacts).where(is.contact).returning();
  for (const row of gone) await recordHistory(tx, aboutContact(row), { action: 'erase' });
  return { contacts: gone.length, reservations: rows.length, messages: messages.length };
}

export const personalDataRoutes = [
  route({
    method: 'POST',
    path: '/personal-data/export',
    summary: 'Gather what is kept about the traveller with an e-mail address',
    access: ['read', 'PersonalData'],
    body: personInput,
    reply: personalData,
    handle: (context, { body }) => context.transaction((tx) => exportPerson(tx, body.email)),
  }),
  // Only the unrestricted scope may delete notes and messages, so each query filters through `owned`.
  route({
    method: 'POST',
    path: '/personal-data/erase',
    summary: 'Erase that traveller, and leave the accounts whole',
    access: ['delete', 'PersonalData'],
    body: personInput,
    reply: erasedCounts,
    handle: (context, { body }) => context.unrestricted((tx) => erasePerson(tx, body.email)),
  }),
];
