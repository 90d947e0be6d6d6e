import { randomBytes } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Protocol, PushProtocol } from '../../../../shared/channels/partners/schemas';
import type { Context } from '../../../platform/context';
import { isSameSecret } from '../../../platform/signed';
import { type ConnectionRow, connections, type WebhookRow } from '../../../schema/partners';
import { hashToken, keyColumns, newToken } from '../../identity/accounts/tokens';

/**
 * How each protocol's credentials are stored and found. `keyHash` is unique, so a supplier's own key
 * leads to that supplier alone. Viator's key for the whole platform is a setting that no supplier
 * sees. A connection on it has its supplier id in place of a hash, so no two have one id.
 */

export const WEBHOOK_SECRETS = 'webhook secrets';

const ON_PLATFORM_KEY = 'platform ';

export type Credentials =
  | { protocol: 'OCTO'; key: string }
  | { protocol: 'GETYOURGUIDE'; username: string; key: string }
  | { protocol: 'VIATOR'; supplierId: string; key: string };

export type LookUp = { protocol: Protocol; keyHash: string; externalId: string };

type KeyColumns = Pick<ConnectionRow, 'keyHash' | 'keyHint' | 'externalId'>;
type Surroundings = Pick<Context, 'providers'>;

export const NO_KEY: KeyColumns = { keyHash: null, keyHint: null, externalId: null };

/** Viator issues its own. */
export function newPartnerKey(protocol: Protocol): string | null {
  return { OCTO: `octo.${newToken()}`, GETYOURGUIDE: newToken(), VIATOR: null }[protocol];
}

/** For a key that Kervan made. GetYourGuide's user name outlasts its passwords. */
export function issuedKeyColumns(
  { protocol, externalId }: Pick<ConnectionRow, 'protocol'> & { externalId?: string | null },
  key: string | null,
): KeyColumns {
  if (!key) return NO_KEY;
  const username = externalId ?? `kervan-${randomBytes(6).toString('hex')}`;
  return { ...keyColumns(key), externalId: protocol === 'GETYOURGUIDE' ? username : null };
}

export function isPlatformKey({ providers }: Surroundings, key: string): boolean {
  const { viatorKey } = providers.resellers;
  return viatorKey !== undefined && isSameSecret(key, viatorKey);
}

export function isOnPlatformKey({ keyHash }: ConnectionRow): boolean {
  return keyHash?.startsWith(ON_PLATFORM_KEY) ?? false;
}

/** A key that a user types has a hash apart, so that typing one cannot probe for Kervan's own. */
function viatorHashOf(key: string): string {
  return hashToken(`viator ${key}`);
}

/** Null stands for the platform's key. */
export function viatorKeyColumns(
  supplierId: string,
  key: string | null,
): KeyColumns & { keyHash: string } {
  return {
    externalId: supplierId,
    keyHash: key === null ? ON_PLATFORM_KEY + supplierId : viatorHashOf(key),
    keyHint: key?.slice(-4) ?? null,
  };
}

/** What is no id that Kervan stores may not be storable either, and is made to match nothing. */
function asId(sent: string): string {
  return /^[\w-]{1,64}$/.test(sent) ? sent : '?';
}

export function lookUpOf(surroundings: Surroundings, credentials: Credentials): LookUp {
  const { protocol, key } = credentials;
  if (credentials.protocol !== 'VIATOR') {
    const externalId = 'username' in credentials ? asId(credentials.username) : '';
    return { protocol, keyHash: hashToken(key), externalId };
  }
  const externalId = asId(credentials.supplierId);
  const { keyHash } = viatorKeyColumns(externalId, isPlatformKey(surroundings, key) ? null : key);
  return { protocol, keyHash, externalId };
}

/** Whether Viator's key is good for some supplier. */
export async function isKnownKey(context: Context, { key }: Credentials): Promise<boolean> {
  const hasIt = and(eq(connections.keyHash, viatorHashOf(key)), eq(connections.protocol, 'VIATOR'));
  return (
    isPlatformKey(context, key) ||
    (await context.lookUp(async ({ db }) => db.$count(connections, hasIt))) > 0
  );
}

/** The sealed secret is GetYourGuide's `user:password`, or Viator's key, which is empty for the platform's. */
export function pushHeadersOf(
  { secrets, providers }: Context,
  protocol: PushProtocol,
  { sealedSecret }: WebhookRow,
): Record<string, string> {
  const secret = secrets.decrypt(WEBHOOK_SECRETS, sealedSecret);
  return protocol === 'VIATOR'
    ? { 'x-api-key': secret || (providers.resellers.viatorKey ?? '') }
    : { authorization: `Basic ${Buffer.from(secret).toString('base64')}` };
}
