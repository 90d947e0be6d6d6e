import { and, eq } from 'drizzle-orm';
import {
  type SecretName,
  SECRETS,
  type TerminalFields,
} from '../../../../shared/payments/terminals/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { type HistorySubject, recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import {
  checkVersion,
  conflict,
  conflictAt,
  found,
  invalid,
  invalidAt,
} from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { cardTransactions, type TerminalRow, terminals } from '../../../schema/cards';
import { chosenBank } from '../banks/queries';
import { reachOf, seal, unseal } from './connect';
import { getTerminal, isOwnedBy, ownerIn } from './queries';
import { abandonTrials } from './trial-payments';

export const notPublic = fixedMessage('address_not_public', {
  en: 'This must be an HTTPS address on the public internet.',
  tr: 'Bu, internete açık bir HTTPS adresi olmalıdır.',
});
const typeAgain = fixedMessage('secret_needed_again', {
  en: 'An address has changed, so please enter this again.',
  tr: 'Adres değiştiği için lütfen bu bilgiyi yeniden girin.',
});
const hasPayments = fixedMessage('terminal_has_payments', {
  en: 'Refunds go back through this terminal, so this cannot change. Add a new terminal, and switch this one off.',
  tr: 'İadeler bu POS üzerinden yapıldığı için bu bilgi değiştirilemez. Yeni bir POS ekleyip bunu kapatın.',
});
const cannotDelete = fixedMessage('in_use', {
  en: 'This terminal has transactions, so it cannot be deleted. Switch it off instead.',
  tr: 'Bu POS’ta işlem bulunduğu için silinemez. Bunun yerine kapatın.',
});

const ALL_SECRETS = Object.values(SECRETS).flat();

function aboutTerminal({ id, name, organizationId }: TerminalRow): HistorySubject {
  return { subject: 'Terminal', id, name, organizationId };
}

async function record(
  tx: Transaction,
  action: string,
  row: TerminalRow,
  rows: { before?: TerminalRow; after?: TerminalRow },
): Promise<void> {
  const snapshot = async (each: TerminalRow): Promise<Snapshot> => {
    const { id, organizationId, bankId, sealedSecrets, version, createdAt, updatedAt, ...fields } =
      each;
    return { ...fields, ...unseal(tx, each), bank: await chosenBank(tx, bankId) };
  };
  await recordHistory(tx, aboutTerminal(row), {
    action,
    personal: ALL_SECRETS,
    before: rows.before && (await snapshot(rows.before)),
    after: rows.after && (await snapshot(rows.after)),
  });
}

async function checkAddresses(
  { providers }: Context,
  organizationId: string | null,
  input: TerminalFields,
): Promise<void> {
  for (const path of input.gateway === 'NESTPAY'
    ? (['pageUrl', 'apiUrl'] as const)
    : (['apiUrl'] as const)) {
    if (
      !(await providers.outbound.allows(input[path] ?? '', reachOf({ ...input, organizationId })))
    )
      throw invalidAt(path, notPublic);
  }
}

/** A stored secret is never sent to a new address: whoever changes it must know the secrets. */
function columnsOf(
  tx: Transaction,
  input: TerminalFields,
  before?: TerminalRow,
): Omit<TerminalFields, SecretName> & { sealedSecrets: string } {
  const { storeKey, apiPassword, apiKey, secretKey, ...fields } = {
    ...input,
    isDefault: input.isDefault && input.active,
  };
  const columns =
    fields.gateway === 'NESTPAY'
      ? fields
      : { ...fields, pageUrl: null, clientId: null, apiUser: null };
  const stored = before ? unseal(tx, before) : {};
  const kept =
    before?.apiUrl === columns.apiUrl && before.pageUrl === columns.pageUrl ? stored : {};
  const names: readonly SecretName[] = SECRETS[input.gateway];
  const missing = names.filter((name) => !(input[name] ?? kept[name]));
  if (missing.length > 0)
    throw invalid(
      missing.map((path) => ({ path, message: stored[path] ? typeAgain : isRequired })),
    );
  return {
    ...columns,
    sealedSecrets: seal(
      tx,
      Object.fromEntries(names.map((name) => [name, input[name] ?? kept[name]])),
    ),
  };
}

async function stepDown(tx: Transaction, organizationId: string | null): Promise<void> {
  for (const before of await tx.db
    .select()
    .from(terminals)
    .where(and(isOwnedBy(organizationId), eq(terminals.isDefault, true)))) {
    await tx.db
      .update(terminals)
      .set({ isDefault: false, ...edited(tx, before) })
      .where(eq(terminals.id, before.id));
    await record(tx, 'update', before, { before, after: { ...before, isDefault: false } });
  }
}

async function lockTerminal(
  tx: Transaction,
  id: string,
): Promise<TerminalRow & { isUsed: boolean }> {
  await lockTable(tx, terminals);
  const row = found(
    await tx.db
      .select()
      .from(terminals)
      .where(and(eq(terminals.id, id), owned(tx, terminals.organizationId)))
      .for('update'),
  );
  const uses = await tx.db
    .select({ id: cardTransactions.id })
    .from(cardTransactions)
    .where(eq(cardTransactions.terminalId, id))
    .limit(1);
  return { ...row, isUsed: uses.length > 0 };
}

export async function createTerminal(
  context: Context,
  input: TerminalFields & { organizationId: string | null },
): Promise<string> {
  const organizationId = await context.transaction((tx) => ownerIn(tx, input));
  await checkAddresses(context, organizationId, input);
  return context.transaction(async (tx) => {
    await lockTable(tx, terminals);
    await chosenBank(tx, input.bankId);
    if (input.isDefault && input.active) await stepDown(tx, organizationId);
    const after = found(
      await tx.db
        .insert(terminals)
        .values({ ...columnsOf(tx, input), ...created(tx), organizationId })
        .returning(),
    );
    await record(tx, 'create', after, { after });
    return after.id;
  });
}

export async function updateTerminal(
  context: Context,
  id: string,
  input: TerminalFields & { version: number },
): Promise<void> {
  const { organizationId } = await context.transaction((tx) => getTerminal(tx, id));
  await checkAddresses(context, organizationId, input);
  await context.transaction(async (tx) => {
    const { isUsed, ...before } = await lockTerminal(tx, id);
    checkVersion(before, input);
    await chosenBank(tx, input.bankId);
    const columns = columnsOf(tx, input, before);
    const fixed = (['gateway', 'mode', 'clientId'] as const).find(
      (name) => columns[name] !== before[name],
    );
    if (fixed && isUsed) throw conflictAt(fixed, hasPayments);
    if (fixed || columns.apiUrl !== before.apiUrl) await abandonTrials(tx, id);
    if (columns.isDefault && !before.isDefault) await stepDown(tx, organizationId);
    const after = found(
      await tx.db
        .update(terminals)
        .set({ ...columns, ...edited(tx, before) })
        .where(eq(terminals.id, id))
        .returning(),
    );
    await record(tx, 'update', after, { before, after });
  });
}

export async function deleteTerminal(tx: Transaction, id: string): Promise<void> {
  const { isUsed, ...before } = await lockTerminal(tx, id);
  if (isUsed) throw conflict(cannotDelete);
  await tx.db.delete(terminals).where(eq(terminals.id, id));
  await record(tx, 'delete', before, { before });
}
