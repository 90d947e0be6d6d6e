import { eq, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Language, Locale } from '../../shared/language';
import type { Subject } from '../../shared/permissions';
import { standardTerms } from './agreements';
import { bins, terminals } from './cards';
import { categories } from './categories';
import { translated } from './content';
import { destinationCategories, destinations, featuredCategories } from './destinations';
import { events } from './events';
import { approvedWith } from './listings';
import { organizations } from './organizations';
import { places } from './places';
import { subscriptions } from './plans';
import { itineraryStops, products, productTags, routePoints } from './products';
import { reservations } from './reservations';
import { productSets } from './websites';

/** Records of one kind that may use another record, and so keep it from being deleted. */
export interface Reference {
  kind: Record<Language, string>;
  table: PgTable & { id: PgColumn };
  name: (locale: Locale) => SQLWrapper;
  /** The portal page of the referring record with this id. */
  page: (id: string) => string;
  /** A filter for the referring records that use the record with this id. */
  uses: (id: string) => SQL;
}

type Referrer = Omit<Reference, 'uses'>;

const product: Referrer = {
  kind: { en: 'Product', tr: 'Ürün' },
  table: products,
  name: () => products.name,
  page: (id) => `/products/${id}/editor`,
};

const subcategory: Referrer = {
  kind: { en: 'Subcategory', tr: 'Alt kategori' },
  table: categories,
  name: (locale) => translated(categories, 'name', locale),
  page: (id) => `/dictionary/product-categories/${id}/editor`,
};

const destination: Referrer = {
  kind: { en: 'Destination', tr: 'Destinasyon' },
  table: destinations,
  name: () => destinations.name,
  page: (id) => `/destinations/${id}/editor`,
};

const featured: Referrer = {
  kind: { en: 'Featured category', tr: 'Öne çıkan kategori' },
  table: featuredCategories,
  name: (locale) => translated(featuredCategories, 'name', locale),
  page: (id) => `/destinations/featured-categories/${id}/editor`,
};

const place: Referrer = {
  kind: { en: 'Place', tr: 'Mekân' },
  table: places,
  name: (locale) => translated(places, 'name', locale),
  page: (id) => `/places/${id}/editor`,
};

const productSet: Referrer = {
  kind: { en: 'Product set', tr: 'Ürün seti' },
  table: productSets,
  name: (locale) => translated(productSets, 'name', locale),
  page: (id) => `/product-set/${id}/item`,
};

const event: Referrer = {
  kind: { en: 'Event', tr: 'Etkinlik' },
  table: events,
  name: (locale) => translated(events, 'name', locale),
  page: (id) => `/events/${id}/editor`,
};

const listing: Referrer = {
  ...product,
  kind: { en: 'Approved revision of', tr: 'Onaylı sürüm' },
};

/** A filter for the products whose edit is not approved yet, and whose approved revision has one of these. */
function approvedWithAny(...parts: object[]): SQL {
  return sql`(${sql.join(
    parts.map((part) => inArray(products.id, approvedWith(part))),
    sql` or `,
  )})`;
}

/** A filter for the records that a join table links to the record with this id. */
function through(table: PgTable, referrerId: PgColumn, usedId: PgColumn, id: string): SQL {
  return sql`(select ${referrerId} from ${table} where ${usedId} = ${id})`;
}

function hasCommissionFor(categoryId: string): SQL {
  return sql`terms -> 'categoryCommissions' @> jsonb_build_array(jsonb_build_object('categoryId', ${categoryId}::text))`;
}

/**
 * Which records can use each kind of shared record. When a table gains a foreign key to a shared
 * record, add a line here. The list is in the schema so that no feature has to import another.
 */
export const REFERENCES: Partial<Record<Subject, Reference[]>> = {
  Bank: [
    {
      kind: { en: 'Card range', tr: 'Kart aralığı' },
      table: bins,
      name: () => bins.prefix,
      page: (id) => `/payments/bins/${id}/editor`,
      uses: (id) => eq(bins.bankId, id),
    },
    {
      kind: { en: 'Virtual POS', tr: 'Sanal POS' },
      table: terminals,
      name: () => terminals.name,
      page: (id) => `/payments/vposConfig/${id}/editor`,
      uses: (id) => eq(terminals.bankId, id),
    },
  ],
  Category: [
    { ...subcategory, uses: (id) => eq(categories.parentId, id) },
    { ...productSet, uses: (id) => eq(productSets.categoryId, id) },
    {
      kind: { en: 'Contract with', tr: 'Sözleşme' },
      table: organizations,
      name: () => organizations.name,
      page: (id) => `/organizations/${id}/contract`,
      uses: (id) =>
        sql`${organizations.id} in (select organization_id from agreements where ${hasCommissionFor(id)})`,
    },
    {
      kind: { en: 'Contract', tr: 'Sözleşme' },
      table: standardTerms,
      name: (locale) => sql`${locale === 'TR' ? 'Standart koşullar' : 'Standard terms'}::text`,
      page: () => '/standard-terms',
      uses: hasCommissionFor,
    },
    { ...product, uses: (id) => eq(products.categoryId, id) },
    { ...listing, uses: (categoryId) => approvedWithAny({ categoryId }) },
    { ...featured, uses: (id) => eq(featuredCategories.categoryId, id) },
    {
      ...destination,
      uses: (id) =>
        inArray(
          destinations.id,
          through(
            destinationCategories,
            destinationCategories.destinationId,
            destinationCategories.categoryId,
            id,
          ),
        ),
    },
  ],
  Destination: [
    { ...destination, uses: (id) => eq(destinations.parentId, id) },
    { ...productSet, uses: (id) => eq(productSets.destinationId, id) },
    { ...featured, uses: (id) => eq(featuredCategories.destinationId, id) },
    { ...place, uses: (id) => eq(places.destinationId, id) },
    {
      ...product,
      uses: (id) => sql`${id} in (${products.destinationId}, ${products.pickUpDestinationId})`,
    },
    { ...listing, uses: (destinationId) => approvedWithAny({ destinationId }) },
  ],
  Plan: [
    {
      kind: { en: 'Organization', tr: 'Kuruluş' },
      table: organizations,
      name: () => organizations.name,
      page: (id) => `/organizations/${id}/saas-packages`,
      uses: (id) =>
        inArray(
          organizations.id,
          through(subscriptions, subscriptions.organizationId, subscriptions.planId, id),
        ),
    },
  ],
  PlaceCategory: [{ ...place, uses: (id) => eq(places.categoryId, id) }],
  Place: [
    { ...event, uses: (id) => eq(events.venueId, id) },
    {
      kind: { en: 'Reservation', tr: 'Rezervasyon' },
      table: reservations,
      name: () => reservations.reference,
      page: (id) => `/reservations/${id}`,
      uses: (id) => eq(reservations.pickUpPlaceId, id),
    },
    {
      ...product,
      uses: (id) =>
        sql`${products.id} in (${through(routePoints, routePoints.productId, routePoints.placeId, id)} union ${through(itineraryStops, itineraryStops.productId, itineraryStops.placeId, id)})`,
    },
    {
      ...listing,
      uses: (id) => approvedWithAny({ stops: [{ placeId: id }] }, { meetingPlaceIds: [id] }),
    },
  ],
  Tag: [
    {
      ...product,
      uses: (id) =>
        inArray(products.id, through(productTags, productTags.productId, productTags.tagId, id)),
    },
  ],
};
