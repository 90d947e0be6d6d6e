import { randomUUID } from 'node:crypto';
import { eq, sum } from 'drizzle-orm';
import type { LedgerAccount } from '../../../shared/features/payments/schemas';
import { sharesOf } from '../../../shared/features/reservations/bill';
import type { Transaction } from '../../platform/context';
import { ledgerLines, type LedgerRow, type PaymentRow } from '../../schema/ledger';
import type { ReservationRow } from '../../schema/reservations';

/** The lines of one entry. Debits are positive, and the database refuses what does not add up to zero. */
type Lines = [account: LedgerAccount, amount: number, month?: string][];

function monthOf({ date }: ReservationRow): string {
  return date.slice(0, 7);
}

async function post(
  tx: Transaction,
  row: ReservationRow,
  event: LedgerRow['event'],
  lines: Lines,
): Promise<void> {
  const entry = {
    entryId: randomUUID(),
    organizationId: row.organizationId,
    reservationId: row.id,
    currency: row.currency,
    event,
    at: tx.now,
  };
  const values = lines
    .filter(([, amount]) => amount !== 0)
    .map(([account, amount, month = monthOf(row)]) => ({ ...entry, account, amount, month }));
  if (values.length > 0) await tx.db.insert(ledgerLines).values(values);
}

/** A hold or a request is not yet a sale. */
function sold(row: ReservationRow): ReturnType<typeof sharesOf> {
  return row.expiresAt
    ? { charged: 0, commission: 0, fee: 0 }
    : { ...sharesOf(row), charged: row.charged };
}

/** All that a reservation has posted follows it to its new month of travel. */
async function postMove(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
): Promise<void> {
  const posted = await tx.db
    .select({ account: ledgerLines.account, amount: sum(ledgerLines.amount).mapWith(Number) })
    .from(ledgerLines)
    .where(eq(ledgerLines.reservationId, after.id))
    .groupBy(ledgerLines.account)
    .orderBy(ledgerLines.account);
  await post(
    tx,
    after,
    'MOVE',
    posted.flatMap(({ account, amount }): Lines => [
      [account, -amount, monthOf(before)],
      [account, amount],
    ]),
  );
}

/** Posts the difference that a confirmation, a change or a cancellation made. */
export async function postSale(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
): Promise<void> {
  if (monthOf(before) !== monthOf(after)) await postMove(tx, before, after);
  const [was, is] = [sold(before), sold(after)];
  const [charged, commission, fee] = [
    is.charged - was.charged,
    is.commission - was.commission,
    is.fee - was.fee,
  ];
  await post(tx, after, 'SALE', [
    ['GUEST_BALANCE', charged],
    ['SUPPLIER_EARNINGS', commission + fee - charged],
    ['COMMISSION', -commission],
    ['FEE', -fee],
  ]);
}

export function postPayment(
  tx: Transaction,
  row: ReservationRow,
  { kind, collector, amount }: PaymentRow,
): Promise<void> {
  const received = kind === 'PAYMENT' ? amount : -amount;
  return post(tx, row, kind, [
    [`${collector}_CASH`, received],
    ['GUEST_BALANCE', -received],
  ]);
}
