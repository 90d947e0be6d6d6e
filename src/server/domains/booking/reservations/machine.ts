import { after, HOUR } from '../../../../shared/dates';
import { departureOf, type Timing } from '../../../../shared/offer/quota/rules';
import { commissionAfter } from '../../../../shared/booking/reservations/agent-commission';
import type { RefundChoice } from '../../../../shared/booking/reservations/bill';
import { afterCancelling } from '../../../../shared/booking/reservations/cancellation-charge';
import {
  REQUEST_HOURS,
  type ReservationAction,
  reservationStates,
  type ReservationStatus,
} from '../../../../shared/booking/reservations/states';
import { pastCutoff } from '../../../../shared/offer/availability/reasons';
import { formatMoney } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import { defineMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { conflict } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { postSale } from './postings';
import { settleWithAgent } from './agent-money';
import { type GuestNews, type SupplierNews, tellGuest, tellSupplier } from './announce';
import { aboutReservation, balanceChanged, hasLapsed, lockReservation, timeIsUp } from './record';
import { leaveAgentNews } from './tell-agent';
import { keepUntil } from './hold-time';
import { billChanged, reservationChanged, tripsChanging } from './domain-events';
import { previewBalance } from './card-money';
import { returnEverything } from './claims';

/** How a reservation is ended, and who hears of it. */
interface ActionOptions {
  refund?: RefundChoice;
  billRest?: boolean;
  cancellation?: ReservationRow['cancellation'];
  expectedCharge?: number;
  expectedBalance?: number;
  tellGuest?: boolean;
  tellSupplier?: boolean;
  /** Why the departure is cancelled. The guest is told this, in place of the reason that was given. */
  reasonIn?: (locale: Locale) => string;
}

const chargeChanged = defineMessage<{ charged: number; currency: Currency }>('charge_changed', {
  en: ({ charged, currency }) =>
    `The guest would now pay ${formatMoney(charged, currency, 'en')} in all. Nothing was done: please look again.`,
  tr: ({ charged, currency }) =>
    `Misafirin ödeyeceği toplam artık ${formatMoney(charged, currency, 'tr')}. İşlem yapılmadı; lütfen yeniden bakın.`,
});

export function checkExpectedCharge(
  { charged, currency }: Pick<ReservationRow, 'charged' | 'currency'>,
  expected: number | undefined,
): void {
  if (expected !== undefined && expected !== charged)
    throw conflict(chargeChanged({ charged, currency }));
}

/** `after` is the reservation as the change would leave it. A payment does not change its version. */
export async function checkExpectedBalance(
  tx: Transaction,
  after: ReservationRow,
  expected: number | undefined,
): Promise<void> {
  if (expected !== undefined && expected !== (await previewBalance(tx, after)).balance)
    throw conflict(balanceChanged);
}

/** A request lapses in a day, or at the start. If the day's opening hours have begun, it lapses at closing time. */
export function requestDeadline(
  { startsAt, lastEntryAt }: Timing,
  now: Date,
  latest = after(now, REQUEST_HOURS * HOUR),
): Date {
  const start = startsAt > now ? startsAt : lastEntryAt;
  return start < latest ? start : latest;
}

/** Nobody has heard of a hold, so nobody is told that it ended. An option is counted on, by staff and by its group. */
function newsOf(
  action: ReservationAction,
  before: ReservationStatus,
  { cancellation, isOption }: ReservationRow,
): { guest?: GuestNews; supplier?: SupplierNews } {
  switch (action) {
    case 'confirm':
      return {
        guest: 'reservation_confirmed',
        supplier: before === 'CREATED' ? 'supplier_reservation' : undefined,
      };
    case 'request':
      return { guest: 'reservation_requested', supplier: 'supplier_request' };
    case 'reject':
      return { guest: 'reservation_rejected' };
    case 'cancel':
      if (before === 'CREATED' && !isOption) return {};
      if (before === 'CREATED')
        return {
          guest: cancellation === 'DEPARTURE_CANCELLED' ? 'reservation_cancelled' : undefined,
          supplier: 'supplier_cancellation',
        };
      return {
        guest: cancellation === 'REQUEST_LAPSED' ? 'reservation_rejected' : 'reservation_cancelled',
        supplier: 'supplier_cancellation',
      };
  }
}

export function reservationMachineWith(
  options: ActionOptions,
): Machine<ReservationRow, ReservationAction> {
  const { refund = 'POLICY', billRest, cancellation = 'BY_STAFF' } = options;
  return {
    subject: 'Reservation',
    states: reservationStates,
    table: reservations,
    about: aboutReservation,

    lock: lockReservation,

    async prepare(tx, row, action, reason) {
      if (hasLapsed(row, tx.now)) throw conflict(timeIsUp);
      if (action === 'confirm') {
        const mayBeLate = row.isWalkUp || row.importKey !== null;
        if (row.status === 'CREATED' && !mayBeLate && row.lastEntryAt <= tx.now)
          throw conflict(pastCutoff);
        const kept = await keepUntil(tx, { ...row, status: 'CONFIRMED' }, null);
        return { ...kept, confirmedAt: tx.now };
      }
      if (action === 'request') {
        if (row.lastEntryAt <= tx.now) throw conflict(pastCutoff);
        const deadline = requestDeadline(row, tx.now);
        const kept = await keepUntil(tx, { ...row, status: 'PENDING_CONFIRMATION' }, deadline);
        return { ...kept, requestedAt: tx.now };
      }
      const amounts = afterCancelling(row, { refund, billRest }, tx.now).columns;
      checkExpectedCharge({ ...row, ...amounts }, options.expectedCharge);
      await checkExpectedBalance(tx, { ...row, ...amounts }, options.expectedBalance);
      await tx.emit(tripsChanging, [row]);
      await returnEverything(tx, row);
      const agentCommission = commissionAfter(row, { ...row, ...amounts, status: 'CANCELLED' });
      const cause = row.chooseBy ? 'DEPARTURE_CANCELLED' : cancellation;
      return {
        ...amounts,
        agentCommission,
        expiresAt: null,
        remindAt: null,
        statusReason: reason,
        chooseBy: null,
        cancellation: action === 'cancel' ? cause : null,
        cancelledAt: action === 'cancel' ? tx.now : null,
      };
    },

    async effects(tx, row, action, before) {
      const returnsSeats = action === 'cancel' || action === 'reject';
      await tx.emit(reservationChanged, {
        reservation: row,
        seatDates: returnsSeats ? [departureOf(row).date] : [],
      });
      await postSale(tx, before, row);
      await tx.emit(billChanged, { reservation: row, tellsGuest: before.status === 'CREATED' });
      // An agent knows of a sale that is confirmed as it is made.
      if (before.status !== 'CREATED' || (before.isOption && action !== 'request'))
        await leaveAgentNews(tx, row, action === 'confirm' ? 'CONFIRMED' : 'CANCELLED');
      const settled = await settleWithAgent(tx, before, row);
      if (action === 'cancel' && before.status === 'CONFIRMED') {
        const charge = ({ charged: amount, currency }: ReservationRow): Snapshot => ({
          charged: { amount, currency },
        });
        await recordHistory(tx, aboutReservation(row), {
          action: 'settle',
          before: charge(before),
          after: { ...charge(row), refund },
        });
      }
      const { guest, supplier } = newsOf(action, before.status, row);
      if (guest && options.tellGuest !== false)
        await tellGuest(tx, settled, guest, options.reasonIn?.(row.locale) ?? row.statusReason, {
          isDepartureOff: options.reasonIn !== undefined,
        });
      if (supplier && options.tellSupplier !== false) await tellSupplier(tx, row, supplier);
    },
  };
}

export const reservationMachine = reservationMachineWith({});
