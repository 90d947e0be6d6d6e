import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import type { Place, PlaceQuery } from '../../../../shared/catalogue/places/schemas';
import { localeOf, type Locale } from '../../../../shared/language';
import { organizationIdOf } from '../../../platform/actor';
import { needingTranslation, translationState } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { forbidden, found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { within } from '../../../platform/trees';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { placeCategories } from '../../../schema/dictionaries';
import { organizations } from '../../../schema/organizations';
import { places, usableBy } from '../../../schema/places';
import type { Facts } from '../translation/facts';

type Row = Omit<Place, 'actions' | 'canEdit'>;

function selectPlaces(
  tx: Transaction,
  where: SQL | undefined,
  locale = localeOf(tx.language),
): Rows<Row> {
  return tx.db
    .select({
      id: places.id,
      name: translated(places, 'name', locale),
      category: { id: placeCategories.id, name: translated(placeCategories, 'name', locale) },
      destination: { id: destinations.id, name: destinations.name },
      organization: { id: organizations.id, name: organizations.name },
      timeZone: destinations.timeZone,
      address: places.address,
      position: places.position,
      ...translationState(places),
      content: places.content,
      status: places.status,
      updatedAt: places.updatedAt,
      version: places.version,
    })
    .from(places)
    .innerJoin(placeCategories, eq(placeCategories.id, places.categoryId))
    .innerJoin(destinations, eq(destinations.id, places.destinationId))
    .leftJoin(organizations, eq(organizations.id, places.organizationId))
    .where(and(usableBy(organizationIdOf(tx)), where));
}

function present(tx: Transaction, row: Row): Place {
  const isOwn = organizationIdOf(tx) === null || row.organization !== null;
  const canEdit = isOwn && tx.actor.ability.can('update', 'Place');
  return canEdit
    ? { ...withActions(tx, 'Place', entryStates, row), canEdit }
    : { ...row, actions: [], canEdit };
}

export async function listPlaces(tx: Transaction, query: PlaceQuery): Promise<Page<Place>> {
  const locale = localeOf(tx.language);
  const where = and(
    matching(places.searchText, query.q),
    filter(places.status, query.status),
    filter(places.categoryId, query.categoryId),
    within(places.destinationId, destinations, query.destinationId),
    query.visibility && (query.visibility === 'SHARED' ? isNull : isNotNull)(places.organizationId),
    usableBy(query.usableBy),
    needingTranslation(places, query.translation),
  );
  const { items, total } = await listPage(tx, selectPlaces(tx, where), {
    query,
    sorts: {
      name: alphabetical(translated(places, 'name', locale)),
      category: alphabetical(translated(placeCategories, 'name', locale)),
      destination: alphabetical(destinations.name),
      status: places.status,
      updatedAt: places.updatedAt,
    },
    id: places.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getPlace(tx: Transaction, id: string, locale?: Locale): Promise<Place> {
  return present(tx, found(await selectPlaces(tx, eq(places.id, id), locale)));
}

export async function placeFacts(tx: Transaction, id: string, locale: Locale): Promise<Facts> {
  const { name, category, destination, address, canEdit } = await getPlace(tx, id, locale);
  if (!canEdit) throw forbidden();
  return { name, details: { category: category.name, location: destination.name, address } };
}
