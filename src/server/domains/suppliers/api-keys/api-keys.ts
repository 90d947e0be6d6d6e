import { and, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { after, MINUTE } from '../../../../shared/dates';
import type {
  ApiKey,
  ApiKeyInput,
  ApiKeyQuery,
} from '../../../../shared/suppliers/api-keys/schemas';
import { keyActor, owned, type UserActor, userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { type HistorySubject, recordHistory } from '../../../platform/history';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';
import { apiKeys } from '../../../schema/partners';
import { authenticate } from '../../identity/accounts/sessions';
import { hashToken, keyColumns, newToken } from '../../identity/accounts/tokens';
import { chosenOrganization } from '../organizations/record';

/** No sign-in token has a dot, so this prefix tells an API key from a token. */
const PREFIX = 'kervan.';
const SEEN_EVERY = 5 * MINUTE;

function aboutKey({ id, name, organizationId }: typeof apiKeys.$inferSelect): HistorySubject {
  return { subject: 'ApiKey', id, name, organizationId };
}

function selectKeys(tx: Transaction, where: SQL | undefined): Rows<ApiKey> {
  return tx.db
    .select({
      ...getTableColumns(apiKeys),
      organization: { id: sql<string>`${apiKeys.organizationId}`, name: organizations.name },
    })
    .from(apiKeys)
    .innerJoin(organizations, eq(organizations.id, apiKeys.organizationId))
    .where(and(owned(tx, apiKeys.organizationId), where));
}

export function listApiKeys(tx: Transaction, query: ApiKeyQuery): Promise<Page<ApiKey>> {
  const where = and(
    matching(sql`fold(${apiKeys.name})`, query.q),
    filter(apiKeys.organizationId, query.organizationId),
  );
  return listPage(tx, selectKeys(tx, where), {
    query,
    sorts: { name: alphabetical(apiKeys.name), createdAt: apiKeys.createdAt },
    id: apiKeys.id,
  });
}

export async function createApiKey(
  tx: Transaction,
  input: ApiKeyInput,
): Promise<ApiKey & { key: string }> {
  const key = PREFIX + newToken();
  const values = {
    ...input,
    ...keyColumns(key),
    organizationId: await chosenOrganization(tx, input.organizationId),
    createdBy: userOf(tx).name,
    createdAt: tx.now,
  };
  const row = found(await tx.db.insert(apiKeys).values(values).returning());
  await recordHistory(tx, aboutKey(row), { action: 'create', after: { staffRole: row.staffRole } });
  return { ...found(await selectKeys(tx, eq(apiKeys.id, row.id))), key };
}

export async function revokeApiKey(tx: Transaction, id: string): Promise<void> {
  const row = found(
    await tx.db
      .delete(apiKeys)
      .where(and(eq(apiKeys.id, id), owned(tx, apiKeys.organizationId)))
      .returning(),
  );
  await recordHistory(tx, aboutKey(row), {
    action: 'delete',
    before: { staffRole: row.staffRole },
  });
}

/** A bearer token is a signed-in user's, or an API key. */
export function authenticateCaller(
  context: Context,
  token: string,
  agentId?: string,
): Promise<UserActor | undefined> {
  if (!token.startsWith(PREFIX)) return authenticate(context, token, agentId);
  return context.lookUp(async ({ db, now }) => {
    const [row] = await db
      .select()
      .from(apiKeys)
      .where(eq(apiKeys.keyHash, hashToken(token)));
    if (!row) return undefined;
    const { id, organizationId, staffRole, lastUsedAt } = row;
    if (!lastUsedAt || after(lastUsedAt, SEEN_EVERY) <= now)
      await db.update(apiKeys).set({ lastUsedAt: now }).where(eq(apiKeys.id, id));
    return keyActor(row, { role: 'client', organizationId, staffRole });
  });
}
