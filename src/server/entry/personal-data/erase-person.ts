import { inArray } from 'drizzle-orm';
import { balanceOf, isStanding } from '../../../shared/booking/reservations/bill';
import type { ErasedCounts } from '../../../shared/channels/contacts/schemas';
import { defineMessage, fixedMessage } from '../../../shared/message';
import {
  eraseFromReservations,
  reservationTexts,
  travellersOf,
} from '../../domains/booking/reservations/erase';
import { asOfNow } from '../../domains/booking/reservations/record';
import { enquiryTexts, eraseContacts } from '../../domains/channels/contacts/erase';
import { eraseLoggedCalls, loggedCallTexts } from '../../domains/channels/partners/erase';
import { deleteSavedViews } from '../../domains/console/saved-views/erase';
import { eraseMessages, messagesRepeating } from '../../domains/messaging/outbox/erase';
import { cancellationTexts } from '../../domains/operations/departure-cancellations/erase';
import { cardTexts, eraseCardDetails } from '../../domains/payments/transactions/erase';
import { threadTexts } from '../../domains/suppliers/messages/erase';
import type { Transaction } from '../../platform/context';
import { type Identifier, identifiersOf } from '../../platform/erasure/mentions';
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

const TYPED_TEXTS = [
  historyTexts,
  ...reservationTexts,
  cardTexts,
  cancellationTexts,
  threadTexts,
  enquiryTexts,
  loggedCallTexts,
];

/** Takes the person out of what was typed on other people's records. */
async function eraseFromOtherRecords(tx: Transaction, identifiers: Identifier[]): Promise<void> {
  const reservationIds: string[] = [];
  for (const texts of TYPED_TEXTS)
    reservationIds.push(...(await eraseMentions(tx, texts, identifiers, travellersOf)));
  await eraseMentions(tx, messagesRepeating(reservationIds), identifiers, travellersOf);
  await deleteSavedViews(tx, identifiers);
  await deleteIdempotencyKeys(tx, identifiers);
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
  const contacted = await eraseContacts(tx, is.contact);
  const identifiers = await identify(tx, email, booked, contacted);
  const ids = booked.map(({ id }) => id);

  await allowErasure(tx);
  await eraseFromReservations(tx, booked);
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
  const recordNames = [
    ...booked.map(({ partnerReference, reference }) => partnerReference ?? reference),
    ...sites.flatMap(({ id, slug, name }) => [id, slug, name]),
  ];
  await eraseFromImports(tx, { identifiers, recordNames });
  await eraseFromOtherRecords(tx, identifiers);
  return { contacts: contacted.length, reservations: booked.length, messages };
}
