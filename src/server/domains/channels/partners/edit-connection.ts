import { and, eq, type SQL } from 'drizzle-orm';
import type {
  ConnectionFields,
  NewConnectionInput,
} from '../../../../shared/channels/partners/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  type StoredKind,
  updateRecord,
} from '../../../platform/edit-record';
import { type HistorySubject, type Snapshot } from '../../../platform/history';
import { conflict, conflictAt, invalidAt, onConstraint } from '../../../platform/refusal';
import { type ConnectionRow, connections } from '../../../schema/partners';
import { accountEntries } from '../../../schema/agent-accounts';
import { reservations } from '../../../schema/reservations';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { checkTerms, termsSnapshot } from '../selling-terms/terms';
import { findConnection } from './connection-queries';
import { issuedKeyColumns } from './credentials';
import { notifyOfTerms } from './notify-partners';
import { chosenPartner } from './partners';

const alreadyConnected = fixedMessage('already_connected', {
  en: 'This partner is connected already.',
  tr: 'Bu iş ortağı zaten bağlı.',
});
const notActive = fixedMessage('partner_not_active', {
  en: 'This partner is switched off.',
  tr: 'Bu iş ortağı kapalı.',
});
const hasAccount = fixedMessage('in_use', {
  en: 'This partner has entries on its account, so the connection cannot be deleted. Revoke its key instead.',
  tr: 'Bu iş ortağının cari hesabında hareket olduğu için bağlantı silinemez. Bunun yerine anahtarını iptal edin.',
});
const hasReservations = fixedMessage('in_use', {
  en: 'This partner has made reservations, so the connection cannot be deleted. Revoke its key instead.',
  tr: 'Bu iş ortağının rezervasyonları olduğu için bağlantı silinemez. Bunun yerine anahtarını iptal edin.',
});

type Found = ConnectionRow & { name: string };

export function aboutConnection({ id, name, organizationId }: Found): HistorySubject {
  return { subject: 'Connection', id, name, organizationId };
}

async function snapshot(tx: Transaction, row: ConnectionRow): Promise<Snapshot> {
  const { protocol, requestsPerMinute } = row;
  return { protocol, ...(await termsSnapshot(tx, row)), requestsPerMinute };
}

export async function lockConnection(tx: Transaction, id: string): Promise<Found> {
  await tx.db
    .select({ id: connections.id })
    .from(connections)
    .where(eq(connections.id, id))
    .for('no key update');
  return findConnection(tx, id);
}

const connectionKind: RecordKind<typeof connections, Found> = {
  table: connections,
  lock: lockConnection,
  about: aboutConnection,
  snapshot,
};

export async function createConnection(
  tx: Transaction,
  input: NewConnectionInput & { externalId?: string },
  key: string | null,
): Promise<string> {
  const values = { ...input, organizationId: await chosenOrganization(tx, input.organizationId) };
  const { name, active } = await chosenPartner(tx, input.partnerId);
  if (!active) throw invalidAt('partnerId', notActive);
  await checkTerms(tx, 'PARTNER', values);
  const kind: StoredKind<typeof connections> = {
    table: connections,
    about: (row) => aboutConnection({ ...row, name }),
    snapshot,
    constraints: [
      onConstraint('connections_once', () => conflictAt('partnerId', alreadyConnected)),
    ],
  };
  return (await createRecord(tx, kind, { ...values, ...issuedKeyColumns(input, key) })).id;
}

export async function updateConnection(
  tx: Transaction,
  id: string,
  input: ConnectionFields & { version: number },
): Promise<void> {
  const { before, after } = await updateRecord(tx, connectionKind, id, input, async (row) => {
    await checkTerms(tx, 'PARTNER', { ...row, ...input }, row);
    return input;
  });
  await notifyOfTerms(tx, before, after);
}

export async function deleteConnection(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, connectionKind, id, async (row) => {
    if ((await tx.db.$count(reservations, isPartners(row))) > 0) throw conflict(hasReservations);
    if ((await tx.db.$count(accountEntries, eq(accountEntries.connectionId, id))) > 0)
      throw conflict(hasAccount);
  });
}

/** Filters reservations to those that the connection's partner may see. */
export function isPartners({
  organizationId,
  partnerId,
}: Pick<ConnectionRow, 'organizationId' | 'partnerId'>): SQL | undefined {
  return and(
    eq(reservations.organizationId, organizationId),
    eq(reservations.partnerId, partnerId),
  );
}
