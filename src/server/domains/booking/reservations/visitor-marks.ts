import { and, isNotNull, lt } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import type { Job, Transaction } from '../../../platform/context';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { DETAILS_EDIT } from './details';
import { editReservation } from './edit';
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
  await editReservation(tx, before, { contactEmail }, DETAILS_EDIT);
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
