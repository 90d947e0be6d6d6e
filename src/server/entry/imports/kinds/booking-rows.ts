import { and, eq, inArray, isNull } from 'drizzle-orm';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import type { Values } from '../../../../shared/console/imports/kinds';
import type { RowChange } from '../../../../shared/console/imports/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { optionalPhone } from '../../../../shared/international-phone';
import { defineMessage, fixedMessage, type Message } from '../../../../shared/message';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import { timeChoiceOf } from '../../../../shared/offer/availability/whole-day';
import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import {
  type DepartureKey,
  departuresOf,
  poolKey,
  type PoolKey,
} from '../../../../shared/offer/quota/rules';
import { inE164, phoneIn } from '../../../../shared/phone';
import { fold } from '../../../../shared/text';
import { book } from '../../../domains/booking/reservations/book';
import type { Origin, Previewed } from '../../../domains/booking/reservations/origin';
import { loadOffer } from '../../../domains/offer/availability/offer';
import type { ProductKey } from '../../../domains/offer/products/record';
import type { Transaction } from '../../../platform/context';
import { found, invalidAt, Refusal } from '../../../platform/refusal';
import { pools, seatClaims } from '../../../schema/quota';
import { guests, type ReservationRow } from '../../../schema/reservations';
import { type Applied, byRules, type ExportedRow, type Pass } from '../importer';
import { resourceClaimsOf } from '../../../domains/offer/resources/claims';

/** What a partner's bookings and a supplier's own reservations have in common. */

const calledOff = fixedMessage('booking_cancelled', {
  en: 'A cancelled booking is not imported',
  tr: 'İptal edilmiş rezervasyonlar aktarılmaz',
});
const bookedOtherwise = defineMessage<{ reference: string }>('booked_otherwise', {
  en: ({ reference }) =>
    `This is booked already as ${reference}, with other details. An import never changes a reservation, so change it there.`,
  tr: ({ reference }) =>
    `Bu rezervasyon ${reference} numarasıyla, başka bilgilerle kayıtlı. Aktarım bir rezervasyonu değiştirmez; değişikliği oradan yapın.`,
});
const unknownStatus = defineMessage<{ text: string }>('status_unknown', {
  en: ({ text }) =>
    `“${text}” does not say whether the booking stands. Write Confirmed or Cancelled, or empty the cell`,
  tr: ({ text }) =>
    `“${text}” rezervasyonun geçerli olup olmadığını söylemiyor. Onaylandı veya İptal yazın ya da hücreyi boşaltın`,
});
const STANDINGS = {
  booked: fixedMessage('booked', { en: 'Booked', tr: 'Geçerli' }),
  cancelled: fixedMessage('cancelled', { en: 'Cancelled', tr: 'İptal edildi' }),
};

type Details = Pick<
  Values<'bookings'>,
  'name' | 'email' | 'phone' | 'locale' | 'hotel' | 'flight' | 'note' | 'status' | 'date' | 'time'
>;

export type Party = [code: string, count: number][];

/** `AD:2 CH:1`, or `2 AD, 1 CH`. */
export function partyIn(text: string, notAParty: Message): Party {
  const pattern = /[:=]/.test(text)
    ? /(?<code>[^\s,;|:=][^,;|:=]*?)\s*[:=]\s*(?<count>\d{1,3})\b/g
    : /(?<count>\d{1,3})\s*(?:[x×]\s|\s)\s*(?<code>(?:(?!\s\d{1,3}\s+\S|\s\+)[^,;|])+)/g;
  if (text.replace(pattern, '').replace(/[\s,;|+]/g, '')) throw invalidAt('guests', notAParty);
  return [...text.matchAll(pattern)].map(({ groups = {} }) => [
    groups.code?.trim() ?? '',
    Number(groups.count),
  ]);
}

/** Writes a party, given as a code for each guest, as `AD:2 CH:1`. */
export function partyText(codes: string[]): string {
  return [...new Set(codes)]
    .map((each) => `${each}:${codes.filter((other) => other === each).length}`)
    .join(' ');
}

/** The types of the guests who are still coming, by reservation. */
export async function partiesOf(
  tx: Transaction,
  ids: string[],
): Promise<Map<string, GuestTypeCode[]>> {
  const parties = new Map(ids.map((id) => [id, [] as GuestTypeCode[]]));
  const coming = await tx.db
    .select({ reservationId: guests.reservationId, type: guests.type })
    .from(guests)
    .where(and(inArray(guests.reservationId, ids), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal);
  for (const { reservationId, type } of coming) parties.get(reservationId)?.push(type);
  return parties;
}

export const isOff = (status = ''): boolean =>
  /cancel|reject|expire|iptal|redd|^(declined|refunded|void|iade)/.test(fold(status));

const STANDS = new Set(
  `booked, confirmed, created, new, active, valid, ok, accepted, approved, reserved, pending,
  pending confirmation, amended, changed, modified, updated, rebooked, paid, unpaid, partly paid,
  partially paid, completed, redeemed, checked in, no show, gecerli, onaylandi, onayli, kesin, yeni,
  aktif, rezerve, beklemede, onay bekliyor, degisti, degistirildi, guncellendi, odendi, odenmedi,
  kismen odendi, tamamlandi, geldi, gelmedi`.split(/,\s+/),
);

/** A status that is not understood might mean that the booking is off, so it books nothing. */
export function checkStatusIsKnown({ status }: Details): void {
  if (status && !isOff(status) && !STANDS.has(fold(status).replace(/[\s_-]+/g, ' ')))
    throw invalidAt('status', unknownStatus({ text: status }));
}

export function checkNotCancelled({ status }: Details): void {
  if (isOff(status)) throw invalidAt('status', calledOff);
}

export function standingText({ language }: Transaction, stands: boolean): string {
  return STANDINGS[stands ? 'booked' : 'cancelled'].text(language);
}

/** The cells that both kinds have, as they are stored and as the row gives them, in forms that can be compared. */
export function detailsBeside(
  tx: Transaction,
  row: ReservationRow,
  { name, email, phone, locale, hotel, flight, note, status, date, time }: Details,
): Record<'stored' | 'given', Pick<ExportedRow<'bookings'>, keyof Details>> {
  const number = optionalPhone.safeParse(phoneIn(phone)).data;
  return {
    stored: {
      ...row,
      name: row.contactName,
      email: row.contactEmail,
      phone: row.contactPhone,
      status: standingText(tx, isStanding(row)),
    },
    given: {
      ...{ name, locale, hotel, flight, note, date },
      // A list may give a time for a ticket that is good all day.
      time: row.time ? time : undefined,
      email: email?.toLowerCase(),
      phone: number ? inE164(number) : phone,
      status: standingText(tx, !isOff(status)),
    },
  };
}

/** A row that names a stored reservation is unchanged if it agrees with it, and refused if not. */
export function asBooked(row: ReservationRow, changes: RowChange[]): Applied {
  if (changes.length === 0) return { outcome: 'UNCHANGED' };
  const message = bookedOtherwise({ reference: row.reference });
  return { outcome: 'REFUSED', faults: [{ message }], changes };
}

/** A day with one departure needs no time, unless the price depends on the minute. */
export async function timeFor(
  tx: Transaction,
  key: ProductKey,
  { packageId, date, time }: DepartureKey,
  channel: Origin['channel'],
): Promise<string | null> {
  const days = { from: date, to: date };
  const offer = await loadOffer(tx, key, days);
  const [sole, second] = departuresOf(offer, [packageId], days);
  const choice =
    sole?.time === null &&
    timeChoiceOf(offer, assessSale(offer, { ...sole, channel }, tx.now, offer.takenIn));
  if (!time && (second || choice === 'REQUIRED')) throw invalidAt('time', isRequired);
  // A list may give a time for a ticket that is good all day.
  return choice === null ? null : (time ?? sole?.time ?? null);
}

const seatsKey = (productId: string, pool: PoolKey, agentId = ''): string =>
  `${productId} ${poolKey(pool)} ${agentId}`;

/** What the new bookings of a preview's earlier batches took. A row that is replayed came before some of them. */
export function previewedBy(pass: Pass, productId: string): Previewed {
  if (pass.isReplay) return {};
  return {
    previewedIn: (pool, agentId) => pass.takenEarlier(seatsKey(productId, pool, agentId)),
    previewedClaims: pass.claimedEarlier,
  };
}

/** Books a row, confirmed unless the trip says otherwise, and says which seats it took. */
export async function bookRow(
  tx: Transaction,
  { productId }: ProductKey,
  origin: Origin,
  { name, email, phone, locale, hotel, flight, note }: Details,
  trip: object,
  pass: Pass,
): Promise<{ row: ReservationRow; applied: Applied }> {
  const input = byRules(reservationInput, {
    confirm: true,
    ...trip,
    ...{ locale, hotel, flight, note },
    contact: { name, email, phone: phoneIn(phone) },
    answerLater: true,
  });
  const row = await book(tx, { ...origin, ...previewedBy(pass, productId) }, input).catch(
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      // Other departures are no help to a booking that is made already.
      const faults = error.findings.filter(({ message }) => message.code !== 'next_free_departure');
      throw new Refusal(error.status, error.reason, faults);
    },
  );
  const { pool, amount, claimed } = found(
    await tx.db
      .select({ pool: pools, amount: seatClaims.seats, claimed: resourceClaimsOf(row.id) })
      .from(seatClaims)
      .innerJoin(pools, eq(pools.id, seatClaims.poolId))
      .where(eq(seatClaims.reservationId, row.id)),
  );
  const keys = ['', ...(row.agentId ? [row.agentId] : [])].map((id) =>
    seatsKey(productId, pool, id),
  );
  return {
    row,
    applied: { outcome: 'CREATED', took: keys.map((of) => ({ of, amount })), claimed },
  };
}
