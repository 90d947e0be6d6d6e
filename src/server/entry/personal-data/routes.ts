import { and, eq, ne, sql } from 'drizzle-orm';
import {
  erasure,
  personalData,
  personInput,
  type PersonalData,
} from '../../../shared/channels/contacts/schemas';
import { guestPays, guestSeesPrice } from '../../../shared/booking/reservations/buyer';
import { guestReply } from '../../../shared/booking/reservations/schemas';
import { listNotes } from '../../domains/booking/reservations/notes';
import { listPayments } from '../../domains/booking/reservations/payments';
import { getReservation } from '../../domains/booking/reservations/queries';
import { agentWorkOf } from '../../domains/channels/agent-portal/erase';
import { agentContactsOf } from '../../domains/channels/agents/erase';
import { guestReviewsBy } from '../../domains/channels/guest-reviews/erase';
import { waitingEntriesOf } from '../../domains/channels/waiting-lists/erase';
import { detailsGivenFor } from '../../domains/operations/uetds/erase';
import type { Transaction } from '../../platform/context';
import { startSnapshot } from '../../platform/db/rows';
import { route } from '../../platform/http/route';
import { outbox } from '../../schema/outbox';
import { history } from '../../schema/platform';
import { reservations } from '../../schema/reservations';
import { contacts } from '../../schema/websites';
import { erasePerson } from './erase-person';
import { isAbout, theirs } from './their-records';
import { crewAt } from '../../domains/offer/resources/erase';

async function exportPerson(tx: Transaction, email: string): Promise<PersonalData> {
  await startSnapshot(tx.db);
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
      room,
      flight,
      note,
      agent,
      agentTicket,
      balance,
      charged,
      adjustments,
      currency,
      termsAccepted,
      createdAt,
      buyer,
    } = await getReservation(tx, id);
    // What a partner or an agent owes and pays is its own business. Only what staff typed may be about the guest.
    const isTheirBill = guestSeesPrice({ buyer, agentId: agent?.id ?? null });
    const facts = (guest: (typeof party)[number]): object => guestReply.parse(guest);
    const passengerDetails = await detailsGivenFor(tx, id);
    trips.push({
      reference,
      organization: organization.name,
      product: product.name,
      date,
      time,
      status,
      contact,
      guests: [...party, ...cancelledGuests].map(facts),
      ...(passengerDetails.length > 0 && { passengerDetails }),
      pickUp: pickUp?.place.name,
      hotel,
      room,
      flight,
      note,
      ...(agent && { agent: agent.name, agentTicket, balance }),
      charged: isTheirBill ? charged : undefined,
      adjustments: isTheirBill
        ? adjustments
        : adjustments.flatMap(({ kind, reason }) => (reason ? { kind, reason } : [])),
      currency,
      termsAccepted,
      createdAt,
      notes: (await listNotes(tx, id)).map(({ text }) => text),
      payments: (await listPayments(tx, id)).map(
        ({ kind, method, amount, reference: paidWith, createdAt: at }) => ({
          kind,
          method,
          amount: guestPays({ buyer }) && method !== 'AGENT' ? amount : undefined,
          reference: paidWith,
          at,
        }),
      ),
      reasons: await tx.db
        .select({ action: history.action, reason: history.reason, at: history.at })
        .from(history)
        .where(and(eq(history.rootId, id), ne(history.reason, '')))
        .orderBy(history.id),
    });
  }
  const { type, name, phoneNumber, locale, message, answers, consent, status, createdAt } =
    contacts;
  return {
    email,
    reservations: trips,
    reviews: await guestReviewsBy(tx, email, ids),
    waitingEntries: await waitingEntriesOf(tx, email),
    crew: await crewAt(tx, email),
    agentPeople: [...(await agentWorkOf(tx, email)), ...(await agentContactsOf(tx, email))],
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

export const personalDataRoutes = [
  route({
    method: 'POST',
    path: '/personal-data/export',
    summary: 'Gather what is kept about the traveller with an e-mail address',
    access: ['read', 'PersonalData'],
    body: personInput,
    reply: personalData,
    run: (tx, { body }) => exportPerson(tx, body.email),
  }),
  // Only the unrestricted scope may delete notes and messages, so each query filters through `owned`.
  route({
    method: 'POST',
    path: '/personal-data/erase',
    summary: 'Erase that traveller, and leave the accounts whole',
    access: ['delete', 'PersonalData'],
    body: personInput,
    reply: erasure,
    scope: 'unrestricted',
    run: (tx, { body }) => erasePerson(tx, body.email),
  }),
];
