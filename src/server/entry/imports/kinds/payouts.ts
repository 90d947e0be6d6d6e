import { eq, inArray } from 'drizzle-orm';
import { payoutReferenceIn } from '../../../../shared/accounting/payouts/references';
import { bankAnswer, type Payout } from '../../../../shared/accounting/payouts/schemas';
import type { Values } from '../../../../shared/console/imports/kinds';
import { ROUNDED_NUMBER } from '../../../../shared/console/imports/read-value';
import { formatMoney } from '../../../../shared/format';
import { plainIban } from '../../../../shared/iban';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { recordAnswer } from '../../../domains/accounting/payouts/answer';
import { allPayouts } from '../../../domains/accounting/payouts/queries';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';
import { payouts } from '../../../schema/payouts';
import { changesBetween } from '../changes';
import { type Applied, byRules, type Importer, rowByRow } from '../importer';

/** The bank's answer to a payout run. A row marks the payout with its reference as paid or failed. */

type Cells = Values<'payouts'>;

const noSuchPayout = fixedMessage('unknown_payout', {
  en: 'No payout has this reference. It is the one in the bank file, such as KP-7K3QXM-0001',
  tr: 'Bu referansla bir ödeme yok. Banka dosyasındaki referansı kullanın; örneğin KP-7K3QXM-0001',
});
const otherAmount = defineMessage<{ amount: number; currency: Currency }>('other_amount', {
  en: ({ amount, currency }) => `The payout is for ${formatMoney(amount, currency, 'en')}`,
  tr: ({ amount, currency }) => `Bu ödemenin tutarı ${formatMoney(amount, currency, 'tr')}`,
});
const otherIban = defineMessage<{ iban: string }>('other_iban', {
  en: ({ iban }) => `The payout is to ${iban}`,
  tr: ({ iban }) => `Bu ödemenin alıcı hesabı ${iban}`,
});

const referenceOf = ({ reference }: Cells): string => payoutReferenceIn(reference) ?? reference;

function answerOf({ status }: Pick<Payout, 'status'>): Cells['status'] {
  return status === 'PAID' || status === 'FAILED' ? status : 'PENDING';
}

/** Reports put a dash in a cell that has nothing. */
const filled = (cell?: string): string | undefined => cell?.replace(/^\p{Pd}+$/u, '') || undefined;

/** Banks hide the middle of an IBAN behind asterisks, and not always one for each character. */
function showsIban(cell: string, iban: string): boolean {
  const [start = '', ...rest] = plainIban(cell)
    .replace(/^IBAN:?/, '')
    .split(/[*•]+/);
  const end = rest.pop();
  if (end === undefined) return start === iban;
  return iban.startsWith(start) && iban.endsWith(end) && rest.every((part) => iban.includes(part));
}

function checkIsAbout(payout: Payout, cells: Cells): void {
  const { amount, currency, iban } = payout;
  // A bank statement shows what left the account: a negative amount, or zero if nothing did.
  const moved = Math.abs(cells.amount ?? amount);
  const isItsAmount = moved === amount || (moved === 0 && cells.status !== 'PAID');
  if (!isItsAmount || (cells.currency ?? currency) !== currency)
    throw invalidAt('amount', otherAmount({ amount, currency }));
  if (!showsIban(filled(cells.iban) ?? iban, iban)) throw invalidAt('iban', otherIban({ iban }));
}

async function applyAnswer(tx: Transaction, cells: Cells): Promise<Applied> {
  const [payout] = await allPayouts(tx, eq(payouts.reference, referenceOf(cells)));
  if (!payout) throw invalidAt('reference', noSuchPayout);
  checkIsAbout(payout, cells);
  const { status, bankReference, reason } = cells;
  if (status === 'PENDING') return { outcome: 'UNCHANGED' };

  const answer = byRules(bankAnswer, {
    status,
    bankReference: ROUNDED_NUMBER.test(bankReference ?? '') ? undefined : filled(bankReference),
    reason: filled(reason)?.slice(0, 200).toWellFormed(),
  });
  const before = answerOf({ status: await recordAnswer(tx, payout.id, answer) });
  if (before === status) return { outcome: 'UNCHANGED' };
  const changes = changesBetween(tx, 'payouts', { status: before }, { status });
  return { outcome: 'UPDATED', changes, wrote: [payout.reference] };
}

export const payoutImporter: Importer<'payouts'> = {
  // A bank may list a transfer once for each attempt. If any was paid, the payout must end up paid.
  keyOf: (cells) => [referenceOf(cells), cells.status],
  readsOf: ({ values }) => [referenceOf(values)],
  example: { reference: 'KP-7K3QXM-0001', status: 'PAID', amount: 942_380, currency: 'EUR' },

  async apply(tx, rows, pass) {
    // A row locks its run, and no organization may be locked after a run.
    const references = rows.map(({ values }) => referenceOf(values));
    const payees = tx.db
      .select({ id: payouts.organizationId })
      .from(payouts)
      .where(inArray(payouts.reference, references));
    await tx.db
      .select({ id: organizations.id })
      .from(organizations)
      .where(inArray(organizations.id, payees))
      .orderBy(organizations.id)
      .for('update');
    return rowByRow<'payouts'>(applyAnswer)(tx, rows, pass);
  },

  async exportRows(tx, ids) {
    const rows = await allPayouts(tx, inArray(payouts.id, ids));
    return rows.map((row) => ({ ...row, status: answerOf(row) }));
  },
};
