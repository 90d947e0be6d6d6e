import { createHash, randomUUID } from 'node:crypto';
import type {
  PreviewInput,
  SpreadInput,
  SpreadPreview,
  TransferInput,
} from '../../../../shared/channels/agent-accounts/schemas';
import {
  type Match,
  planSpread,
  settledBy,
} from '../../../../shared/channels/agent-accounts/spread';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { enterCashSettlement } from '../../payments/cash/take-cash';
import { audit } from './audit';
import { addEntry, checkReference } from './entries';
import { findAccount, type HeldAccount, lockAccount } from './holder';
import { allOpenItems } from './items';
import { addMatches, lockReservationsAmong, trimMatches } from './matches';

/** Records a transfer, and spreads it or the account's credit over the open items. */

const spreadChanged = fixedMessage('spread_changed', {
  en: 'The account has changed since this preview. Nothing was recorded: please look again.',
  tr: 'Bu önizlemeden sonra hesap değişti. Hiçbir şey kaydedilmedi; lütfen yeniden bakın.',
});

type Plan = SpreadPreview & { matches: Match[] };

function amountOnAccount({ direction, amount }: NonNullable<PreviewInput['transfer']>): number {
  return direction === 'IN' ? -amount : amount;
}

async function plan(
  tx: Transaction,
  account: HeldAccount,
  { transfer, items: chosen }: PreviewInput,
  transferId = 'transfer',
): Promise<Plan> {
  const open = await allOpenItems(tx, account);
  const moved = transfer ? amountOnAccount(transfer) : 0;
  const { matches, findings } = planSpread({
    currency: account.currency,
    open,
    chosen,
    transfer: transfer && { id: transferId, balance: moved },
  });
  if (findings[0]) throw conflict(findings[0].message, findings);

  const settledOf = settledBy(matches);
  const items = open.flatMap((item) => {
    const settled = settledOf.get(item.id);
    return settled ? [{ ...item, settled, left: item.balance - settled }] : [];
  });
  const remainder = Math.abs(moved - (settledOf.get(transferId) ?? 0));
  const result = [moved, ...items.map(({ id, settled, left }) => [id, settled, left])];
  const balanceBefore = sumOf(open.map(({ balance }) => balance));
  return {
    matches,
    items,
    remainder,
    balanceAfter: balanceBefore + moved,
    digest: createHash('sha256').update(JSON.stringify(result)).digest('base64url'),
  };
}

export async function previewSpread(
  tx: Transaction,
  holderId: string,
  input: PreviewInput,
): Promise<SpreadPreview> {
  return plan(tx, await findAccount(tx, holderId, input), input);
}

/**
 * Plans with the account locked, and with each reservation that the plan settles. Reservations are
 * locked first, so a draft says which. If the account changed meanwhile, the plan may need more.
 */
async function lockAndPlan(
  tx: Transaction,
  account: HeldAccount,
  input: PreviewInput & Pick<SpreadInput, 'preview'>,
  transferId?: string,
): Promise<Match[]> {
  const locked = new Set<string>();
  let planned = await plan(tx, account, input, transferId);
  do {
    const ids = planned.items.map(({ id }) => id);
    await lockReservationsAmong(tx, account, ids);
    for (const id of ids) locked.add(id);
    await lockAccount(tx, account);
    await trimMatches(tx, account);
    planned = await plan(tx, account, input, transferId);
  } while (planned.items.some(({ id }) => !locked.has(id)));
  if (input.preview !== undefined && input.preview !== planned.digest)
    throw conflict(spreadChanged);
  return planned.matches;
}

export async function spreadCredit(
  tx: Transaction,
  holderId: string,
  input: SpreadInput,
): Promise<string> {
  const account = await findAccount(tx, holderId, input);
  const matches = await lockAndPlan(tx, account, input);
  await addMatches(tx, account, matches);
  const amount = sumOf(matches.map((match) => match.amount));
  if (amount > 0) await audit(tx, account, { id: randomUUID(), action: 'spread', amount });
  return holderId;
}

export async function recordTransfer(
  tx: Transaction,
  holderId: string,
  input: TransferInput,
  id: string,
): Promise<string> {
  const { method, reference, note, date = todayOf(tx) } = input;
  const account = await findAccount(tx, holderId, input);
  const matches = await lockAndPlan(tx, account, { ...input, transfer: input }, id);
  await checkReference(tx, account, input);

  const amount = amountOnAccount(input);
  const { organizationId, currency, name } = account;
  // Cash that changed hands on an earlier day is in none of today's drawers.
  const drawerId =
    method === 'CASH' && date === todayOf(tx)
      ? await enterCashSettlement(tx, { organizationId, currency, amount: -amount, note: name })
      : null;
  await addEntry(tx, account, {
    id,
    kind: 'TRANSFER',
    amount,
    date,
    method,
    reference,
    note,
    drawerId,
  });
  await addMatches(tx, account, matches);
  return id;
}
