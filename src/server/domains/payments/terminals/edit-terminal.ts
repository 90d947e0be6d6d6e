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
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateLocked,
  updateRecord,
} from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { conflict, conflictAt, found, invalid, invalidAt } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { cardTransactions, type TerminalRow, terminals } from '../../../schema/cards';
import { chosenBank } from '../banks/banks';
import { reachOf, seal, unseal } from './connect';
import { getTerminal, isOwnedBy, ownerIn } from './queries';
import { abandonTrials } from './trial-payments';

const notPublic = fixedMessage('address_not_public', {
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

async function snapshot(tx: Transaction, row: TerminalRow): Promise<Snapshot> {
  const { id, organizationId, bankId, sealedSecrets, version, createdAt, updatedAt, ...fields } =
    row;
  return { ...fields, ...unseal(tx, row), bank: await chosenBank(tx, bankId) };
}

async function lockTerminal(tx: Transaction, id: string): Promise<TerminalRow> {
  await lockTable(tx, terminals);
  return found(
    await tx.db
      .select()
      .from(terminals)
      .where(and(eq(terminals.id, id), owned(tx, terminals.organizationId)))
      .for('update'),
  );
}

const terminalKind: RecordKind<typeof terminals> = {
  table: terminals,
  lock: lockTerminal,
  about: aboutTerminal,
  snapshot,
  personal: ALL_SECRETS,
};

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

async function unsetDefault(tx: Transaction, organizationId: string | null): Promise<void> {
  const defaults = await tx.db
    .select()
    .from(terminals)
    .where(and(isOwnedBy(organizationId), eq(terminals.isDefault, true)));
  for (const row of defaults) await updateLocked(tx, terminalKind, row, { isDefault: false });
}

async function isUsed(tx: Transaction, id: string): Promise<boolean> {
  const uses = await tx.db
    .select({ id: cardTransactions.id })
    .from(cardTransactions)
    .where(eq(cardTransactions.terminalId, id))
    .limit(1);
  return uses.length > 0;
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
    if (input.isDefault && input.active) await unsetDefault(tx, organizationId);
    return (await createRecord(tx, terminalKind, { ...columnsOf(tx, input), organizationId })).id;
  });
}

export async function updateTerminal(
  context: Context,
  id: string,
  input: TerminalFields & { version: number },
): Promise<void> {
  const { organizationId } = await context.transaction((tx) => getTerminal(tx, id));
  await checkAddresses(context, organizationId, input);
  await context.transaction((tx) =>
    updateRecord(tx, terminalKind, id, input, async (before) => {
      await chosenBank(tx, input.bankId);
      const columns = columnsOf(tx, input, before);
      const fixed = (['gateway', 'mode', 'clientId'] as const).find(
        (name) => columns[name] !== before[name],
      );
      if (fixed && (await isUsed(tx, id))) throw conflictAt(fixed, hasPayments);
      if (fixed || columns.apiUrl !== before.apiUrl) await abandonTrials(tx, id);
      if (columns.isDefault && !before.isDefault) await unsetDefault(tx, organizationId);
      return columns;
    }),
  );
}

export async function deleteTerminal(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, terminalKind, id, async () => {
    if (await isUsed(tx, id)) throw conflict(cannotDelete);
  });
}
