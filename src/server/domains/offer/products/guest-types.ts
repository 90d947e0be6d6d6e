import { and, eq, exists } from 'drizzle-orm';
import {
  GUEST_TYPE_NAMES,
  GUEST_TYPES,
  type GuestTypeCode,
} from '../../../../shared/offer/products/enums';
import { bandsOverlap, type GuestTypeFields } from '../../../../shared/offer/products/guest-types';
import { defineMessage, fixedMessage, type Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type HistorySubject, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, conflictAt, found, refuseIfUsed } from '../../../platform/refusal';
import { rates } from '../../../schema/pricing';
import { guestTypes, type GuestTypeRow } from '../../../schema/products';
import { guests, reservations } from '../../../schema/reservations';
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

function about(row: GuestTypeRow): HistorySubject {
  return aboutPart('GuestType', { ...row, name: row.type });
}

function snapshot(fields: GuestTypeFields): Snapshot {
  const { type, minAge, maxAge, minHeight, maxHeight, strategy, takesSeat, needsAdult } = fields;
  return { type, minAge, maxAge, minHeight, maxHeight, strategy, takesSeat, needsAdult };
}

export async function guestTypesOf(tx: Transaction, key: ProductKey): Promise<GuestTypeRow[]> {
  const rows = await tx.db.select().from(guestTypes).where(partsOf(guestTypes, key));
  return rows.sort((a, b) => GUEST_TYPES.indexOf(a.type) - GUEST_TYPES.indexOf(b.type));
}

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
  const row = found(
    await tx.db
      .insert(guestTypes)
      .values({ ...fields, ...key, ...created(tx) })
      .returning(),
  );
  await recordHistory(tx, about(row), { action: 'create', after: snapshot(row) });
  return row;
}

export async function updateGuestType(
  tx: Transaction,
  id: string,
  input: GuestTypeFields & { version: number },
): Promise<GuestTypeRow> {
  const { row } = await lockPart(tx, guestTypes, id);
  checkVersion(row, input);
  const others = (await guestTypesOf(tx, row)).filter((other) => other.id !== id);
  checkAgainst(others, input);
  const uses = input.type === row.type ? [] : await usesOf(tx, row);
  if (uses.length > 0) throw conflict(typeInUse, [{ path: 'type', message: typeInUse }, ...uses]);
  const seated = input.takesSeat === row.takesSeat ? [] : await reservationsWith(tx, row);
  if (seated.length > 0)
    throw conflict(seatInUse, [{ path: 'takesSeat', message: seatInUse }, ...seated]);

  const changes = { ...input, ...edited(tx, row) };
  await tx.db.update(guestTypes).set(changes).where(eq(guestTypes.id, id));
  const changed = { ...row, ...changes };
  await recordHistory(tx, about(changed), {
    action: 'update',
    before: snapshot(row),
    after: snapshot(changed),
  });
  return changed;
}

export async function deleteGuestType(tx: Transaction, id: string): Promise<void> {
  const { row } = await lockPart(tx, guestTypes, id);
  refuseIfUsed(await usesOf(tx, row));
  await tx.db.delete(guestTypes).where(eq(guestTypes.id, id));
  await recordHistory(tx, about(row), { action: 'delete', before: snapshot(row) });
}
