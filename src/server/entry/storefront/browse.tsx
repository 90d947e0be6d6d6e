import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { textIn, type Translated } from '../../../shared/content/fields';
import type { landingFields } from '../../../shared/content/landing';
import { plainText } from '../../../shared/content/words';
import { instantAt } from '../../../shared/dates';
import { GUEST_WORDS } from '../../../shared/booking/reservations/guest-words';
import * as field from '../../../shared/fields';
import { formatInstant } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import { Home, Landing, Search, type Shelf } from '../../../storefront/browse';
import type { Page } from '../../../storefront/frame';
import { Narrow, RichText } from '../../../storefront/parts';
import { say } from '../../../storefront/words';
import { withShelf } from '../../domains/offer/availability/search-shelf';
import type { Transaction } from '../../platform/context';
import { alphabetical } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { categories } from '../../schema/categories';
import { translated } from '../../schema/content';
import { destinations, featuredCategories, type DestinationRow } from '../../schema/destinations';
import { events } from '../../schema/events';
import { places } from '../../schema/places';
import { pages } from '../../schema/websites';
import {
  destinationCards,
  destinationLinks,
  eventCards,
  isAtOrAbove,
  isForEvent,
  isShownEvent,
  pictureOf,
  placedIn,
  productCards,
  setShelves,
  shelfCards,
  type Viewer,
  wordsIn,
} from './catalogue';
import { categoryLinks, galleryOf } from './landing-parts';
import { type Answer, idIn, isShownPage, type Handler, type Visit } from './visit';

const ON_A_SHELF = 12;
const ON_A_PAGE = 24;

/** A page that lists products. */
function listing(
  draw: (tx: Transaction, visit: Visit & Viewer, parameter: string) => Promise<Answer>,
): Handler {
  return (visit, parameter) =>
    withShelf(visit.context, (tx, shelf) => draw(tx, { ...visit, shelf }, parameter));
}

async function offersShelf(
  tx: Transaction,
  visit: Viewer,
  scope: { destinationId?: string; categoryId?: string },
): Promise<Shelf> {
  return {
    name: say(visit.site.locale, 'offers'),
    cards: (await shelfCards(tx, visit, { ...placedIn(scope), limit: ON_A_SHELF })).cards,
    search: { destination: scope.destinationId, category: scope.categoryId },
  };
}

async function placeShelves(
  tx: Transaction,
  visit: Viewer,
  where: SQL,
  destinationId?: string,
): Promise<Shelf[]> {
  const { locale } = visit.site;
  return [
    {
      name: say(locale, 'destinations'),
      small: true,
      cards: await destinationCards(tx, visit, where, ON_A_SHELF),
    },
    {
      name: say(locale, 'events'),
      cards: (await eventCards(tx, visit, destinationId)).slice(0, ON_A_SHELF),
    },
  ];
}

export const home: Handler = listing(async (tx, visit) => {
  const { website, site } = visit;
  const title = textIn(website, 'title', site.locale) ?? say(site.locale, 'headline');
  const summary = textIn(website, 'summary', site.locale);
  const sets = await setShelves(tx, visit);
  const hasItsOwn = inArray(destinations.id, (await visit.shelf.places()).destinationIds);
  const shelves = [
    ...(sets.length > 0 ? sets : [await offersShelf(tx, visit, {})]),
    ...(await placeShelves(tx, visit, hasItsOwn)),
  ];
  return {
    title,
    description: summary ?? title,
    data: { '@type': 'WebSite', name: site.name },
    body: <Home title={title} summary={summary} shelves={shelves} />,
  };
});

function landingTexts(
  record: Translated<typeof landingFields>,
  name: string,
  locale: Locale,
): { head: Pick<Page, 'title' | 'description'>; title: string; summary?: string; html?: string } {
  const text = (key: (typeof landingFields)[number]['name']): string | undefined =>
    textIn(record, key, locale);
  const title = text('title') ?? name;
  return {
    head: {
      title: text('metaTitle') ?? title,
      description: text('metaDescription') ?? text('summary'),
    },
    title,
    summary: text('summary'),
    html: text('fullDescription'),
  };
}

async function publishedDestination(
  tx: Transaction,
  id: string,
): Promise<{ row: DestinationRow; image: string | null }> {
  return found(
    await tx.db
      .select({ row: destinations, image: pictureOf(destinations.id, 'HERO') })
      .from(destinations)
      .where(and(eq(destinations.id, id), eq(destinations.status, 'PUBLISHED'))),
  );
}

export const destination: Handler = listing(async (tx, visit, id) => {
  const { row, image } = await publishedDestination(tx, idIn(id));
  const { head, ...texts } = landingTexts(row, row.name, visit.site.locale);
  const shelves = [
    await offersShelf(tx, visit, { destinationId: id }),
    ...(await placeShelves(tx, visit, eq(destinations.parentId, id), id)),
  ];
  return {
    ...head,
    image,
    data: { '@type': 'TouristDestination', name: row.name, description: texts.summary },
    body: (
      <Landing
        {...texts}
        image={image}
        gallery={await galleryOf(tx, id)}
        position={row.position}
        links={await categoryLinks(tx, visit, id)}
        shelves={shelves}
      />
    ),
  };
});

export const featured: Handler = listing(async (tx, visit, id) => {
  const { locale } = visit.site;
  const row = found(
    await tx.db
      .select()
      .from(featuredCategories)
      .where(eq(featuredCategories.id, idIn(id))),
  );
  const { row: place, image } = await publishedDestination(tx, row.destinationId);
  const { head, ...texts } = landingTexts(row, textIn(row, 'name', locale) ?? place.name, locale);
  return {
    ...head,
    image,
    data: { '@type': 'CollectionPage', name: texts.title },
    body: (
      <Landing
        {...texts}
        image={image}
        links={[{ name: place.name, path: `/destinations/${place.id}` }]}
        shelves={[await offersShelf(tx, visit, row)]}
      />
    ),
  };
});

export const event: Handler = listing(async (tx, visit, id) => {
  const { locale } = visit.site;
  const { row, image, venue, address, position, timeZone } = found(
    await tx.db
      .select({
        row: events,
        image: pictureOf(events.id, 'HERO'),
        venue: translated(places, 'name', locale),
        address: places.address,
        position: places.position,
        timeZone: destinations.timeZone,
      })
      .from(events)
      .innerJoin(places, eq(places.id, events.venueId))
      .innerJoin(destinations, eq(destinations.id, places.destinationId))
      .where(and(eq(events.id, idIn(id)), isShownEvent(tx, visit.website))),
  );
  const [title, summary] = [textIn(row, 'name', locale) ?? '', textIn(row, 'summary', locale)];
  const [startDate, endDate] = [
    instantAt(row.startDate, row.startTime, timeZone),
    instantAt(row.endDate, row.endTime, timeZone),
  ];
  const words = GUEST_WORDS[locale];
  const cards = await productCards(tx, visit, isForEvent(id), { limit: ON_A_PAGE });
  return {
    title,
    description: summary,
    image,
    data: {
      '@type': 'Event',
      name: title,
      description: summary,
      startDate,
      endDate,
      location: { '@type': 'Place', name: venue, address: address ?? venue },
      organizer: { '@type': 'Organization', name: row.organizer },
    },
    body: (
      <Landing
        title={title}
        summary={summary}
        image={image}
        gallery={await galleryOf(tx, id)}
        position={position}
        html={textIn(row, 'fullDescription', locale)}
        facts={[
          [
            words.date,
            [startDate, endDate].map((each) => formatInstant(each, locale, timeZone)).join(' – '),
          ],
          [say(locale, 'destination'), [venue, address].filter(Boolean).join(', ')],
          [words.supplier, row.organizer],
        ]}
        shelves={[{ name: say(locale, 'offers'), cards }]}
      />
    ),
  };
});

export const contentPage: Handler = ({ context, website, site }, slug) =>
  context.transaction(async (tx) => {
    const row = found(
      await tx.db
        .select()
        .from(pages)
        .where(and(isShownPage({ website, mode: site.mode }), eq(pages.slug, slug))),
    );
    const title = textIn(row, 'name', site.locale) ?? slug;
    const html = textIn(row, 'body', site.locale) ?? '';
    return {
      title,
      description:
        textIn(row, 'metaDescription', site.locale) ?? plainText(html).slice(0, 160).toWellFormed(),
      body: (
        <Narrow title={title}>
          <RichText html={html} />
        </Narrow>
      ),
    };
  });

/** A filter that makes no sense is left out, as a link from elsewhere should still show something. */
const searchQuery = z.object({
  q: z
    .string()
    .transform((text) => text.slice(0, 100).toWellFormed())
    .optional(),
  destination: field.id.optional().catch(undefined),
  category: field.id.optional().catch(undefined),
  date: field.localDate.optional().catch(undefined),
  sort: z.literal('price').optional().catch(undefined),
  page: z.coerce.number().int().min(1).max(1000).catch(1),
});

export const search: Handler = listing(async (tx, visit) => {
  const { site } = visit;
  const { page, ...query } = searchQuery.parse(visit.query);
  const { total, cards } = await shelfCards(tx, visit, {
    ...placedIn({ destinationId: query.destination, categoryId: query.category }),
    ...wordsIn(site.locale, query.q),
    date: query.date,
    order: query.sort,
    limit: ON_A_PAGE,
    offset: (page - 1) * ON_A_PAGE,
    counts: true,
  });
  const categoryTitle = translated(categories, 'name', site.locale);
  const kinds = await tx.db
    .select({ id: categories.id, name: categoryTitle })
    .from(categories)
    .where(isAtOrAbove(categories, (await visit.shelf.places()).categoryIds))
    .orderBy(alphabetical(categoryTitle));
  return {
    title: say(site.locale, 'offers'),
    query,
    form: { values: query, faults: {} },
    body: (
      <Search
        query={query}
        page={page}
        total={total}
        hasMore={total > page * ON_A_PAGE}
        cards={cards}
        destinations={(await destinationLinks(tx, visit)).map(({ id, name }) => [id, name])}
        categories={kinds.map(({ id, name }) => [id, name])}
      />
    ),
  };
});
