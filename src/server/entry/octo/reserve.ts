import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { MINUTE } from '../../../shared/dates';
import { MAX_GUESTS } from '../../../shared/offer/products/enums';
import { optionalLine, optionalText, reportRepeats } from '../../../shared/fields';
import type { ProductKey } from '../../domains/offer/products/record';
import { book } from '../../domains/booking/reservations/book';
import { extendHold } from '../../domains/booking/reservations/hold-time';
import type { PartnerOrigin } from '../../domains/booking/reservations/origin';
import { notePartnerGuest } from '../../domains/booking/reservations/partner-marks';
import { takeTurns } from '../../domains/channels/reselling/turns';
import type { Transaction } from '../../platform/context';
import { todayOf } from '../../platform/today';
import { type ReservationRow, reservations } from '../../schema/reservations';
import { checkCurrency, dateIn, departureIn } from './availability';
import { getBooking, hasUuid } from './bookings';
import { isUuid } from '../../domains/channels/reselling/options';
import { anyId, type Call, inputOf, invalidId, unprocessable } from './call';
import { findSold, type Listed, loadListed, optionIn, unitIn } from './catalogue';
import { choiceIn, choosePickUp } from './choose-pick-up';
import { contactInput, detailsFrom, nameIn, NO_CONTACT } from './contact';

/** Holding seats, for a new booking or for one that changes its product. */

/** In minutes. `inAll` counts from the first call, however often the hold is extended. */
const HOLD = { byDefault: 30, atMost: 60, inAll: 120 };

export const unitItems = z
  .array(
    z.object({
      uuid: z.guid().toLowerCase().nullish(),
      unitId: anyId,
      resellerReference: optionalLine(100),
      contact: contactInput.nullish(),
    }),
  )
  .max(MAX_GUESTS)
  .superRefine((items, context) =>
    reportRepeats(
      context,
      items.map(({ uuid }, index) => uuid ?? index),
      (index) => [index, 'uuid'],
    ),
  );
export type UnitItems = z.output<typeof unitItems>;

export const expirationMinutes = z
  .number()
  .min(0)
  .nullish()
  .transform((minutes) => Math.min(Math.ceil(minutes || HOLD.byDefault), HOLD.atMost));

/** As much of the wanted time as a hold has left. */
export function minutesGranted({ createdAt }: ReservationRow, now: Date, wanted: number): number {
  return Math.min(wanted, HOLD.inAll - (now.getTime() - createdAt.getTime()) / MINUTE);
}

/** The caller has locked the reservation. */
export async function extend(tx: Transaction, row: ReservationRow, wanted: number): Promise<void> {
  const minutes = minutesGranted(row, tx.now, wanted);
  if (minutes > 0) await extendHold(tx, row, minutes);
}

const reservationBody = z.object({
  uuid: anyId,
  productId: anyId,
  optionId: anyId,
  availabilityId: anyId,
  unitItems: unitItems.nullish(),
  expirationMinutes,
  notes: optionalText(),
  resellerReference: optionalLine(100),
  contact: contactInput.nullish(),
  currency: z.string().nullish(),
});
export type Wanted = Omit<z.output<typeof reservationBody>, 'uuid' | 'currency'>;

export function someUnits(items: UnitItems | null | undefined): UnitItems {
  if (!items?.length) throw unprocessable('unitItems must have at least one unit.');
  return items;
}

export async function loadOn(
  tx: Transaction,
  key: ProductKey,
  availabilityId: string | null | undefined,
): Promise<Listed> {
  const date = dateIn(availabilityId) ?? todayOf(tx);
  return loadListed(tx, key, { from: date, to: date });
}

/** Keeps the reseller's own marks on the guests, who come in the order of the items. */
export async function markGuests(
  tx: Transaction,
  guestIds: string[],
  items: UnitItems,
): Promise<void> {
  for (const [index, { uuid, resellerReference }] of items.entries()) {
    if (uuid || resellerReference)
      await notePartnerGuest(tx, guestIds[index] ?? '', {
        partnerUuid: uuid ?? undefined,
        partnerReference: resellerReference ?? undefined,
      });
  }
}

export async function hold(
  tx: Transaction,
  call: Call,
  wanted: Wanted,
  marks: Pick<PartnerOrigin, 'uuid' | 'requestHash' | 'heldSince'>,
): Promise<ReservationRow> {
  const listed = await loadOn(
    tx,
    await findSold(tx, call, wanted.productId),
    wanted.availabilityId,
  );
  const departure = departureIn(
    listed,
    optionIn(listed, wanted.optionId).id,
    wanted.availabilityId,
  );
  const items = someUnits(wanted.unitItems);
  const contact = wanted.contact ?? NO_CONTACT;
  const input = {
    ...departure,
    ...detailsFrom(contact),
    guests: items.map((item) => ({
      type: unitIn(listed, item.unitId).type,
      name: nameIn(item.contact ?? undefined),
    })),
    extras: [],
    pickUpPlaceId: null,
    hotel: null,
    flight: null,
    note: wanted.notes,
    answerLater: true,
    confirm: false,
  };
  const origin = {
    ...marks,
    channel: 'PARTNER' as const,
    connection: call.connection,
    holdMinutes: wanted.expirationMinutes,
    reference: wanted.resellerReference,
    contact,
    guests: items.map((item) => ({
      partnerUuid: item.uuid ?? null,
      partnerReference: item.resellerReference,
    })),
  };
  return book(tx, origin, input);
}

export async function reserve(call: Call): Promise<object> {
  const { uuid: sent, currency, ...wanted } = inputOf(call, reservationBody);
  const uuid = sent ?? randomUUID();
  if (!isUuid(uuid)) throw invalidId('uuid', uuid);
  const choice = choiceIn(call);
  const request = JSON.stringify({ ...wanted, ...choice });
  const requestHash = call.context.secrets.sign('octo request', request);
  await call.context.transaction(async (tx) => {
    await takeTurns(tx, call.connection, uuid);
    const [earlier] = await tx.db.select().from(reservations).where(hasUuid(call, uuid));
    if (earlier && earlier.partnerRequestHash !== requestHash)
      throw invalidId('uuid', uuid, 'This uuid was used for a different booking.');
    if (earlier) return;
    const row = await hold(tx, call, wanted, { uuid, requestHash });
    if (currency) checkCurrency(currency, row.currency);
    if (choice && Object.keys(choice).length > 0) await choosePickUp(tx, row, choice);
  });
  return getBooking({ ...call, parameter: uuid });
}
