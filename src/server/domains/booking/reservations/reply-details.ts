import { eq, sql, type SQL } from 'drizzle-orm';
import type { Locale } from '../../../../shared/language';
import type { Db } from '../../../platform/db/engine';
import { rowFromJson, rowsAsJson } from '../../../platform/db/json-rows';
import { places } from '../../../schema/places';
import { type ProductRow, products } from '../../../schema/products';
import { type GuestRow, guests, reservations } from '../../../schema/reservations';
import { pickUpPlaceColumns } from '../vouchers/trip-facts';

interface ReplyDetails {
  /** The cancelled guests too. */
  party: GuestRow[];
  product: Pick<ProductRow, 'questions' | 'transferType'>;
  place: { id: string; name: string; address: string | null } | null;
}

/**
 * For a query on reservations and their products: what one reservation's reply has beyond a list's
 * item. A new hold's reply is read while its pool is locked, so it must take only one query.
 */
export function replyDetails(db: Db, locale: Locale): SQL<ReplyDetails> {
  const { id, name, address } = pickUpPlaceColumns(locale);
  const party = db
    .select()
    .from(guests)
    .where(eq(guests.reservationId, reservations.id))
    .orderBy(guests.ordinal);
  return sql`json_build_object(
    'party', ${rowsAsJson(guests, party)},
    'product', json_build_object('questions', ${products.questions}, 'transferType', ${products.transferType}),
    'place', (select json_build_object('id', ${id}, 'name', ${name}, 'address', ${address})
      from ${places} where ${id} = ${reservations.pickUpPlaceId}))`.mapWith(
    (json: ReplyDetails) => ({ ...json, party: json.party.map((row) => rowFromJson(guests, row)) }),
  );
}
