import { and, eq, exists, sql } from 'drizzle-orm';
import {
  GUEST_TYPE_NAMES,
  GUEST_TYPES,
  type GuestTypeCode,
} from '../../../../shared/offer/products/enums';
import {
  bandsOverlap,
  type GuestTypeFields,
  newGuestTypeInput,
} from '../../../../shared/offer/products/guest-types';
import { defineMessage, fixedMessage, type Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import {
  createRecord,
  deleteRecord,
  fieldsIn,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { conflict, conflictAt, refuseIfUsed } from '../../../platform/refusal';
import { rates } from '../../../schema/pricing';
import { guestTypes, type GuestTypeRow } from '../../../schema/products';
import { guests, reservations } from '../../../schema/reservations';
import { recordProductChange } from './domain-events';
import { aboutPart, keyOf, lockPart, lockProduct, partsOf, type ProductKey } from './record';
import { isUpcoming, priceContractsWithRate, reservationsOf } from './uses';

const typeTaken = fixedMessage('guest_type_taken', {
  en: 'This product already has this guest type.',
  tr: 'Bu misafir tipi üründe zaten var.',
});

const agesOverlap = defineMessage<{ other: GuestTypeCode }>('ages_overlap', {
  en: ({ other }) => `These ages overlap those of the guest type ${GUEST_TYPE_NAMES.en[other]}.`,
  tr: ({ other }) => `Bu yaş aralığı ${GUEST_TYPE_NAMES.tr[other]} tipinin aralığıyla çakışıyor.`,
});

const typeInUse = fixedMessage('guest_type_in_use', {
  en: 'This guest type is in use, so it cannot become another. Add a new one instead.',
  tr: 'Bu misafir tipi kullanımda olduğu için değiştirilemez. Yeni bir tip ekleyin.',
});

const seatInUse = fixedMessage('seat_rule_in_use', {
  en: 'This cannot change while coming departures have such guests: their seats are already counted.',
  tr: 'Gelecek kalkışlarda bu tipte misafir varken değiştirilemez: koltukları hesaplanmış durumda.',
});

const guestTypeKind: RecordKind<typeof guestTypes> = {
  table: guestTypes,
  lock: async (tx, id) => (await lockPart(tx, guestTypes, id)).row,
  about: (row) => aboutPart('GuestType', { ...row, name: row.type }),
  snapshot: (_tx, row) => fieldsIn(newGuestTypeInput, row),
  record: recordProductChange,
};

export const guestTypesOf = builtOnce<ProductKey, GuestTypeRow[]>((db, key) =>
  db
    .select()
    .from(guestTypes)
    .where(partsOf(guestTypes, key))
    .orderBy(sql`array_position(string_to_array(${GUEST_TYPES.join()}, ','), ${guestTypes.type})`),
);

function checkAgainst(others: GuestTypeRow[], fields: GuestTypeFields): void {
  if (others.some(({ type }) => type === fields.type)) throw conflictAt('type', typeTaken);
  const overlapped = others.find((other) => bandsOverlap(other, fields));
  if (overlapped) {
    const path = overlapped.minAge <= fields.minAge ? 'minAge' : 'maxAge';
    throw conflictAt(path, agesOverlap({ other: overlapped.type }));
  }
}

function reservationsWith(tx: Transaction, row: GuestTypeRow): Promise<Finding[]> {
  const suchGuests = tx.db
    .select()
    .from(guests)
    .where(and(eq(guests.reservationId, reservations.id), eq(guests.type, row.type)));
  return reservationsOf(tx, row, isUpcoming(tx), exists(suchGuests));
}

async function usesOf(tx: Transaction, row: GuestTypeRow): Promise<Finding[]> {
  return [
    ...(await priceContractsWithRate(tx, row, eq(rates.guestType, row.type))),
    ...(await reservationsWith(tx, row)),
  ];
}

export async function addGuestType(
  tx: Transaction,
  productId: string,
  fields: GuestTypeFields,
): Promise<GuestTypeRow> {
  const key = keyOf(await lockProduct(tx, productId));
  checkAgainst(await guestTypesOf(tx, key), fields);
  return createRecord(tx, guestTypeKind, { ...fields, ...key });
}

export async function updateGuestType(
  tx: Transaction,
  id: string,
  input: GuestTypeFields & { version: number },
): Promise<GuestTypeRow> {
  const { after } = await updateRecord(tx, guestTypeKind, id, input, async (row) => {
    const others = (await guestTypesOf(tx, row)).filter((other) => other.id !== id);
    checkAgainst(others, input);
    const uses = input.type === row.type ? [] : await usesOf(tx, row);
    if (uses.length > 0) throw conflict(typeInUse, [{ path: 'type', message: typeInUse }, ...uses]);
    const seated = input.takesSeat === row.takesSeat ? [] : await reservationsWith(tx, row);
    if (seated.length > 0)
      throw conflict(seatInUse, [{ path: 'takesSeat', message: seatInUse }, ...seated]);
    return input;
  });
  return after;
}

export async function deleteGuestType(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, guestTypeKind, id, async (row) => {
    refuseIfUsed(await usesOf(tx, row));
  });
}
