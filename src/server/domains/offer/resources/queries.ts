import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  Resource,
  ResourceItem,
  ResourceQuery,
} from '../../../../shared/offer/resources/schemas';
import { RESOURCE_KINDS } from '../../../../shared/resource-kinds';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { organizations } from '../../../schema/organizations';
import { type ResourceRow, resources } from '../../../schema/resources';
import { absencesOf } from './absences';

type Row = { row: ResourceRow } & Pick<ResourceItem, 'organization'>;

/** Vehicles first and crew last, each by name. */
export const BY_KIND = alphabetical(
  sql`array_position(${`{${RESOURCE_KINDS.join()}}`}::text[], ${resources.kind})::text || ${resources.name}`,
);

function selectResources(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({ row: resources, organization: { id: organizations.id, name: organizations.name } })
    .from(resources)
    .innerJoin(organizations, eq(organizations.id, resources.organizationId))
    .where(and(owned(tx, resources.organizationId), where));
}

function present({ row, organization }: Row): ResourceRow & ResourceItem {
  return { ...row, organization };
}

export async function listResources(
  tx: Transaction,
  query: ResourceQuery,
): Promise<Page<ResourceItem>> {
  const { name, plate, firstName, lastName, phone } = resources;
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${name}, ${plate}, ${firstName}, ${lastName}, ${phone}))`,
      query.q,
    ),
    filter(resources.kind, query.kind),
    filter(resources.active, query.active),
    filter(resources.organizationId, query.organizationId),
  );
  const page = await listPage(tx, selectResources(tx, where), {
    query,
    sorts: {
      name: alphabetical(name),
      kind: BY_KIND,
      capacity: resources.capacity,
      createdAt: resources.createdAt,
    },
    id: resources.id,
  });
  return { ...page, items: page.items.map(present) };
}

export async function findResource(
  tx: Transaction,
  id: string,
): Promise<ResourceRow & ResourceItem> {
  return present(found(await selectResources(tx, eq(resources.id, id))));
}

export async function staffOf(
  tx: Transaction,
  { organizationId, userId }: Pick<ResourceRow, 'organizationId' | 'userId'>,
): Promise<Resource['user']> {
  if (!userId) return null;
  const [user] = await tx.db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(and(eq(users.id, userId), eq(users.organizationId, organizationId)));
  return user ?? null;
}

export async function getResource(tx: Transaction, id: string): Promise<Resource> {
  const row = await findResource(tx, id);
  return {
    ...row,
    user: await staffOf(tx, row),
    identityNumber: tx.actor.ability.can('update', 'Resource') ? row.identityNumber : null,
    absences: await absencesOf(tx, row),
  };
}
