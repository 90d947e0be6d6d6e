import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { departureOf, poolKey } from '../../../../shared/offer/quota/rules';
import { codeIn } from '../../../../shared/booking/reservations/adjustments';
import { withCommission } from '../../../../shared/booking/reservations/agent-commission';
import type { ChangeInput } from '../../../../shared/booking/reservations/change-schemas';
import { extrasIn } from '../../../../shared/booking/reservations/extras';
import { withoutPlan } from '../../../../shared/booking/reservations/pick-up';
import type { PlannedGuest } from '../../../../shared/booking/reservations/plan-change';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { conflict } from '../../../platform/refusal';
import { reservationTerms } from '../../../schema/reservation-price';
import {
  type GuestRow,
  guests,
  reservationExtras,
  type ReservationRow,
} from '../../../schema/reservations';
import { claimResources } from '../../offer/resources/claims';
import { replaceUse } from '../promo-codes/uses';
import { postSale } from './postings';
import { settleWithAgent } from './agent-money';
import { tellGuest, tellSupplier } from './announce';
import { changeClaims } from './claims';
import { lockForEdit } from './edit';
import { checkExpectedBalance, checkExpectedCharge, requestDeadline } from './machine';
import type { Previewed } from './origin';
import { loadSold, planStoredChange, type StoredSale } from './plan-change';
import { namesOf, storeExtras, updateReservation } from './record';
import { leaveAgentNews } from './tell-agent';
import { nextReminder } from './reminders';
import { billChanged, recordReservationChange, tripsChanging } from './domain-events';

function guestColumns({
  name,
  type,
  pricedAs,
  birthDate,
  nationality,
  passport,
  height,
  weight,
  needsIdCheck,
}: PlannedGuest): Omit<
  GuestRow,
  | 'id'
  | 'organizationId'
  | 'reservationId'
  | 'ordinal'
  | 'attendance'
  | 'attendanceAt'
  | 'cancelledAt'
  | 'partnerUuid'
  | 'partnerReference'
> {
  return {
    type,
    pricedAs,
    needsIdCheck,
    name: name ?? null,
    birthDate: birthDate ?? null,
    nationality: nationality ?? null,
    passport: passport ?? null,
    height: height ?? null,
    weight: weight ?? null,
  };
}

async function storeGuests(
  tx: Transaction,
  { row: { id: reservationId, organizationId }, guests: before }: StoredSale,
  party: readonly PlannedGuest[],
  isMove: boolean,
): Promise<void> {
  const updates = before.flatMap((stored) => {
    const planned = party.find(({ id }) => id === stored.id);
    const changes = planned
      ? { ...guestColumns(planned), ...(isMove && { attendance: null, attendanceAt: null }) }
      : { cancelledAt: tx.now };
    if (isDeepStrictEqual(stored, { ...stored, ...changes })) return [];
    return [tx.db.update(guests).set(changes).where(eq(guests.id, stored.id))];
  });
  await Promise.all(updates);
  const added = party.filter(({ id }) => !id);
  if (added.length === 0) return;
  const first = await tx.db.$count(guests, eq(guests.reservationId, reservationId));
  await tx.db.insert(guests).values(
    added.map((guest, index) => ({
      ...guestColumns(guest),
      organizationId,
      reservationId,
      ordinal: first + index,
    })),
  );
}

function snapshot(
  { date, time, quote, guestCount, total, charged, currency, adjustments }: ReservationRow,
  party: readonly PlannedGuest[],
): Snapshot {
  return {
    package: quote.lines[0]?.package.name,
    date,
    time,
    guestCount,
    extras: extrasIn(quote).map(({ name, quantity }) => `${quantity} × ${name}`),
    idChecks: party.filter(({ needsIdCheck }) => needsIdCheck).length,
    promoCode: codeIn(adjustments)?.code.word ?? null,
    price: { amount: total, currency },
    charged: { amount: charged, currency },
    guestDetails: party.map(guestColumns),
  };
}

/** Moves a reservation, or changes its guests, extras, price or promo code: all of it, or none. */
export async function changeReservation(
  tx: Transaction,
  id: string,
  input: ChangeInput & { previewed?: Previewed },
  reasonIn?: (locale: Locale) => string,
): Promise<void> {
  const before = await lockForEdit(tx, id, input);
  const sold = await loadSold(tx, before);
  const plan = await planStoredChange(tx, sold, input, { willWrite: true });
  if (plan.reasons[0]) throw conflict(plan.reasons[0].message, plan.reasons);
  checkExpectedCharge(plan.after, input.expectedCharge);
  await checkExpectedBalance(tx, plan.after, input.expectedBalance);

  const isMove = poolKey(plan.after) !== poolKey(before);
  const { searchText, ...columns } = {
    ...withCommission(before, plan.after),
    guestNames: namesOf(plan.guests),
  };
  const hasNewStart = columns.startsAt.getTime() !== before.startsAt.getTime();
  if (hasNewStart)
    Object.assign(columns, {
      pickUp: withoutPlan(before.pickUp),
      promisedStart: null,
      toldStart: null,
    });
  if (isMove) {
    columns.chooseBy = null;
    if (before.status === 'PENDING_CONFIRMATION')
      columns.expiresAt = requestDeadline(columns, tx.now, before.expiresAt ?? undefined);
    if (before.status === 'CREATED' && before.expiresAt && before.expiresAt > columns.lastEntryAt)
      columns.expiresAt = columns.lastEntryAt;
    columns.remindAt = nextReminder(columns, tx.now);
  }
  const [was, is] = [snapshot(before, sold.guests), snapshot(plan.after, plan.guests)];
  // Repricing freezes today's terms even where they give the same price.
  if (!isDeepStrictEqual(plan.terms, sold.terms))
    await tx.db
      .update(reservationTerms)
      .set({ soldTerms: plan.terms })
      .where(eq(reservationTerms.reservationId, id));
  const isSamePrice =
    isDeepStrictEqual(before.quote, columns.quote) &&
    isDeepStrictEqual(before.adjustments, columns.adjustments);
  if (!isMove && isSamePrice && isDeepStrictEqual(was, is)) return;

  if (hasNewStart) await tx.emit(tripsChanging, [before]);
  const row = await updateReservation(tx, id, { ...columns, ...edited(tx, before) });
  if (plan.promo !== undefined) await replaceUse(tx, row, plan.promo);
  const changesSeats = plan.pool !== undefined || row.seats !== before.seats;
  if (changesSeats) await changeClaims(tx, row, plan.pool);
  await storeGuests(tx, sold, plan.guests, isMove);
  // A trip that has left keeps its resources, whatever has become of them, unless it needs more.
  const isRefitted = isMove || row.guestCount > before.guestCount || row.lastEntryAt > tx.now;
  if (plan.needsResources && isRefitted) await claimResources(tx, row);
  if (extrasIn(before.quote).length > 0)
    await tx.db.delete(reservationExtras).where(eq(reservationExtras.reservationId, id));
  await storeExtras(tx, row);
  await postSale(tx, before, row);
  await tx.emit(billChanged, { reservation: row, tellsGuest: false });
  const settled = await settleWithAgent(tx, before, row);
  await recordReservationChange(
    tx,
    row,
    {
      action: isMove ? 'move' : 'change',
      before: was,
      after: is,
      personal: ['guestDetails'],
      reason: [input.reason, input.priceOverride?.reason].filter(Boolean).join('\n') || null,
    },
    isMove || changesSeats || plan.needsResources
      ? [departureOf(row).date, departureOf(before).date]
      : [],
  );

  // Filling in a guest's details is no news, but another name on the voucher is.
  const isNews =
    !isDeepStrictEqual({ ...was, guestDetails: null }, { ...is, guestDetails: null }) ||
    sold.guests.some(
      (guest) =>
        !plan.guests.some(
          (each) => each.id === guest.id && (guest.name ?? each.name) === each.name,
        ),
    );
  // An option's group hears only of a cancelled departure, which is what `reasonIn` words.
  if (reasonIn && row.status === 'CREATED' && row.isOption)
    await tellGuest(tx, row, 'reservation_option_moved', reasonIn(row.locale), {
      isDepartureOff: true,
    });
  if (!isNews || row.status === 'CREATED') return;
  await leaveAgentNews(tx, row, 'CHANGED');
  // Those who cancel a departure know where its reservations went.
  if (!reasonIn && (isMove || row.guestCount !== before.guestCount))
    await tellSupplier(tx, row, 'supplier_change');
  if (!input.notify) return;
  await tellGuest(
    tx,
    settled,
    row.status === 'CONFIRMED' ? 'reservation_changed' : 'reservation_requested',
    reasonIn?.(row.locale) ?? input.reason,
    { isDepartureOff: reasonIn !== undefined },
  );
}
