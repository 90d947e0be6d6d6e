import { and, eq, isNull } from 'drizzle-orm';
import type {
  CredentialsInput,
  DeliveryType,
  Protocol,
} from '../../../../shared/channels/partners/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { conflict, conflictAt, invalidAt, onConstraint } from '../../../platform/refusal';
import { type ConnectionRow, connections, webhooks } from '../../../schema/partners';
import {
  isPlatformKey,
  issuedKeyColumns,
  newPartnerKey,
  NO_KEY,
  viatorKeyColumns,
  WEBHOOK_SECRETS,
} from './credentials';
import { aboutConnection, lockConnection } from './edit-connection';
import { unfollowAll } from './followed';

const viatorIssuesKeys = fixedMessage('key_is_viators', {
  en: 'Viator issues this connection’s key. Enter the one that it gave you.',
  tr: 'Bu bağlantının anahtarını Viator verir. Size verdiği anahtarı girin.',
});
const otherProtocol = fixedMessage('other_protocol', {
  en: 'This connection uses another protocol. Someone may have just changed it.',
  tr: 'Bu bağlantı başka bir protokol kullanıyor. Başka biri az önce değiştirmiş olabilir.',
});
const sameProtocol = fixedMessage('same_protocol', {
  en: 'The connection uses this protocol already.',
  tr: 'Bağlantı zaten bu protokolü kullanıyor.',
});
const keyTaken = fixedMessage('key_taken', {
  en: 'This key serves another connection. If Viator gave one key for several suppliers, ask the platform to connect you.',
  tr: 'Bu anahtar başka bir bağlantıda kullanılıyor. Viator birkaç tedarikçi için tek anahtar verdiyse bağlantıyı platformun kurmasını isteyin.',
});
const supplierIdTaken = fixedMessage('supplier_id_taken', {
  en: 'Another connection has this supplier id.',
  tr: 'Bu tedarikçi numarası başka bir bağlantıda kullanılıyor.',
});

const OF_AVAILABILITY: DeliveryType[] = ['AVAILABILITY_UPDATE', 'PRODUCT_UPDATE'];

async function store(
  { db }: Transaction,
  id: string,
  columns: Partial<ConnectionRow>,
): Promise<void> {
  await db.update(connections).set(columns).where(eq(connections.id, id));
}

async function endNews(tx: Transaction, id: string): Promise<void> {
  await tx.db.delete(webhooks).where(eq(webhooks.connectionId, id));
  await unfollowAll(tx, id);
}

/** The earlier key stops working at once. */
export async function renewKey(tx: Transaction, id: string): Promise<string> {
  const row = await lockConnection(tx, id);
  const key = newPartnerKey(row.protocol);
  if (!key) throw conflict(viatorIssuesKeys);
  await store(tx, id, issuedKeyColumns(row, key));
  await recordHistory(tx, aboutConnection(row), { action: 'new_key' });
  return key;
}

/** The partner is told of no more changes either. */
export async function revokeKey(tx: Transaction, id: string): Promise<void> {
  const row = await lockConnection(tx, id);
  await store(tx, id, NO_KEY);
  await endNews(tx, id);
  await recordHistory(tx, aboutConnection(row), { action: 'revoke_key' });
}

/** The terms, the account and the reservations stay, and all credentials end. Gives the new key. */
export async function changeProtocol(
  tx: Transaction,
  id: string,
  protocol: Protocol,
): Promise<string | null> {
  const row = await lockConnection(tx, id);
  if (row.protocol === protocol) throw conflictAt('protocol', sameProtocol);
  const key = newPartnerKey(protocol);
  await store(tx, id, { protocol, lastUsedAt: null, ...issuedKeyColumns({ protocol }, key) });
  await endNews(tx, id);
  await recordHistory(tx, aboutConnection(row), {
    action: 'update',
    before: { protocol: row.protocol },
    after: { protocol },
  });
  return key;
}

/** What waits to be pushed stays, and goes with the new secret. */
async function sealForPushes(
  { db, secrets, now }: Transaction,
  { id: connectionId, organizationId }: ConnectionRow,
  secret: string,
  types: DeliveryType[],
): Promise<void> {
  const sealedSecret = secrets.encrypt(WEBHOOK_SECRETS, secret);
  const earlier = await db
    .update(webhooks)
    .set({ sealedSecret })
    .where(and(eq(webhooks.connectionId, connectionId), isNull(webhooks.url)))
    .returning({ id: webhooks.id });
  if (earlier.length === 0)
    await db
      .insert(webhooks)
      .values({ organizationId, connectionId, types, sealedSecret, createdAt: now });
}

/** A supplier could name another's id, so only an admin puts one on the platform's key. */
async function storeViatorKey(
  tx: Transaction,
  id: string,
  supplierId: number,
  key: string | null,
): Promise<void> {
  const mayShare = organizationIdOf(tx) === null && tx.providers.resellers.viatorKey !== undefined;
  if (key === null && !mayShare) throw invalidAt('key', isRequired);
  if (key !== null && isPlatformKey(tx, key)) throw conflictAt('key', keyTaken);
  await store(tx, id, viatorKeyColumns(String(supplierId), key)).catch(
    onConstraint('connections_key_hash_key', () =>
      key === null ? conflictAt('supplierId', supplierIdTaken) : conflictAt('key', keyTaken),
    ),
  );
}

/** Stores the credentials that the reseller has issued. */
export async function setCredentials(
  tx: Transaction,
  id: string,
  input: CredentialsInput,
): Promise<void> {
  const row = await lockConnection(tx, id);
  if (row.protocol !== input.protocol) throw conflict(otherProtocol);
  if (input.protocol === 'VIATOR') {
    await storeViatorKey(tx, id, input.supplierId, input.key);
    await sealForPushes(tx, row, input.key ?? '', OF_AVAILABILITY);
  } else {
    const secret = `${input.username}:${input.password}`;
    await sealForPushes(tx, row, secret, [...OF_AVAILABILITY, 'CHECK_IN']);
  }
  await recordHistory(tx, aboutConnection(row), {
    action: 'new_credentials',
    ...(input.protocol === 'VIATOR' && {
      before: { supplierId: row.externalId },
      after: { supplierId: String(input.supplierId) },
    }),
  });
}
