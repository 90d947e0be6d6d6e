import { and, eq, inArray, isNull } from 'drizzle-orm';
import { goodsOf } from '../../../shared/booking/reservations/bill';
import { appliedCodeOf } from '../../../shared/booking/reservations/price-reply';
import { type HeadingName, headingOf } from '../../../shared/headings';
import { type Language, localeOf } from '../../../shared/language';
import { taxIn } from '../../../shared/offer/pricing/tax';
import { GUEST_TYPE_NAMES } from '../../../shared/offer/products/enums';
import { asOfNow } from '../../domains/booking/reservations/record';
import { pickUpOf, pickUpPlaceColumns, whereToBe } from '../../domains/booking/vouchers/trip-facts';
import { isAgentsPerson } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { places } from '../../schema/places';
import { type GuestRow, guests, reservations } from '../../schema/reservations';
import { grouped } from '../imports/importer';

/**
 * What the export of reservations adds to the list's columns. All of it is on a reservation's page,
 * which needs the same permission as the list.
 */

export const RESERVATION_DETAILS: HeadingName[] = [
  'ownReference',
  'email',
  'phone',
  'locale',
  'pickUp',
  'hotel',
  'flight',
  'guestAnswers',
  'note',
  'paid',
  'tax',
  'promoCode',
  'fundedBy',
  'discount',
];

const ANSWERS = [
  ['birthDate', 'birthDate'],
  ['nationality', 'nationality'],
  ['passport', 'passport'],
  ['height', 'guestHeight'],
  ['weight', 'guestWeight'],
] as const;

/** A line for each guest who has a name or has answered something. */
function answersOf(party: GuestRow[], language: Language): string {
  const lines = party.flatMap((guest) => {
    const answers = ANSWERS.flatMap(([name, heading]) =>
      guest[name] === null ? [] : `${headingOf(heading, language)}: ${guest[name]}`,
    );
    if (!guest.name && answers.length === 0) return [];
    return [guest.name, GUEST_TYPE_NAMES[language][guest.type], ...answers]
      .filter(Boolean)
      .join(', ');
  });
  return lines.join('\n');
}

export async function withReservationDetails(
  tx: Transaction,
  items: Record<string, unknown>[],
): Promise<Record<string, unknown>[]> {
  const ids = items.map(({ id }) => String(id));
  const locale = localeOf(tx.language);
  const selected = await tx.db
    .select({ stored: reservations, place: pickUpPlaceColumns(locale) })
    .from(reservations)
    .leftJoin(places, eq(places.id, reservations.pickUpPlaceId))
    .where(inArray(reservations.id, ids));
  const coming = await tx.db
    .select()
    .from(guests)
    .where(and(inArray(guests.reservationId, ids), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal);
  const parties = grouped(coming, ({ reservationId }) => reservationId);

  const details = new Map(
    selected.map(({ stored, place }) => {
      const row = asOfNow(stored, tx.now);
      const { quote, partnerId, partnerReference } = row;
      const pickUp = pickUpOf(row, place);
      const code = appliedCodeOf(row);
      const detail = {
        partnerReference: partnerId && partnerReference,
        ownReference: partnerId ? null : partnerReference,
        email: row.contactEmail,
        phone: row.contactPhone,
        locale: row.locale,
        pickUp: row.pickUp && whereToBe({ ...row, locale }, pickUp),
        hotel: row.hotel,
        flight: row.flight,
        guestAnswers: answersOf(parties.get(row.id) ?? [], tx.language),
        note: isAgentsPerson(tx.actor) ? null : row.note,
        paid: row.received - row.refunded,
        // After a cancellation or a write-off, only the tax in what is still charged.
        tax: taxIn(goodsOf(row), quote),
        promoCode: code?.code,
        fundedBy: code?.fundedBy,
        discount: code?.discount,
      };
      return [row.id, detail];
    }),
  );
  return items.map((item) => ({ ...item, ...details.get(String(item.id)) }));
}
