import { and, eq, not, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import { instantAt } from '../../../../shared/dates';
import type { EventItem, EventQuery, EventRecord } from '../../../../shared/offer/events/schemas';
import { productStates } from '../../../../shared/offer/products/states';
import { INTL_LOCALES } from '../../../../shared/format';
import { localeOf, type Locale } from '../../../../shared/language';
import { owned } from '../../../platform/actor';
import { needingTranslation, translationState } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { within } from '../../../platform/trees';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { eventProducts, events } from '../../../schema/events';
import { thumbnailOf } from '../../../schema/media';
import { organizations } from '../../../schema/organizations';
import { places } from '../../../schema/places';
import { products } from '../../../schema/products';
import type { Facts } from '../../catalogue/translation/facts';

type Row = Omit<EventRecord, 'actions' | 'startsAt' | 'endsAt' | 'products'>;

function selectEvents(
  tx: Transaction,
  where: SQL | undefined,
  locale = localeOf(tx.language),
): Rows<Row> {
  const isVisible = tx.actor.ability.can('update', 'Event')
    ? undefined
    : eq(events.status, 'PUBLISHED');
  return tx.db
    .select({
      id: events.id,
      name: translated(events, 'name', locale),
      organizer: events.organizer,
      venue: { id: places.id, name: translated(places, 'name', locale) },
      destination: { id: destinations.id, name: destinations.name },
      timeZone: destinations.timeZone,
      startDate: events.startDate,
      startTime: events.startTime,
      endDate: events.endDate,
      endTime: events.endTime,
      thumbnail: thumbnailOf(events.id),
      ...translationState(events),
      content: events.content,
      status: events.status,
      version: events.version,
    })
    .from(events)
    .innerJoin(places, eq(places.id, events.venueId))
    .innerJoin(destinations, eq(destinations.id, places.destinationId))
    .where(and(isVisible, where));
}

function present(tx: Transaction, row: Row): Omit<EventRecord, 'products'> {
  return {
    ...withActions(tx, 'Event', productStates, row),
    startsAt: instantAt(row.startDate, row.startTime, row.timeZone),
    endsAt: instantAt(row.endDate, row.endTime, row.timeZone),
  };
}

function momentOf(day: PgColumn, time: PgColumn): SQL {
  return sql`((${day} + ${time}::time) at time zone ${destinations.timeZone})`;
}

export async function listEvents(tx: Transaction, query: EventQuery): Promise<Page<EventItem>> {
  const locale = localeOf(tx.language);
  const isPast = sql`${momentOf(events.endDate, events.endTime)} < ${tx.now.toISOString()}`;
  const where = and(
    matching(events.searchText, query.q),
    filter(events.status, query.status),
    query.period && (query.period === 'PAST' ? isPast : not(isPast)),
    within(places.destinationId, destinations, query.destinationId),
    needingTranslation(events, query.translation),
  );
  const { items, total } = await listPage(tx, selectEvents(tx, where), {
    query,
    sorts: {
      startsAt: momentOf(events.startDate, events.startTime),
      name: alphabetical(translated(events, 'name', locale)),
      venue: alphabetical(translated(places, 'name', locale)),
      status: events.status,
    },
    id: events.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getEvent(tx: Transaction, id: string, locale?: Locale): Promise<EventRecord> {
  return {
    ...present(tx, found(await selectEvents(tx, eq(events.id, id), locale))),
    products: await tx.db
      .select({ id: products.id, name: products.name, organizationName: organizations.name })
      .from(eventProducts)
      .innerJoin(products, eq(products.id, eventProducts.productId))
      .innerJoin(organizations, eq(organizations.id, products.organizationId))
      .where(and(eq(eventProducts.eventId, id), owned(tx, eventProducts.organizationId)))
      .orderBy(alphabetical(products.name), products.id),
  };
}

export async function eventFacts(tx: Transaction, id: string, locale: Locale): Promise<Facts> {
  const { name, venue, destination, organizer, startsAt, endsAt, timeZone } = await getEvent(
    tx,
    id,
    locale,
  );
  const dates = new Intl.DateTimeFormat(locale === 'EN' ? INTL_LOCALES.en : locale, {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone,
  });
  return {
    name,
    details: {
      date: dates.formatRange(startsAt, endsAt),
      venue: venue.name,
      location: destination.name,
      organizer,
    },
  };
}
