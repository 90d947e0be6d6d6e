import { inArray } from 'drizzle-orm';
import { isStanding } from '../../../shared/booking/reservations/bill';
import { isToCome } from '../../../shared/booking/reservations/will-travel';
import { owedBackOf } from '../../../shared/booking/reservations/balance';
import type { Erasure, Mention } from '../../../shared/channels/contacts/schemas';
import { defineMessage, fixedMessage } from '../../../shared/message';
import { adjustmentTexts } from '../../domains/accounting/statements/erase';
import { eraseFromReservations, reservationTexts } from '../../domains/booking/reservations/erase';
import { asOfNow } from '../../domains/booking/reservations/record';
import { eraseAgentPeople } from '../../domains/channels/agent-portal/erase';
import { eraseAgentContacts } from '../../domains/channels/agents/erase';
import { accountTexts } from '../../domains/channels/agent-accounts/erase';
import { contactTexts, eraseContacts } from '../../domains/channels/contacts/erase';
import {
  eraseFromGuestReviews,
  guestReviewTexts,
} from '../../domains/channels/guest-reviews/erase';
import { eraseLoggedCalls, loggedCallTexts } from '../../domains/channels/partners/erase';
import { eraseWaitingEntries } from '../../domains/channels/waiting-lists/erase';
import { eraseSavedReasons } from '../../domains/console/review-desk/erase';
import { deleteSavedViews } from '../../domains/console/saved-views/erase';
import { eraseMessages, messagesRepeating } from '../../domains/messaging/outbox/erase';
import { cancellationTexts } from '../../domains/operations/departure-cancellations/erase';
import { eraseCrewFromFilings, erasePassengerDetails } from '../../domains/operations/uetds/erase';
import { eraseFromRuns, runTexts } from '../../domains/operations/runs/erase';
import { crewAt, eraseCrewMember } from '../../domains/offer/resources/erase';
import { drawerTexts } from '../../domains/payments/cash/erase';
import { cardTexts, eraseCardDetails } from '../../domains/payments/transactions/erase';
import { threadTexts } from '../../domains/suppliers/messages/erase';
import type { Transaction } from '../../platform/context';
import { identifiersOf, ofEmail, type Person } from '../../platform/erasure/mentions';
import {
  allowErasure,
  deleteIdempotencyKeys,
  eraseReasons,
  historyTexts,
} from '../../platform/erasure/platform-records';
import { eraseMentions } from '../../platform/erasure/typed-texts';
import { conflict } from '../../platform/refusal';
import { guests, type ReservationRow, reservations } from '../../schema/reservations';
import { type ContactRow, websites } from '../../schema/websites';
import { eraseFromImports } from '../imports/erase';
import { contactOf, nameIn } from '../octo/contact';
import { isAbout, theirs } from './their-records';
import { promoCodeTexts } from '../../domains/booking/promo-codes/edit';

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
    .filter((row) => (isStanding(row) && isToCome(row, now)) || owedBackOf(row) > 0);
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
  contacted: (Pick<ContactRow, 'name' | 'organizationId'> & { phoneNumber?: string | null })[],
  passengers: Record<'firstName' | 'lastName' | 'number', string>[],
): Promise<Person> {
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
  const names = [
    ...booked.map(({ contactName }) => contactName),
    ...sentByPartners.map(nameIn),
    ...contacted.map(({ name }) => name),
  ].flatMap((name) => name ?? []);
  const identifiers = identifiersOf({
    email,
    names: [
      ...names,
      ...party.map(({ name }) => name),
      ...passengers.map(({ firstName, lastName }) => `${firstName} ${lastName}`),
    ],
    phones: [
      ...booked.map(({ contactPhone }) => contactPhone),
      ...[...sentByPartners, ...contacted].map(({ phoneNumber }) => phoneNumber),
    ],
    passports: [
      ...party.map(({ passport }) => passport),
      ...passengers.map(({ number }) => number),
    ],
  });
  return {
    address: ofEmail(email),
    identifiers,
    names,
    reservationIds: booked.map(({ id }) => id),
    organizationIds: [...booked, ...contacted].flatMap(
      ({ organizationId }) => organizationId ?? [],
    ),
  };
}

/** Takes the person's address out of other people's records. Returns those that may still mention the person. */
async function eraseFromOtherRecords(tx: Transaction, person: Person): Promise<Mention[]> {
  const outcomes = [];
  for (const texts of [
    historyTexts,
    ...reservationTexts(tx.now),
    cardTexts,
    ...drawerTexts,
    ...accountTexts,
    adjustmentTexts,
    promoCodeTexts,
    cancellationTexts,
    runTexts,
    threadTexts,
    ...contactTexts,
    guestReviewTexts,
    loggedCallTexts,
  ])
    outcomes.push(await eraseMentions(tx, texts, person));
  const changed = outcomes.flatMap(({ changedReservationIds }) => changedReservationIds);
  await eraseMentions(tx, messagesRepeating(changed), person);
  await deleteIdempotencyKeys(tx, person);
  await eraseSavedReasons(tx, person);
  return [...outcomes.flatMap(({ left }) => left), ...(await deleteSavedViews(tx, person))];
}

/** Takes the person out of every record, and leaves each amount, seat, ledger line and the fact of each change. */
export async function erasePerson(tx: Transaction, email: string): Promise<Erasure> {
  const is = theirs(tx, email);
  // First, so that no offer can make a new hold once the reservations have been read.
  const waited = await eraseWaitingEntries(tx, email);
  const booked = await tx.db
    .select()
    .from(reservations)
    .where(is.reservation)
    .orderBy(reservations.id)
    .for('no key update');
  checkNoneIsOpen(booked, tx.now);
  const contacted = await eraseContacts(tx, is.contact);
  const passengers = await erasePassengerDetails(
    tx,
    booked.map(({ id }) => id),
  );
  const person = await identify(tx, email, booked, [...contacted, ...waited], passengers);
  const ids = person.reservationIds;

  await allowErasure(tx);
  const reviews = await eraseFromGuestReviews(tx, email, ids);
  await eraseFromReservations(tx, booked);
  await eraseFromRuns(tx, ids);
  await eraseCardDetails(tx, ids);
  await eraseLoggedCalls(tx, booked);
  await eraseReasons(tx, [...ids, ...contacted.map(({ id }) => id)]);
  const messages = await eraseMessages(tx, isAbout(tx, email, ids));

  const sites = await tx.db
    .select()
    .from(websites)
    .where(
      inArray(
        websites.id,
        contacted.map(({ websiteId }) => websiteId),
      ),
    );
  const inImports = await eraseFromImports(tx, {
    ...person,
    references: booked.map(({ partnerReference, reference }) => partnerReference ?? reference),
    websites: sites.flatMap(({ id, slug, name }) => [id, slug, name]),
  });
  const left = [...(await eraseFromOtherRecords(tx, person)), ...inImports];
  const mentions = [...new Map(left.map((each) => [each.kind + each.id, each])).values()];
  const agentPeople = (await eraseAgentPeople(tx, email)) + (await eraseAgentContacts(tx, email));
  const crew = await crewAt(tx, email);
  for (const { id } of crew) {
    await eraseCrewMember(tx, id);
    await eraseCrewFromFilings(tx, id);
  }
  return {
    crew: crew.length,
    contacts: contacted.length,
    waitingEntries: waited.length,
    reservations: booked.length,
    reviews,
    messages,
    agentPeople,
    mentions,
  };
}
