import { and, eq, getTableColumns, isNull, lt, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { after, DAY } from '../../../../shared/dates';
import type {
  Connection,
  ConnectionItem,
  ConnectionQuery,
  Protocol,
  RequestQuery,
} from '../../../../shared/channels/partners/schemas';
import { owned } from '../../../platform/actor';
import type { Job, Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';
import {
  type ConnectionRow,
  connections,
  partnerRequests,
  partners,
  webhookDeliveries,
  webhooks,
} from '../../../schema/partners';
import { namesIn } from '../selling-terms/terms';
import { isOnPlatformKey } from './credentials';

type Row = { row: ConnectionRow } & Pick<
  ConnectionItem,
  'partner' | 'organization' | 'undelivered'
>;

const LOG_KEPT_FOR = 7 * DAY;

function selectConnections(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      row: connections,
      partner: { id: partners.id, name: partners.name, active: partners.active },
      organization: { id: organizations.id, name: organizations.name },
      undelivered: sql<number>`(select count(*)::int from ${webhookDeliveries} delivery
        join ${webhooks} hook on hook.id = delivery.webhook_id
        where hook.connection_id = ${connections}.id and delivery.status <> 'DELIVERED' and delivery.error is not null)`,
    })
    .from(connections)
    .innerJoin(partners, eq(partners.id, connections.partnerId))
    .innerJoin(organizations, eq(organizations.id, connections.organizationId))
    .where(and(owned(tx, connections.organizationId), where));
}

function present({ row, ...related }: Row): ConnectionRow & ConnectionItem {
  return { ...row, ...related, name: related.partner.name, hasKey: row.keyHash !== null };
}

export async function listConnections(
  tx: Transaction,
  query: ConnectionQuery,
): Promise<Page<ConnectionItem>> {
  const where = and(
    matching(sql`fold(${partners.name} || ' ' || ${organizations.name})`, query.q),
    filter(connections.partnerId, query.partnerId),
    filter(connections.organizationId, query.organizationId),
  );
  const page = await listPage(tx, selectConnections(tx, where), {
    query,
    sorts: { name: alphabetical(partners.name), lastUsedAt: connections.lastUsedAt },
    id: connections.id,
    nullsLast: true,
  });
  return { ...page, items: page.items.map(present) };
}

export async function findConnection(
  tx: Transaction,
  id: string,
): Promise<ConnectionRow & ConnectionItem> {
  return present(found(await selectConnections(tx, eq(connections.id, id))));
}

export function endpointOf({ settings }: Transaction, protocol: Protocol): string {
  return `${settings.apiBaseUrl || settings.publicUrl}/${protocol.toLowerCase()}`;
}

async function pushesOf(
  tx: Transaction,
  { id, protocol }: ConnectionRow,
): Promise<Connection['pushes']> {
  if (protocol === 'OCTO') return null;
  const isOwn = and(eq(webhooks.connectionId, id), isNull(webhooks.url));
  return {
    hasCredentials: (await tx.db.$count(webhooks, isOwn)) > 0,
    hasAddress: tx.providers.resellers.urls[protocol] !== undefined,
  };
}

export async function getConnection(tx: Transaction, id: string): Promise<Connection> {
  const item = await findConnection(tx, id);
  return {
    ...item,
    ...(await namesIn(tx, item)),
    endpoint: endpointOf(tx, item.protocol),
    pushes: await pushesOf(tx, item),
    isOnPlatformKey: isOnPlatformKey(item),
    hasPlatformKey: item.protocol === 'VIATOR' && tx.providers.resellers.viatorKey !== undefined,
  };
}

export async function listRequests(
  tx: Transaction,
  id: string,
  query: RequestQuery,
): Promise<Page<typeof partnerRequests.$inferSelect>> {
  await findConnection(tx, id);
  const { connectionId, path, error, errorTr, body } = partnerRequests;
  const where = and(
    eq(connectionId, id),
    filter(sql`(${error} is not null)`, query.failed),
    matching(sql`fold(concat_ws(' ', ${path}, ${error}, ${errorTr}, ${body}))`, query.q),
  );
  const worded = tx.language === 'tr' ? sql<string | null>`coalesce(${errorTr}, ${error})` : error;
  const rows = tx.db
    .select({ ...getTableColumns(partnerRequests), error: worded })
    .from(partnerRequests);
  return listPage(tx, rows.where(where), {
    query,
    sorts: { at: partnerRequests.id },
    id: partnerRequests.id,
  });
}

export const forgetPartnerLogs: Job<null> = {
  name: 'forget-partner-logs',
  schedule: '47 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(partnerRequests).where(lt(partnerRequests.at, after(now, -LOG_KEPT_FOR)));
      await db
        .delete(webhookDeliveries)
        .where(lt(webhookDeliveries.createdAt, after(now, -LOG_KEPT_FOR)));
    }),
};
