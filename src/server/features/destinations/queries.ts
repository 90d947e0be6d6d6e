import { and, eq, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page } from '../../../shared/api';
import type { Destination, DestinationQuery } from '../../../shared/features/destinations/schemas';
import type { Transaction } from '../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { destinations } from '../../schema/destinations';

const parents = alias(destinations, 'parents');

function selectDestinations(tx: Transaction, where: SQL | undefined): Rows<Destination> {
  const isCurator = tx.actor.ability.can('update', 'Destination');
  return tx.db
    .select({
      id: destinations.id,
      name: destinations.name,
      code: destinations.code,
      type: destinations.type,
      status: destinations.status,
      timeZone: destinations.timeZone,
      parent: { id: parents.id, name: parents.name },
    })
    .from(destinations)
    .leftJoin(parents, eq(parents.id, destinations.parentId))
    .where(and(isCurator ? undefined : eq(destinations.status, 'PUBLISHED'), where));
}

export function listDestinations(
  tx: Transaction,
  query: DestinationQuery,
): Promise<Page<Destination>> {
  const where = and(
    matching(destinations.searchText, query.q),
    filter(destinations.type, query.type),
    filter(destinations.status, query.status),
  );
  return listPage(tx, selectDestinations(tx, where), {
    query,
    sorts: { name: alphabetical(destinations.name), code: destinations.code },
    id: destinations.id,
  });
}

export async function getDestination(tx: Transaction, id: string): Promise<Destination> {
  return found(await selectDestinations(tx, eq(destinations.id, id)));
}
