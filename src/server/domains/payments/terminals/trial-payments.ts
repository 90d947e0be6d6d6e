import { randomUUID } from 'node:crypto';
import { and, desc, eq, inArray, isNotNull, notInArray } from 'drizzle-orm';
import { after, HOUR, MINUTE } from '../../../../shared/dates';
import type {
  StartedTrialPayment,
  TrialPayment,
  TrialPaymentInput,
} from '../../../../shared/payments/terminals/trial-payments';
import { PAYMENT_MINUTES } from '../../../../shared/payments/transactions/schemas';
import { notAnOption } from '../../../../shared/field-messages';
import { localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { conflict, found, invalidAt } from '../../../platform/refusal';
import { signed } from '../../../platform/signed';
import { spendAttempt } from '../../../platform/throttle';
import {
  type Gateway,
  type Handover,
  type Order,
  orderIdOf,
  type Paid,
} from '../../../providers/gateway/gateway';
import { type TerminalRow, trialPayments, type TrialRow } from '../../../schema/cards';
import { gatewayOf } from './connect';
import { getTerminal } from './queries';

/** A terminal's owner pays on the gateway's test page, and Kervan sends the payment straight back. */

export const TRIAL_PATH = '/trial-payments';
export const TRIAL_LINK = 'link trial payment';
const KEPT = 20;
const STARTS_IN_AN_HOUR = 30;

const notATestTerminal = fixedMessage('terminal_is_live', {
  en: 'A trial payment is made on a test terminal. This one is live, and would charge a real card.',
  tr: 'Deneme ödemesi, deneme POS’unda yapılır. Bu POS canlıdır ve gerçek bir karttan para çeker.',
});

function orderOf({
  id,
  amount: total,
  currency,
  instalments,
  token,
}: Pick<TrialRow, 'id' | 'amount' | 'currency' | 'instalments' | 'token'>): Order {
  return { id: orderIdOf(id), total, currency, instalments, token, reference: null };
}

function present(row: TrialRow, now: Date): TrialPayment {
  const isLeft = row.status === 'PENDING' && now >= after(row.createdAt, PAYMENT_MINUTES * MINUTE);
  return {
    ...row,
    orderId: orderIdOf(row.id),
    status: isLeft ? 'ABANDONED' : row.status,
    isCheckable: row.status === 'PENDING' || row.status === 'PAID',
  };
}

export async function findTrial(tx: Transaction, id: string): Promise<TrialRow> {
  return found(
    await tx.db
      .select()
      .from(trialPayments)
      .where(and(eq(trialPayments.id, id), owned(tx, trialPayments.organizationId))),
  );
}

export async function listTrials(tx: Transaction, terminalId: string): Promise<TrialPayment[]> {
  await getTerminal(tx, terminalId);
  const rows = await tx.db
    .select()
    .from(trialPayments)
    .where(eq(trialPayments.terminalId, terminalId))
    .orderBy(desc(trialPayments.ordinal));
  return rows.map((row) => present(row, tx.now));
}

function checkTrialInput(
  terminal: TerminalRow,
  { currency, instalments }: TrialPaymentInput,
): void {
  if (terminal.mode !== 'TEST') throw conflict(notATestTerminal);
  if (!terminal.currencies.includes(currency))
    throw invalidAt('currency', notAnOption({ options: terminal.currencies.join(', ') }));
  const counts = [
    1,
    ...terminal.instalments.flatMap((row) => (row.currency === currency ? row.count : [])),
  ];
  if (!counts.includes(instalments))
    throw invalidAt('instalments', notAnOption({ options: counts.join(', ') }));
}

async function forgetOldTrials({ db }: Transaction, terminalId: string): Promise<void> {
  const isOfTerminal = eq(trialPayments.terminalId, terminalId);
  const latest = db
    .select({ id: trialPayments.id })
    .from(trialPayments)
    .where(isOfTerminal)
    .orderBy(desc(trialPayments.ordinal))
    .limit(KEPT);
  await db.delete(trialPayments).where(and(isOfTerminal, notInArray(trialPayments.id, latest)));
}

export async function startTrial(
  context: Context,
  terminalId: string,
  input: TrialPaymentInput,
  address: string,
): Promise<StartedTrialPayment> {
  const terminal = await context.transaction((tx) => getTerminal(tx, terminalId));
  const { organizationId } = terminal;
  checkTrialInput(terminal, input);
  await context.unrestricted((tx) =>
    spendAttempt(tx, [
      {
        name: 'trial payment',
        most: STARTS_IN_AN_HOUR,
        within: HOUR,
        subject: organizationId ?? '',
      },
    ]),
  );

  const id = randomUUID();
  const url = `${context.settings.publicUrl}${TRIAL_PATH}/${signed(context.secrets, TRIAL_LINK, id)}`;
  const started = await gatewayOf(context, terminal).start(orderOf({ ...input, id, token: null }), {
    locale: localeOf(context.language),
    description: 'Trial payment',
    returnUrl: `${url}/return`,
    notifyUrl: `${url}/notify`,
    buyer: { name: 'Trial Payment', email: null, phone: null, address },
  });
  return context.transaction(async (tx) => {
    const row = found(
      await tx.db
        .insert(trialPayments)
        .values({
          ...created(tx),
          ...{ ...input, id, organizationId, terminalId },
          ...('answer' in started
            ? { status: 'FAILED', answer: started.answer }
            : {
                status: 'PENDING',
                token: started.token,
                handover: { url: started.url, fields: started.fields },
              }),
        })
        .returning(),
    );
    await forgetOldTrials(tx, terminalId);
    return { ...present(row, tx.now), url: row.handover && `${url}/${context.language}` };
  });
}

/**
 * The handover is given only once. Otherwise someone could share an address on Kervan's domain that
 * leads to a page of their own.
 */
export async function takeHandover(tx: Transaction, id: string): Promise<Handover | undefined> {
  const row = await findTrial(tx, id);
  const taken = await tx.db
    .update(trialPayments)
    .set({ handover: null })
    .where(and(eq(trialPayments.id, id), isNotNull(trialPayments.handover)))
    .returning();
  return taken.length > 0 && present(row, tx.now).status === 'PENDING'
    ? (row.handover ?? undefined)
    : undefined;
}

/** Changes a trial only if it still has one of these statuses, and says whether it did. */
function changeTrial(
  context: Context,
  id: string,
  from: TrialRow['status'][],
  changes: Partial<Pick<TrialRow, 'status' | 'answer' | 'callback'>>,
): Promise<boolean> {
  return context.transaction(async ({ db, now }) => {
    const changed = await db
      .update(trialPayments)
      .set({ ...changes, updatedAt: now })
      .where(and(eq(trialPayments.id, id), inArray(trialPayments.status, from)))
      .returning();
    return changed.length > 0;
  });
}

const RETURNED = { status: 'RETURNED', answer: null } as const;

async function sendBack(
  context: Context,
  row: TrialRow,
  gateway: Gateway,
  { reference, total }: Paid,
): Promise<void> {
  const { id, status } = row;
  const sent = await gateway.refund({ ...orderOf(row), reference, total }, { id, total });
  if (sent.is === 'DONE') await changeTrial(context, id, ['PAID'], RETURNED);
  else await changeTrial(context, id, [status], { answer: sent.answer });
}

/** A failed trial may still be paid, because the user can try another card on the same page. */
const UNPAID: TrialRow['status'][] = ['PENDING', 'FAILED'];

/**
 * Asks the gateway about an unpaid trial. If two callers ask at once, only one of them refunds the
 * payment.
 */
async function askAbout(context: Context, row: TrialRow, terminal: TerminalRow): Promise<void> {
  const { id } = row;
  if (!UNPAID.includes(row.status) || terminal.mode !== 'TEST') return;
  const gateway = gatewayOf(context, terminal);
  const outcome = await gateway.status(orderOf(row));
  if (outcome.is !== 'PAID') {
    const hasFailed = outcome.is === 'DECLINED' || outcome.is === 'MISMATCH';
    await changeTrial(context, id, ['PENDING'], {
      answer: 'answer' in outcome ? outcome.answer : null,
      status: hasFailed ? 'FAILED' : 'PENDING',
    });
    return;
  }
  const status = outcome.isAuthenticated ? 'PAID' : 'NOT_AUTHENTICATED';
  if (await changeTrial(context, id, UNPAID, { status, answer: null }))
    await sendBack(context, { ...row, status }, gateway, outcome);
}

/**
 * Finishes a refund that failed, was cut off or lost its answer. It is of the whole payment, so the
 * gateway cannot make it twice.
 */
async function resumeRefund(context: Context, row: TrialRow, terminal: TerminalRow): Promise<void> {
  if (terminal.mode !== 'TEST') return;
  const gateway = gatewayOf(context, terminal);
  const outcome = await gateway.status(orderOf(row));
  if (outcome.is === 'PAID') await sendBack(context, row, gateway, outcome);
  else if (outcome.is === 'VOIDED') await changeTrial(context, row.id, ['PAID'], RETURNED);
  else if ('answer' in outcome)
    await changeTrial(context, row.id, ['PAID'], { answer: outcome.answer });
}

function readTrial(context: Context, id: string): Promise<[TrialRow, TerminalRow]> {
  return context.transaction(async (tx) => {
    const row = await findTrial(tx, id);
    return [row, await getTerminal(tx, row.terminalId)];
  });
}

export async function checkTrial(context: Context, id: string): Promise<TrialPayment> {
  const [row, terminal] = await readTrial(context, id);
  await (row.status === 'PAID' ? resumeRefund : askAbout)(context, row, terminal);
  return context.transaction(async (tx) => present(await findTrial(tx, id), tx.now));
}

/**
 * Says whether the callback was genuine. The answer is recorded, because only a callback can test
 * the store key.
 */
export async function takeTrialCallback(
  context: Context,
  id: string,
  fields: Record<string, string>,
): Promise<boolean> {
  const [row, terminal] = await readTrial(context, id);
  const callback = gatewayOf(context, terminal).readCallback(orderOf(row), fields);
  if (row.callback !== 'GENUINE')
    await changeTrial(context, id, [...UNPAID, 'PAID', 'RETURNED', 'NOT_AUTHENTICATED'], {
      callback: callback ? 'GENUINE' : 'REFUSED',
    });
  if (callback?.says === 'DECLINED')
    await changeTrial(context, id, UNPAID, { status: 'FAILED', answer: callback.answer });
  else if (callback) await askAbout(context, row, terminal);
  return callback !== undefined;
}

/** A trial cannot be followed up once its terminal talks to another gateway or merchant. */
export async function abandonTrials({ db }: Transaction, terminalId: string): Promise<void> {
  await db
    .update(trialPayments)
    .set({ status: 'ABANDONED', handover: null })
    .where(and(eq(trialPayments.terminalId, terminalId), eq(trialPayments.status, 'PENDING')));
}
