import { and, eq } from 'drizzle-orm';
import type { PayoutCause } from '../../../../shared/accounting/payouts/enums';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { updateWithEntry } from '../../../platform/edit-record';
import { conflict } from '../../../platform/refusal';
import type { OrganizationRow } from '../../../schema/organizations';
import { type PayoutRow, payoutRuns, payouts } from '../../../schema/payouts';
import { notify } from '../../messaging/notifications/notify';
import { findOrganization } from '../../suppliers/organizations/record';
import { endIfEmpty } from './machine';
import { aboutRun, type LockedPayout, lockPayout, pathOfRun } from './record';

const notWaiting = fixedMessage('action_not_available', {
  en: 'Only a row that is waiting to be paid can be taken out.',
  tr: 'Yalnızca ödenmeyi bekleyen bir satır çıkarılabilir.',
});

const notice = defineMessage<{ reference: string; name: string }>;
const NOTICES = {
  take_out: notice('payout_taken_out', {
    en: ({ reference, name }) => `Payout ${reference}, to ${name}, was taken out of its run`,
    tr: ({ reference, name }) => `${name} için ${reference} ödemesi toplu ödemeden çıkarıldı`,
  }),
  recall: notice('payout_recalled', {
    en: ({ reference, name }) => `Ask the bank to stop payout ${reference}, to ${name}`,
    tr: ({ reference, name }) =>
      `Bankadan ${name} için ${reference} ödemesini durdurmasını isteyin`,
  }),
};

/**
 * Before the bank file is issued, this frees the statement for the next run. Afterwards the bank may
 * still pay the row, so the statement stays bound to it until the bank has answered.
 */
export async function takeOut(
  tx: Transaction,
  { row, run }: LockedPayout,
  cause: PayoutCause,
): Promise<void> {
  const action = run.issuedAt ? 'recall' : 'take_out';
  await tx.db
    .update(payouts)
    .set({ status: run.issuedAt ? 'RECALLED' : 'TAKEN_OUT', cause })
    .where(eq(payouts.id, row.id));
  const { reference, legalTitle } = row;
  const entry = { action, after: { reference, legalTitle, cause } };
  await updateWithEntry(tx, { table: payoutRuns, about: aboutRun }, run, {}, entry);
  await notify(tx, NOTICES[action]({ reference, name: legalTitle }), {
    audience: 'ADMINS',
    organizationId: row.organizationId,
    subject: 'PayoutRun',
    link: pathOfRun(run),
  });
  await endIfEmpty(tx, run);
}

export async function takeOutByHand(tx: Transaction, id: string): Promise<void> {
  const locked = await lockPayout(tx, id);
  if (locked.row.status !== 'WAITING') throw conflict(notWaiting);
  await takeOut(tx, locked, 'BY_HAND');
}

function causeAgainst(row: PayoutRow, payee: OrganizationRow): PayoutCause | undefined {
  if (payee.status === 'BANNED') return 'BANNED';
  if (payee.iban !== row.iban) return 'IBAN_CHANGED';
  return payee.legalTitle && payee.legalTitle !== row.legalTitle ? 'TITLE_CHANGED' : undefined;
}

/** Takes out the organization's rows that no longer hold. The caller has locked the organization. */
export async function followPayee(tx: Transaction, organizationId: string): Promise<void> {
  const payee = await findOrganization(tx, organizationId);
  const waiting = await tx.db
    .select()
    .from(payouts)
    .where(and(eq(payouts.organizationId, organizationId), eq(payouts.status, 'WAITING')))
    .orderBy(payouts.runId);
  for (const row of waiting) {
    const cause = causeAgainst(row, payee);
    if (!cause) continue;
    const locked = await lockPayout(tx, row.id);
    // The run may have been cancelled while this waited for its lock.
    if (locked.row.status === 'WAITING') await takeOut(tx, locked, cause);
  }
}
