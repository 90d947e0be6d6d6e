import { and, desc, eq, isNull } from 'drizzle-orm';
import { type Cash, tenderOf } from '../../../../shared/accounting/ledger/tender';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { drawerMoves, type DrawerRow, drawers } from '../../../schema/cash';
import { type PaymentRow, payments } from '../../../schema/ledger';
import type { HandledMoney } from '../../booking/reservations/domain-events';
import { addMoves, type Move, postCash } from './moves';
import { cashSettingsOf } from './settings';

/** Puts the money that staff record into their drawers, and into the ledger in its own currency. */

/**
 * Locks the caller's open drawer. If a count closes it first, the cash begins the next shift. An
 * admin or an API key holds no drawer, and cash that goes out with no drawer open is the office's.
 */
async function lockOwnDrawer(
  tx: Transaction,
  organizationId: string,
  isIncoming: boolean,
): Promise<DrawerRow | undefined> {
  const { actor } = tx;
  if (actor.kind !== 'user' || actor.isKey || organizationIdOf(tx) !== organizationId)
    return undefined;
  const [open] = await tx.db
    .select()
    .from(drawers)
    .where(and(eq(drawers.holderId, actor.id), isNull(drawers.closedAt)))
    .for('no key update');
  if (open || !isIncoming) return open;
  if (!(await cashSettingsOf(tx, organizationId)).opensDrawers) return undefined;
  const [opened] = await tx.db
    .insert(drawers)
    .values({ organizationId, holderId: actor.id, holderName: actor.name, openedAt: tx.now })
    .onConflictDoNothing()
    .returning();
  return opened ?? lockOwnDrawer(tx, organizationId, isIncoming);
}

async function lockIfOpen(tx: Transaction, id: string): Promise<DrawerRow | undefined> {
  const [open] = await tx.db
    .select()
    .from(drawers)
    .where(and(eq(drawers.id, id), isNull(drawers.closedAt)))
    .for('no key update');
  return open;
}

/** A wrong entry leaves the drawer that it entered. If that is closed, its count has settled the matter. */
async function lockDrawerThatTook(
  tx: Transaction,
  refund: PaymentRow,
): Promise<DrawerRow | undefined> {
  const taken = await tx.db
    .select({ payment: payments, drawerId: drawerMoves.drawerId })
    .from(payments)
    .leftJoin(
      drawerMoves,
      and(eq(drawerMoves.paymentId, payments.id), eq(drawerMoves.kind, 'PAYMENT')),
    )
    .where(
      and(
        eq(payments.reservationId, refund.reservationId),
        eq(payments.kind, 'PAYMENT'),
        eq(payments.method, 'CASH'),
      ),
    )
    .orderBy(desc(payments.ordinal));
  const alike = taken.filter(
    ({ payment }) => tenderOf(payment).currency === tenderOf(refund).currency,
  );
  const wrong = alike.find(({ payment }) => payment.amount === refund.amount) ?? alike[0];
  return wrong?.drawerId ? lockIfOpen(tx, wrong.drawerId) : undefined;
}

/** The payment put its worth into the supplier's cash. This swaps that for what really came. */
async function postExchange(tx: Transaction, payment: PaymentRow, moves: Move[]): Promise<void> {
  const worth = payment.kind === 'PAYMENT' ? payment.amount : -payment.amount;
  for (const currency of CURRENCIES) {
    const came = sumOf(moves.map((move) => (move.currency === currency ? move.amount : 0)));
    const swapped = came - (currency === payment.currency ? worth : 0);
    await postCash(tx, { organizationId: payment.organizationId, currency }, [
      ['SUPPLIER_CASH', swapped],
      ['CURRENCY_EXCHANGE', -swapped],
    ]);
  }
}

export async function followMoney(
  tx: Transaction,
  { payment, isCorrection }: HandledMoney,
): Promise<void> {
  const { id: paymentId, kind, method, organizationId } = payment;
  const { currency, handed, change } = tenderOf(payment);
  const sign = kind === 'PAYMENT' ? 1 : -1;
  const moves: Move[] = [{ kind, currency, amount: sign * handed, paymentId }];
  if (change)
    moves.push({
      kind: 'CHANGE',
      currency: change.currency,
      amount: -sign * change.amount,
      paymentId,
    });
  await postExchange(tx, payment, moves);
  if (method !== 'CASH') return;
  const drawer = isCorrection
    ? await lockDrawerThatTook(tx, payment)
    : await lockOwnDrawer(tx, organizationId, kind === 'PAYMENT');
  if (drawer) await addMoves(tx, drawer, moves);
}

/**
 * Moves cash that settles an agent's account from the supplier's cash into the caller's drawer, if
 * the supplier keeps drawers. A negative amount is paid out. The caller has locked the organization,
 * and posts the settlement itself against `SUPPLIER_CASH`. Gives the drawer's id, if there was one.
 */
export async function enterCashSettlement(
  tx: Transaction,
  { organizationId, ...cash }: Cash & { organizationId: string; note: string },
): Promise<string | null> {
  const { currency, amount, note } = cash;
  const drawer = await lockOwnDrawer(tx, organizationId, amount > 0);
  if (drawer) await addMoves(tx, drawer, [{ kind: 'SETTLEMENT', currency, amount, note }]);
  return drawer?.id ?? null;
}

/** Undoes a settlement in the drawer that it moved, unless that has been counted. Says whether it did. */
export async function reverseCashSettlement(
  tx: Transaction,
  drawerId: string,
  cash: Cash & { note: string },
): Promise<boolean> {
  const drawer = await lockIfOpen(tx, drawerId);
  if (drawer) await addMoves(tx, drawer, [{ kind: 'SETTLEMENT', ...cash }]);
  return drawer !== undefined;
}
