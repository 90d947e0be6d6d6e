import { and, eq, inArray, or } from 'drizzle-orm';
import { guestPays } from '../../../../shared/booking/reservations/buyer';
import { type Match, settledBy } from '../../../../shared/channels/agent-accounts/spread';
import { monthOf } from '../../../../shared/dates';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { insertMany } from '../../../platform/db/rows';
import { todayOf } from '../../../platform/today';
import { accountMatches } from '../../../schema/agent-accounts';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { post } from '../../accounting/ledger/post';
import type { BillChange } from '../../booking/reservations/domain-events';
import { enterMoney } from '../../booking/reservations/payments';
import { type AccountKey, type HeldAccount, keyOf, lockAccount } from './holder';
import { outdatedMatches } from './items';

/** Stores which credits pay which debts. The caller holds the account's lock. */

type KindOfAccount = AccountKey & Pick<HeldAccount, 'kind'>;

/** Locks the items that are reservations, after their organization and products. */
export async function lockReservationsAmong(
  tx: Transaction,
  { organizationId }: AccountKey,
  ids: string[],
): Promise<ReservationRow[]> {
  if (ids.length === 0) return [];
  const isAmong = and(
    eq(reservations.organizationId, organizationId),
    inArray(reservations.id, ids),
  );
  await tx.db
    .select({ id: products.id })
    .from(organizations)
    .innerJoin(products, eq(products.organizationId, organizations.id))
    .where(
      inArray(
        products.id,
        tx.db.select({ id: reservations.productId }).from(reservations).where(isAmong),
      ),
    )
    .for('key share');
  return tx.db
    .select()
    .from(reservations)
    .where(isAmong)
    .orderBy(reservations.id)
    .for('no key update');
}

/**
 * A reseller is its reservations' buyer, so what is set against one is a payment of it, and what is
 * taken back is a refund. An agent's reservation has the guest's balance, which no match changes.
 */
async function payReservations(
  tx: Transaction,
  account: KindOfAccount,
  matches: Match[],
): Promise<void> {
  if (account.kind !== 'PARTNER') return;
  const settled = settledBy(matches);
  const amounts = [];
  for (const row of await lockReservationsAmong(tx, account, [...settled.keys()])) {
    const amount = settled.get(row.id) ?? 0;
    if (amount === 0) continue;
    amounts.push(amount);
    await enterMoney(tx, row, amount > 0 ? 'PAYMENT' : 'REFUND', {
      method: 'ACCOUNT',
      collector: 'SUPPLIER',
      amount: Math.abs(amount),
      reference: null,
    });
  }
  // The money was on the account already, so this takes back what those payments posted as new.
  const { organizationId, currency, debtorId } = account;
  const owedBy = { debtor: 'PARTNER', debtorId } as const;
  await post(
    tx,
    { organizationId, currency, owedBy, event: 'ALLOCATION', month: monthOf(todayOf(tx)) },
    [
      ['GUEST_BALANCE', sumOf(amounts)],
      ['SUPPLIER_CASH', -sumOf(amounts)],
    ],
  );
}

export async function addMatches(
  tx: Transaction,
  account: KindOfAccount,
  matches: Match[],
): Promise<void> {
  if (matches.length === 0) return;
  const rows = matches.map((match) => ({ ...keyOf(account), ...match }));
  await insertMany(tx.db, accountMatches, rows);
  await payReservations(tx, account, matches);
}

/** Cuts each match to its valid part for good, so that the rest can be spread anew. */
export async function trimMatches(tx: Transaction, account: KindOfAccount): Promise<void> {
  const outdated = await outdatedMatches(tx, account);
  if (outdated.length === 0) return;
  const voided = outdated.filter(({ valid }) => valid === 0).map(({ id }) => id);
  await tx.db.delete(accountMatches).where(inArray(accountMatches.id, voided));
  for (const { id, valid } of outdated)
    if (valid > 0)
      await tx.db.update(accountMatches).set({ amount: valid }).where(eq(accountMatches.id, id));
  const takenBack = outdated.map((match) => ({ ...match, amount: match.valid - match.amount }));
  await payReservations(tx, account, takenBack);
}

export function matchesOf(tx: Transaction, itemId: string): Promise<Match[]> {
  return tx.db
    .select()
    .from(accountMatches)
    .where(or(eq(accountMatches.debitId, itemId), eq(accountMatches.creditId, itemId)));
}

/** What a reseller's account paid for a reservation that now costs less goes back to the account. */
export async function returnToAccount(tx: Transaction, { reservation }: BillChange): Promise<void> {
  const { id, organizationId, partnerId, currency, received } = reservation;
  if (guestPays(reservation) || !partnerId || received === 0) return;
  if ((await matchesOf(tx, id)).length === 0) return;
  const account = { organizationId, currency, debtorId: partnerId, kind: 'PARTNER' } as const;
  await lockAccount(tx, account);
  await trimMatches(tx, account);
}
