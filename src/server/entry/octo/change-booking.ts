import { z } from 'zod';
import { FULL_REFUND, isStanding, refundRate } from '../../../shared/booking/reservations/bill';
import { balanceOf } from '../../../shared/booking/reservations/balance';
import type { ChangeInput } from '../../../shared/booking/reservations/change-schemas';
import { optionalLine, optionalText } from '../../../shared/fields';
import { completeReservation } from '../../domains/booking/reservations/complete';
import { updateDetails } from '../../domains/booking/reservations/details';
import { reservationMachineWith } from '../../domains/booking/reservations/machine';
import {
  notePartnerDetails,
  releasePartnerUuid,
} from '../../domains/booking/reservations/partner-marks';
import {
  asOfNow,
  findReservation,
  guestsOf,
  lockReservation,
} from '../../domains/booking/reservations/record';
import {
  cancelFree,
  changeTrip,
  leftOutOf,
  matchGuests,
} from '../../domains/channels/reselling/change-trip';
import { takeTurns } from '../../domains/channels/reselling/turns';
import type { Transaction } from '../../platform/context';
import { runAction } from '../../platform/states';
import type { GuestRow, ReservationRow } from '../../schema/reservations';
import { availabilityIdOf, departureIn, retimedIdOf } from './availability';
import { findBooking, getBooking, isCancellable } from './bookings';
import { anyId, type Call, inputOf, invalidId, unprocessable } from './call';
import { findSold, type Listed, optionIn, unitIn } from './catalogue';
import { carryPickUp, choiceIn, choosePickUp } from './choose-pick-up';
import { contactAfter, contactInput, detailsFrom, nameIn } from './contact';
import {
  expirationMinutes,
  extend,
  hold,
  loadOn,
  markGuests,
  minutesGranted,
  someUnits,
  unitItems,
  type UnitItems,
} from './reserve';

const TOO_LATE = 'It is too late to change this booking.';

const updateBody = z.object({
  productId: anyId,
  optionId: anyId,
  availabilityId: anyId,
  unitItems: unitItems.nullish(),
  expirationMinutes: z.number().min(0).nullish(),
  notes: optionalText().optional(),
  resellerReference: optionalLine(100).optional(),
  contact: contactInput.nullish(),
  emailReceipt: z.boolean().nullish(),
});
type Update = z.output<typeof updateBody>;

const confirmBody = updateBody
  .pick({ unitItems: true, resellerReference: true, emailReceipt: true })
  .extend({ contact: contactInput });
const cancelBody = z.object({
  reason: optionalText(),
  force: z.boolean().nullish(),
  emailReceipt: z.boolean().nullish(),
});

async function withBooking(
  call: Call,
  work: (tx: Transaction, row: ReservationRow) => Promise<void>,
): Promise<object> {
  await call.context.transaction(async (tx) => {
    await takeTurns(tx, call.connection, call.parameter);
    await work(tx, asOfNow(await lockReservation(tx, (await findBooking(tx, call)).id), tx.now));
  });
  return getBooking(call);
}

function checkStands(call: Call, row: ReservationRow): void {
  if (row.cancellation === 'HOLD_LAPSED')
    throw invalidId('uuid', call.parameter, 'This hold has expired.');
  if (!isStanding(row)) throw unprocessable('This booking is cancelled or rejected.');
}

async function saveDetails(
  tx: Transaction,
  id: string,
  { contact, notes, resellerReference }: Partial<Update>,
): Promise<void> {
  const row = await findReservation(tx, id);
  const { version, pickUpPlaceId, hotel, flight } = row;
  const merged = contactAfter(row, contact);
  const details = detailsFrom(merged);
  await updateDetails(tx, id, {
    ...details,
    locale: contact ? details.locale : undefined,
    version,
    pickUpPlaceId,
    hotel,
    flight,
    note: notes === undefined ? row.note : notes,
    notify: false,
  });
  await notePartnerDetails(tx, id, {
    partnerContact: contact ? { ...row.partnerContact, ...merged } : undefined,
    partnerReference: resellerReference,
  });
}

function guestsFor(
  listed: Listed,
  stored: GuestRow[],
  items: UnitItems,
): NonNullable<ChangeInput['guests']> {
  return matchGuests(
    stored,
    items.map(({ uuid, unitId, contact }) => ({
      type: unitIn(listed, unitId).type,
      name: nameIn(contact ?? undefined),
      is: (guest) => uuid === (guest.partnerUuid ?? guest.id),
    })),
  );
}

/** Were a move allowed while cancelling costs something, moving to a later day and cancelling there would be free. */
function checkMayMove(row: ReservationRow, party: GuestRow[], now: Date): void {
  if (!isCancellable(row, party, now) || refundRate(row, 'POLICY', now) < FULL_REFUND)
    throw unprocessable(TOO_LATE);
}

/** A move is priced anew. Units that are dropped go by the cancellation policy. */
async function updateTrip(
  tx: Transaction,
  call: Call,
  row: ReservationRow,
  update: Partial<Update>,
): Promise<void> {
  const { id, organizationId, productId } = row;
  const availabilityId = update.availabilityId ?? availabilityIdOf(row, row.timeZone);
  const optionId = update.optionId?.toLowerCase() ?? row.packageId;
  const ownId = availabilityIdOf(row, row.timeZone);
  if (optionId === row.packageId && availabilityId === ownId && !update.unitItems) return;
  const listed = await loadOn(tx, { organizationId, productId }, availabilityId);
  // A reseller may repeat the id that the booking had before its departure was retimed.
  const isMove =
    optionId !== row.packageId || (retimedIdOf(listed, availabilityId) ?? availabilityId) !== ownId;
  if (!isMove && !update.unitItems) return;
  const departure = isMove
    ? departureIn(listed, optionIn(listed, optionId).id, availabilityId)
    : undefined;
  const stored = await guestsOf(tx, id);
  const wanted = update.unitItems ? guestsFor(listed, stored, someUnits(update.unitItems)) : stored;
  const dropped = leftOutOf(wanted, stored);
  const isRetyped = stored.some((guest) =>
    wanted.some((each) => each.id === guest.id && each.type !== guest.type),
  );
  if (isMove) checkMayMove(row, stored, tx.now);
  else if ((dropped.length > 0 || isRetyped) && !isCancellable(row, stored, tx.now))
    throw unprocessable(TOO_LATE);
  if (isMove || wanted.some((guest) => !guest.id)) await findSold(tx, call, productId);

  const guestIds = await changeTrip(tx, id, {
    stored,
    party: wanted,
    departure,
    refund: 'POLICY',
    notify: update.emailReceipt ?? false,
  });
  await markGuests(tx, guestIds, update.unitItems ?? []);
}

/** A reservation stays with its product, so a new one takes the booking's uuid, and the old one is cancelled. */
async function changeProduct(
  tx: Transaction,
  call: Call,
  row: ReservationRow,
  update: Update,
): Promise<void> {
  checkMayMove(row, await guestsOf(tx, row.id), tx.now);
  if (balanceOf(row) < row.charged)
    throw unprocessable(
      'This booking has been paid, so its product stays. Cancel it, and book again.',
    );
  // The charge would be lost, or else owed on a booking that the partner can no longer see.
  if (row.retained > 0)
    throw unprocessable(
      'This booking has a cancellation charge, so its product stays. Cancel it, and book again.',
    );
  const marks = await releasePartnerUuid(tx, row);
  await cancelFree(tx, row);
  const minutes = expirationMinutes.parse(update.expirationMinutes);
  const isHold = row.status === 'CREATED';
  const wanted = {
    ...update,
    contact: contactAfter(row, update.contact),
    notes: update.notes === undefined ? row.note : update.notes,
    resellerReference: update.resellerReference ?? row.partnerReference,
    expirationMinutes: isHold ? minutesGranted(row, tx.now, minutes) : minutes,
  };
  const heldSince = isHold ? row.createdAt : undefined;
  const held = await hold(tx, call, wanted, { ...marks, heldSince });
  await carryPickUp(tx, call, row, held);
  const choice = choiceIn(call);
  if (choice) await choosePickUp(tx, await findReservation(tx, held.id), choice);
  if (!isHold) await completeReservation(tx, held, { tellGuest: update.emailReceipt ?? false });
}

export function updateBooking(call: Call): Promise<object> {
  const update = inputOf(call, updateBody);
  const choice = choiceIn(call);
  return withBooking(call, async (tx, row) => {
    checkStands(call, row);
    if ((update.productId?.toLowerCase() ?? row.productId) !== row.productId)
      return changeProduct(tx, call, row, update);
    await saveDetails(tx, row.id, update);
    await updateTrip(tx, call, row, update);
    if (choice) await choosePickUp(tx, row, choice, update.emailReceipt ?? false);
    if (row.status === 'CREATED' && update.expirationMinutes)
      await extend(
        tx,
        await findReservation(tx, row.id),
        expirationMinutes.parse(update.expirationMinutes),
      );
  });
}

/** Confirming again changes nothing. */
export function confirmBooking(call: Call): Promise<object> {
  return withBooking(call, async (tx, row) => {
    const input = inputOf(call, confirmBody);
    checkStands(call, row);
    if (row.status !== 'CREATED') return;
    await saveDetails(tx, row.id, input);
    await updateTrip(tx, call, row, input);
    const choice = choiceIn(call);
    if (choice) await choosePickUp(tx, row, choice);
    await completeReservation(tx, row, { tellGuest: input.emailReceipt ?? false });
  });
}

export function extendBooking(call: Call): Promise<object> {
  const input = inputOf(call, z.object({ expirationMinutes }));
  return withBooking(call, async (tx, row) => {
    checkStands(call, row);
    if (row.status !== 'CREATED')
      throw unprocessable('Only a booking that is on hold can be extended.');
    await extend(tx, row, input.expirationMinutes);
  });
}

/** Cancelling again changes nothing. `force` gives the seats back when it is too late for a refund. */
export function cancelBooking(call: Call): Promise<object> {
  const { reason, force, emailReceipt } = inputOf(call, cancelBody);
  return withBooking(call, async (tx, row) => {
    if (!isStanding(row)) return;
    const party = await guestsOf(tx, row.id);
    const isForced =
      force && row.lastEntryAt > tx.now && party.every(({ attendance }) => !attendance);
    if (!isForced && !isCancellable(row, party, tx.now))
      throw unprocessable('It is too late to cancel this booking.');
    await runAction(
      tx,
      reservationMachineWith({ cancellation: 'BY_PARTNER', tellGuest: emailReceipt ?? false }),
      row.id,
      'cancel',
      { reason },
    );
  });
}
