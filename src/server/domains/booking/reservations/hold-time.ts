import { holdEnd } from '../../../../shared/booking/reservations/hold-end';
import { organizationNotApproved } from '../../../../shared/offer/availability/reasons';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { findOrganization } from '../../suppliers/organizations/record';
import { keepEverything } from './claims';
import { timeIsUp, updateReservation } from './record';
import { nextReminder } from './reminders';
import { stillHasUse } from '../promo-codes/uses';

/** How long a reservation keeps its seats. Every caller has locked the reservation. */

/** Keeps the claims until a new time, or for good, and gives the columns that change with that. */
export async function keepUntil(
  tx: Transaction,
  row: ReservationRow,
  expiresAt: Date | null,
): Promise<Pick<ReservationRow, 'expiresAt' | 'remindAt'>> {
  const organization = await findOrganization(tx, row.organizationId);
  if (organization.status !== 'APPROVED') throw conflict(organizationNotApproved);
  // A process whose clock is slightly ahead may have seen the hold as lapsed, and sold its seats.
  if (!(await stillHasUse(tx, row)) || !(await keepEverything(tx, row, expiresAt)))
    throw conflict(timeIsUp);
  return { expiresAt, remindAt: nextReminder({ ...row, expiresAt }, tx.now) };
}

/** Keeps a hold for so many minutes from now, in which its guest can open the mailed link. */
export async function holdForLink(
  tx: Transaction,
  row: ReservationRow,
  minutes: number,
): Promise<ReservationRow> {
  const kept = await keepUntil(tx, row, holdEnd(row, tx.now, minutes));
  return updateReservation(tx, row.id, { ...kept, linkSentAt: tx.now });
}

/** For a hold that is offered to a guest who has confirmed their address, so its checkout mails no link. */
export async function holdAsOffer(
  tx: Transaction,
  row: ReservationRow,
  until: Date,
): Promise<ReservationRow> {
  const kept = await keepUntil(tx, row, until);
  return updateReservation(tx, row.id, { ...kept, linkOpenedAt: tx.now });
}

/** For a payment or a partner. An option or a storefront's hold is cut short only by its departure. */
export async function extendHold(
  tx: Transaction,
  row: ReservationRow,
  minutes: number,
): Promise<void> {
  const end = holdEnd(row, tx.now, minutes);
  const { expiresAt: until, isOption, websiteId, lastEntryAt } = row;
  if ((isOption || websiteId) && until && until >= end && until <= lastEntryAt) return;
  const { expiresAt } = await keepUntil(tx, row, end);
  await updateReservation(tx, row.id, { expiresAt, holdExtended: true });
}
