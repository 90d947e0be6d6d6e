import { isFreeToCancel, isStanding } from '../../../../shared/booking/reservations/bill';
import type { ChangeFields } from '../../../../shared/booking/reservations/change-schemas';
import type {
  AgentCancelInput,
  AgentChangeFields,
  AgentChangeInput,
  AgentDetailsInput,
  AgentReservation,
  AgentReservationInput,
} from '../../../../shared/channels/agent-portal/reservation-schemas';
import { fixedMessage } from '../../../../shared/message';
import { maySell } from '../../../../shared/offer/pricing/net-price';
import { poolKey } from '../../../../shared/offer/quota/rules';
import { agentOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, notFound } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import type { ReservationRow } from '../../../schema/reservations';
import { correctTicket } from '../../booking/reservations/agent-sale';
import { book } from '../../booking/reservations/book';
import { changeReservation } from '../../booking/reservations/change';
import { updateDetails } from '../../booking/reservations/details';
import { reservationMachineWith } from '../../booking/reservations/machine';
import { getForCaller } from '../../booking/reservations/for-caller';
import {
  asOfNow,
  checkStanding,
  findReservation,
  guestsOf,
  lockReservation,
} from '../../booking/reservations/record';
import { findSellable, ownAgent } from './catalogue';
import { forSupplier } from './for-supplier';
import { voucherLinksOf } from './voucher-link';

/** An agent's own reservations. Each action finds its record in the agent's scope before it leaves that scope. */

const tooLate = fixedMessage('too_late_for_agent', {
  en: 'The trip has begun, or a guest has checked in. Only the supplier can change this reservation now.',
  tr: 'Tur başladı veya bir misafirin girişi yapıldı. Bu rezervasyonu artık yalnızca tedarikçi değiştirebilir.',
});
const noFreeMove = fixedMessage('move_needs_supplier', {
  en: 'Cancelling this reservation is no longer free, so only the supplier can move it.',
  tr: 'Bu rezervasyonun iptali artık ücretsiz olmadığından tarihini yalnızca tedarikçi değiştirebilir.',
});
const noLongerSold = fixedMessage('product_not_for_agent', {
  en: 'You no longer sell this product, so you can only cancel guests.',
  tr: 'Bu ürünü artık satmadığınız için yalnızca misafir iptal edebilirsiniz.',
});

function isStillToCome(
  { now }: Transaction,
  row: ReservationRow,
  party: readonly { attendance: string | null }[],
): boolean {
  return row.lastEntryAt > now && party.every(({ attendance }) => attendance === null);
}

export async function checkMayChange(tx: Transaction, row: ReservationRow): Promise<void> {
  checkStanding(row, tx.now);
  if (!isStillToCome(tx, row, await guestsOf(tx, row.id))) throw conflict(tooLate);
}

/**
 * The change that an agent's request comes to. A move is priced at its new day's rates, or a cheap
 * day could be booked in order to travel on a dear one.
 */
export async function withinTerms(
  tx: Transaction,
  row: ReservationRow,
  change: AgentChangeFields,
): Promise<ChangeFields> {
  const isMove = poolKey(change.departure ?? row) !== poolKey(row);
  // A later day would have a cheaper cancellation, so a move would be a way round the policy.
  if (isMove && !isFreeToCancel(row, tx.now)) throw conflict(noFreeMove);
  const sellsMore = isMove || change.extras?.length || change.guests?.some(({ id }) => !id);
  if (sellsMore && !maySell(await ownAgent(tx), row.productId)) throw conflict(noLongerSold);
  return { ...change, pricing: isMove ? 'REPRICE' : 'KEEP', refund: 'POLICY', billRest: false };
}

export async function getAgentReservation(tx: Transaction, id: string): Promise<AgentReservation> {
  const reply = await getForCaller(tx, id);
  const row = asOfNow(await findReservation(tx, id), tx.now);
  const mayChange = isStanding(row) && isStillToCome(tx, row, reply.guests);
  return {
    ...reply,
    mayChange,
    mayMove: mayChange && isFreeToCancel(row, tx.now),
    voucher:
      row.status === 'CONFIRMED'
        ? await forSupplier(tx, (supplier) => voucherLinksOf(supplier, row, reply.guests))
        : null,
  };
}

export async function bookAsAgent(
  tx: Transaction,
  { ticket, collects, deposit, ...order }: AgentReservationInput,
  id: string,
): Promise<string> {
  await findSellable(tx, order.packageId);
  const agent = { id: agentOf(tx).id, ticket, collects, deposit };
  const input = { ...order, agent, confirm: true, answerLater: false };
  return (await forSupplier(tx, (supplier) => book(supplier, { channel: 'DESK' }, input, id))).id;
}

/** Staff may have given the reservation to another agent before the lock was taken. */
async function changeOwn(
  tx: Transaction,
  id: string,
  change: (supplier: Transaction, row: ReservationRow) => Promise<void>,
): Promise<string> {
  await findReservation(tx, id);
  await forSupplier(tx, async (supplier) => {
    const row = await lockReservation(supplier, id);
    if (row.agentId !== agentOf(tx).id) throw notFound();
    await checkMayChange(supplier, row);
    await change(supplier, row);
  });
  return id;
}

export function editDetailsAsAgent(
  tx: Transaction,
  id: string,
  { ticket, ...input }: AgentDetailsInput,
): Promise<string> {
  return changeOwn(tx, id, async (supplier, row) => {
    await updateDetails(supplier, id, { ...input, note: row.note, notify: true });
    if (ticket !== undefined) await correctTicket(supplier, row, ticket || null);
  });
}

export function changeAsAgent(
  tx: Transaction,
  id: string,
  input: AgentChangeInput,
): Promise<string> {
  return changeOwn(tx, id, async (supplier, row) => {
    const change = await withinTerms(supplier, row, input);
    await changeReservation(supplier, id, { ...input, ...change, reason: null, notify: true });
  });
}

export function cancelAsAgent(
  tx: Transaction,
  id: string,
  { version, ...expected }: AgentCancelInput,
): Promise<string> {
  const machine = reservationMachineWith({ cancellation: 'BY_AGENT', ...expected });
  return changeOwn(tx, id, (supplier) => runAction(supplier, machine, id, 'cancel', { version }));
}
