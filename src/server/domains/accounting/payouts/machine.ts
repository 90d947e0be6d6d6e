import { and, eq, inArray } from 'drizzle-orm';
import { UNANSWERED } from '../../../../shared/accounting/payouts/enums';
import {
  type PayoutRunAction,
  payoutRunStates,
} from '../../../../shared/accounting/payouts/states';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { systemActor, userIdOf, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, Refusal } from '../../../platform/refusal';
import { type Machine, runAction } from '../../../platform/states';
import { type PayoutRunRow, payoutRuns, payouts } from '../../../schema/payouts';
import { adminsWhoMay } from '../../identity/admins/queries';
import { notify } from '../../messaging/notifications/notify';
import { aboutRun, lockRun, pathOfRun } from './record';

const ownRun = fixedMessage('needs_another_admin', {
  en: 'You made this run, so another admin must approve it.',
  tr: 'Bu toplu ödemeyi siz hazırladınız; onayı başka bir platform yöneticisi vermelidir.',
});
const partlyPaid = fixedMessage('run_partly_paid', {
  en: 'The bank has paid a row of this file, so it did not refuse the whole. Record its answer for each of the other rows.',
  tr: 'Banka bu dosyanın bir satırını ödedi; yani dosyanın tamamını reddetmedi. Diğer satırlar için bankanın yanıtını tek tek kaydedin.',
});
const isApproved = defineMessage<{ reference: string }>('payout_run_approved', {
  en: ({ reference }) => `Payout run ${reference} is approved, and its bank file can be issued`,
  tr: ({ reference }) => `${reference} toplu ödemesi onaylandı; banka dosyası oluşturulabilir`,
});

/** A run's author may approve it only if no other admin could. */
export async function needsAnotherAdmin(tx: Transaction, run: PayoutRunRow): Promise<boolean> {
  if (run.status !== 'PENDING_APPROVAL' || userIdOf(tx) !== run.authorId) return false;
  return (await adminsWhoMay(tx, 'approve', 'PayoutRun')).some(({ id }) => id !== run.authorId);
}

function isUnansweredIn({ id }: PayoutRunRow): ReturnType<typeof and> {
  return and(eq(payouts.runId, id), inArray(payouts.status, UNANSWERED));
}

export const payoutRunMachine: Machine<PayoutRunRow, PayoutRunAction> = {
  subject: 'PayoutRun',
  states: payoutRunStates,
  table: payoutRuns,
  lock: lockRun,
  about: aboutRun,

  async prepare(tx, run, action) {
    if (action === 'approve') {
      if (await needsAnotherAdmin(tx, run)) throw new Refusal(403, ownRun);
      const { id, name } = userOf(tx);
      return { approverId: id, approverName: name, approvedAt: tx.now };
    }
    const isPaid = and(eq(payouts.runId, run.id), eq(payouts.status, 'PAID'));
    if (action === 'reject' && (await tx.db.$count(payouts, isPaid)) > 0)
      throw conflict(partlyPaid);
    return action === 'submit' ? { issuedAt: tx.now } : {};
  },

  async effects(tx, run, action) {
    if (action === 'approve')
      await notify(tx, isApproved({ reference: run.reference }), {
        audience: 'ADMINS',
        organizationId: null,
        subject: 'PayoutRun',
        link: pathOfRun(run),
      });
    if (action === 'cancel')
      await tx.db
        .update(payouts)
        .set({ status: 'TAKEN_OUT', cause: 'RUN_CANCELLED' })
        .where(isUnansweredIn(run));
    if (action === 'reject')
      await tx.db
        .update(payouts)
        .set({ status: 'FAILED', cause: 'RUN_CANCELLED' })
        .where(isUnansweredIn(run));
  },
};

/** Ends a run that has no row left to wait for. Whoever caused that may have no say over runs. */
export async function endIfEmpty(tx: Transaction, run: PayoutRunRow): Promise<void> {
  if (run.status === 'DONE' || run.status === 'CANCELLED') return;
  if ((await tx.db.$count(payouts, isUnansweredIn(run))) > 0) return;
  const bySystem = { ...tx, actor: systemActor(tx.actor.scope) };
  await runAction(bySystem, payoutRunMachine, run.id, run.issuedAt ? 'close' : 'cancel');
}
