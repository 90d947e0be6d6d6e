import { after, HOUR } from '../../../shared/dates';
import {
  REQUEST_HOURS,
  reservationStates,
  type ReservationAction,
} from '../../../shared/features/reservations/states';
import { organizationNotApproved, pastCutoff } from '../../../shared/features/sales/reasons';
import { fixedMessage } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { conflict } from '../../platform/refusal';
import type { Machine } from '../../platform/states';
import { reservations, type ReservationRow } from '../../schema/reservations';
import { findOrganization } from '../organizations/record';
import { keepSeats, returnSeats } from '../quota/seats';
import { aboutReservation, hasLapsed, lockReservation } from './record';

const timeIsUp = fixedMessage('lapsed', {
  en: 'This reservation was not confirmed in time and has lapsed. Its seats are free again.',
  tr: 'Bu rezervasyon zamanında onaylanmadığı için düştü. Koltukları yeniden satışa açıldı.',
});

async function keep(tx: Transaction, row: ReservationRow, until: Date | null): Promise<void> {
  const { status } = await findOrganization(tx, row.organizationId);
  if (status !== 'APPROVED') throw conflict(organizationNotApproved);
  // Another transaction, by a clock a little ahead of this one's, may have sold the seats on.
  if (!(await keepSeats(tx, row.id, until))) throw conflict(timeIsUp);
}

export const reservationMachine: Machine<ReservationRow, ReservationAction> = {
  subject: 'Reservation',
  states: reservationStates,
  table: reservations,
  lock: lockReservation,
  about: aboutReservation,
  async prepare(tx, row, action, reason) {
    if (hasLapsed(row, tx.now)) throw conflict(timeIsUp);

    switch (action) {
      case 'confirm':
        await keep(tx, row, null);
        return { expiresAt: null };
      case 'request': {
        if (row.lastEntryAt <= tx.now) throw conflict(pastCutoff);
        const inADay = after(tx.now, REQUEST_HOURS * HOUR);
        // On a day that has already opened, closing time stands in for the start.
        const start = row.startsAt > tx.now ? row.startsAt : row.lastEntryAt;
        const expiresAt = start < inADay ? start : inADay;
        await keep(tx, row, expiresAt);
        return { expiresAt };
      }
      case 'reject':
        await returnSeats(tx, row.id);
        return { expiresAt: null, statusReason: reason };
      case 'cancel':
        await returnSeats(tx, row.id);
        return { expiresAt: null, statusReason: reason, cancellation: 'BY_STAFF' };
    }
  },
};
