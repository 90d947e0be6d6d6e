import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  Destination,
  DestinationItem,
  DestinationQuery,
} from '../../../../shared/catalogue/destinations/schemas';
import { destinationStates } from '../../../../shared/catalogue/destinations/states';
import { localeOf } from '../../../../shared/language';
import { needingTranslation, translationState } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { lineage, within } from '../../../platform/trees';
import { categories } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinationCategories, destinations } from '../../../schema/destinations';
import { thumbnailOf } from '../../../schema/media';
import { organizations } from '../../../schema/organizations';
import { findDestination, isCurator, isVisible } from './record';

type Row = Omit<DestinationItem, 'actions' | 'canEdit' | 'parent'>;

function selectDestinations(tx: Transaction, where: SQL | undefined): Rows<Row> {
  const ancestors = lineage(
    destinations,
    destinations.parentId,
    (node) => sql`jsonb_build_object('id', ${node.id}, 'name', ${node.name})`,
  );
  return tx.db
    .select({
      id: destinations.id,
      name: destinations.name,
      code: destinations.code,
      secondaryId: destinations.secondaryId,
      type: destinations.type,
      status: destinations.status,
      timeZone: destinations.timeZone,
      position: destinations.position,
      updatedAt: destinations.updatedAt,
      ...translationState(destinations),
      ancestors: sql<Row['ancestors']>`to_jsonb(${ancestors})`,
      proposedBy: { id: organizations.id, name: organizations.name },
      thumbnail: thumbnailOf(destinations.id),
    })
    .from(destinations)
    .leftJoin(organizations, eq(organizations.id, destinations.organizationId))
    .where(and(isVisible(tx), where));
}

function present(tx: Transaction, row: Row): DestinationItem {
  const canEdit =
    isCurator(tx) || (row.status === 'DRAFT' && tx.actor.ability.can('update', 'Destination'));
  return {
    ...withActions(tx, 'Destination', destinationStates, row),
    parent: row.ancestors.at(-1) ?? null,
    canEdit,
  };
}

export async function listDestinations(
  tx: Transaction,
  query: DestinationQuery,
): Promise<Page<DestinationItem>> {
  const where = and(
    matching(destinations.searchText, query.q),
    filter(destinations.type, query.type),
    filter(destinations.status, query.status),
    within(destinations.id, destinations, query.within),
    needingTranslation(destinations, query.translation),
  );
  const steps = lineage(
    destinations,
    destinations.id,
    (node) => sql`sort_key(${node.name}) || chr(1) || ${node.id}`,
  );
  const { items, total } = await listPage(tx, selectDestinations(tx, where), {
    query,
    sorts: {
      name: alphabetical(destinations.name),
      code: alphabetical(destinations.code),
      type: destinations.type,
      status: destinations.status,
      updatedAt: destinations.updatedAt,
      tree: sql`${steps} collate "C"`,
    },
    id: destinations.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export function categoriesOf(
  tx: Transaction,
  id: string,
  locale = localeOf(tx.language),
): Promise<Destination['categories']> {
  return tx.db
    .select({
      id: categories.id,
      name: translated(categories, 'name', locale),
      ordinal: destinationCategories.ordinal,
    })
    .from(destinationCategories)
    .innerJoin(categories, eq(categories.id, destinationCategories.categoryId))
    .where(eq(destinationCategories.destinationId, id))
    .orderBy(destinationCategories.ordinal);
}

export async function getDestination(tx: Transaction, id: string): Promise<Destination> {
  return {
    ...(await findDestination(tx, id)),
    ...present(tx, found(await selectDestinations(tx, eq(destinations.id, id)))),
    categories: await categoriesOf(tx, id),
  };
}
