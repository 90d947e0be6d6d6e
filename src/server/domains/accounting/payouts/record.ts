import { eq } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { lockRow } from '../../../platform/edit-record';
import type { HistorySubject } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import { type PayoutRow, type PayoutRunRow, payoutRuns, payouts } from '../../../schema/payouts';
import { lockOrganization } from '../../suppliers/organizations/record';

/** Locks are taken in one order: organizations, then runs. A row changes only under its run's lock. */

export function lockRun(tx: Transaction, id: string): Promise<PayoutRunRow> {
  return lockRow(tx, payoutRuns, id);
}

export function aboutRun({ id, reference }: PayoutRunRow): HistorySubject {
  return { subject: 'PayoutRun', id, name: reference, organizationId: null };
}

export function pathOfRun({ id }: PayoutRunRow): string {
  return `/payments/payouts/${id}`;
}

export interface LockedPayout {
  row: PayoutRow;
  run: PayoutRunRow;
}

export async function lockPayout(tx: Transaction, id: string): Promise<LockedPayout> {
  const read = async (): Promise<PayoutRow> =>
    found(await tx.db.select().from(payouts).where(eq(payouts.id, id)));
  const { organizationId, runId } = await read();
  await lockOrganization(tx, organizationId);
  const run = await lockRun(tx, runId);
  return { run, row: await read() };
}
