import { randomUUID } from 'node:crypto';
import { eq, inArray } from 'drizzle-orm';
import {
  payoutReference,
  RUN_CODE_LENGTH,
  runReference,
} from '../../../../shared/accounting/payouts/references';
import type { NewRunInput } from '../../../../shared/accounting/payouts/schemas';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { type Currency, sumOf } from '../../../../shared/money';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { insertMany } from '../../../platform/db/rows';
import { recordHistory } from '../../../platform/history';
import { randomCode } from '../../../platform/random-code';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import { statements } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { payingAccounts, payoutRuns, payouts } from '../../../schema/payouts';
import { notify } from '../../messaging/notifications/notify';
import { isCandidate, payableOf } from './candidates';
import { aboutRun, pathOfRun } from './record';

const noAccount = defineMessage<{ currency: string }>('no_paying_account', {
  en: ({ currency }) => `The platform has no paying account for ${currency}. Add one first.`,
  tr: ({ currency }) => `Platformun ${currency} için ödeme hesabı yok. Önce bir hesap ekleyin.`,
});
const nothingToPay = fixedMessage('nothing_to_pay', {
  en: 'No statement of this month or an earlier one is ready to be paid in this currency.',
  tr: 'Bu ayda ve öncesinde, bu para biriminde ödemeye hazır bir özet yok.',
});
const notAsShown = fixedMessage('statement_changed', {
  en: 'The statements to be paid have changed since they were shown.',
  tr: 'Ödenecek özetler, gösterildikten sonra değişti.',
});
const awaitsApproval = defineMessage<{ reference: string; total: number; currency: Currency }>(
  'payout_run_made',
  {
    en: ({ reference, total, currency }) =>
      `Payout run ${reference}, of ${formatMoney(total, currency, 'en')}, waits for approval`,
    tr: ({ reference, total, currency }) =>
      `${formatMoney(total, currency, 'tr')} tutarındaki ${reference} toplu ödemesi onay bekliyor`,
  },
);

/** Keeps their IBANs, statuses and statements as they are. Their sales go on. */
async function lockPayees(tx: Transaction, scope: NewRunInput): Promise<string[]> {
  const owed = tx.db
    .select({ id: statements.organizationId })
    .from(statements)
    .where(isCandidate(scope));
  const locked = await tx.db
    .select({ id: organizations.id })
    .from(organizations)
    .where(inArray(organizations.id, owed))
    .orderBy(organizations.id)
    .for('share');
  return locked.map(({ id }) => id);
}

async function unusedReference(tx: Transaction): Promise<string> {
  const reference = runReference(randomCode(RUN_CODE_LENGTH));
  const uses = await tx.db.$count(payoutRuns, eq(payoutRuns.reference, reference));
  return uses === 0 ? reference : unusedReference(tx);
}

export async function makeRun(
  tx: Transaction,
  input: NewRunInput,
  id: string = randomUUID(),
): Promise<string> {
  const { month, currency, expected } = input;
  const { legalTitle, iban, swift } = payingAccounts;
  // The account's lock lets one run of a currency be made at a time.
  const [payer] = await tx.db
    .select({ legalTitle, iban, swift })
    .from(payingAccounts)
    .where(eq(payingAccounts.currency, currency))
    .for('update');
  if (!payer) {
    const message = noAccount({ currency });
    throw conflict(message, [{ message, fix: '/payments/payouts/accounts' }]);
  }

  const payable = await payableOf(tx, input, await lockPayees(tx, input));
  const total = sumOf(payable.map((each) => each.total));
  if (payable.length === 0) throw conflict(nothingToPay);
  if (expected && (expected.count !== payable.length || expected.total !== total))
    throw conflict(notAsShown);

  const author = userOf(tx);
  const reference = await unusedReference(tx);
  const run = found(
    await tx.db
      .insert(payoutRuns)
      .values({
        id,
        reference,
        month,
        currency,
        payer,
        status: 'PENDING_APPROVAL',
        authorId: author.id,
        authorName: author.name,
        ...created(tx),
      })
      .returning(),
  );
  await insertMany(
    tx.db,
    payouts,
    payable.map((statement, index) => ({
      organizationId: statement.organization.id,
      runId: id,
      statementId: statement.id,
      reference: payoutReference(reference, index + 1),
      legalTitle: statement.legalTitle,
      // A statement with no obstacle has one.
      iban: statement.iban as string,
      amount: statement.total,
      status: 'WAITING' as const,
      createdAt: tx.now,
    })),
  );
  await recordHistory(tx, aboutRun(run), {
    action: 'create',
    after: { rows: payable.length, total: { amount: total, currency } },
  });
  await notify(tx, awaitsApproval({ reference, total, currency }), {
    audience: 'ADMINS',
    organizationId: null,
    subject: 'PayoutRun',
    link: pathOfRun(run),
  });
  return id;
}
