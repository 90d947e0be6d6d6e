import { and, isNotNull, lt } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import type { Job, Transaction } from '../../../platform/context';
import { edited } from '../../../platform/records';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { detailSnapshot, PERSONAL_FIELDS } from './details';
import { recordReservationChange } from './domain-events';
import { updateReservation } from './record';
import { checkAddress } from '../promo-codes/uses';

/** What a storefront notes on a reservation while its visitor books. */

export async function noteAcceptedTerms(
  tx: Transaction,
  id: string,
  terms: { website: string; pageId: string; version: number },
): Promise<void> {
  await updateReservation(tx, id, { termsAccepted: { at: tx.now.toISOString(), ...terms } });
}

/** For a guest who asks for the link at another e-mail address. The caller has locked the reservation. */
export async function correctAddress(
  tx: Transaction,
  before: ReservationRow,
  contactEmail: string,
): Promise<void> {
  await checkAddress(tx, before, contactEmail, 'email');
  const row = await updateReservation(tx, before.id, { contactEmail, ...edited(tx, before) });
  await recordReservationChange(tx, row, {
    action: 'update',
    before: detailSnapshot(before),
    after: detailSnapshot(row),
    personal: PERSONAL_FIELDS,
  });
}

/** The hold no longer waits for the guest to open the link that was mailed. */
export async function forgetMailedLink(tx: Transaction, id: string): Promise<void> {
  await updateReservation(tx, id, { linkSentAt: null });
}

export function noteOpenedLink(tx: Transaction, id: string): Promise<ReservationRow> {
  return updateReservation(tx, id, { linkOpenedAt: tx.now });
}

export const forgetVisitors: Job<null> = {
  name: 'forget-visitors',
  schedule: '23 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db
        .update(reservations)
        .set({ visitor: null, network: null })
        .where(and(isNotNull(reservations.visitor), lt(reservations.createdAt, after(now, -DAY))));
    }),
};
