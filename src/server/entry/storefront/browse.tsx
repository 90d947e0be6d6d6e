import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { textIn, type Translated } from '../../../shared/content/fields';
import type { landingFields } from '../../../shared/content/landing';
import { plainText } from '../../../shared/content/words';
import { instantAt } from '../../../shared/dates';
import { GUEST_WORDS } from '../../../shared/booking/reservations/guest-words';
import { formatInstant } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import { Home, Landing } from '../../../storefront/browse';
import type { Shelf } from '../../../storefront/cards';
import type { Page } from '../../../storefront/frame';
import { Narrow, RichText } from '../../../storefront/parts';
import type { Paths } from '../../../storefront/slugs';
import { say } from '../../../storefront/words';
import { withShelf } from '../../domains/offer/availability/search-shelf';
import type { Transaction } from '../../platform/context';
import { found } from '../../platform/refusal';
import { translated } from '../../schema/content';
import { destinations, featuredCategories, type DestinationRow } from '../../schema/destinations';
import { events } from '../../schema/events';
import { places } from '../../schema/places';
import { pages } from '../../schema/websites';
import { isNamed, movedTo } from './addresses';
import {
  DESTINATION_NAMES,
  destinationCards,
  destinationPaths,
  eventCards,
  isForEvent,
  isShownEvent,
  namedPaths,
  placedIn,
  setShelves,
} from './catalogue';
import { categoryCards, galleryOf, mediaOf } from './landing-parts';
import { pictureOf, productCards, shelfCards, type Viewer } from './product-cards';
import { type Answer, isShownPage, type Handler, type Visit } from './visit';

const ON_A_SHELF = 12;
export const ON_A_PAGE = 24;

/** A page that lists products. */
export function listing(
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
  const offers = await offersShelf(tx, visit, {});
  const hasItsOwn = inArray(destinations.id, (await visit.shelf.places()).destinationIds);
  const shelves = [
    ...(sets.length > 0 ? sets : [offers]),
    ...(await placeShelves(tx, visit, hasItsOwn)),
  ];
  const image = offers.cards.find((card) => card.image)?.image ?? null;
  return {
    title,
    image,
    description: summary ?? title,
    data: { '@type': 'WebSite', name: site.name },
    body: <Home title={title} summary={summary} image={image} shelves={shelves} />,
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
  where: SQL,
): Promise<{ row: DestinationRow; image: string | null; paths: Paths }> {
  const { row, image, ...names } = found(
    await tx.db
      .select({
        row: destinations,
        image: pictureOf(destinations.id, 'HERO'),
        ...DESTINATION_NAMES,
      })
      .from(destinations)
      .where(and(where, eq(destinations.status, 'PUBLISHED'))),
  );
  return { row, image, paths: destinationPaths(names) };
}

export const destination: Handler = listing(async (tx, visit, name) => {
  const { locale } = visit.site;
  const { row, paths, ...own } = await publishedDestination(tx, isNamed(destinations.id, name));
  const moved = movedTo(paths, visit, name);
  if (moved) return moved;

  const { id, parentId } = row;
  const { head, ...texts } = landingTexts(row, row.name, locale);
  const above = await tx.db
    .select(DESTINATION_NAMES)
    .from(destinations)
    .where(and(eq(destinations.id, parentId ?? sql`null`), eq(destinations.status, 'PUBLISHED')));
  const offers = await offersShelf(tx, visit, { destinationId: id });
  const image = own.image ?? offers.cards.find((card) => card.image)?.image ?? null;
  const shelves = [
    { name: say(locale, 'categories'), small: true, cards: await categoryCards(tx, visit, id) },
    offers,
    ...(await placeShelves(tx, visit, eq(destinations.parentId, id), id)),
  ];
  return {
    ...head,
    paths,
    image,
    data: { '@type': 'TouristDestination', name: row.name, description: texts.summary },
    body: (
      <Landing
        {...texts}
        image={image}
        gallery={galleryOf(await mediaOf(tx, id))}
        position={row.position}
        trail={above.map((each) => ({ name: each.name, path: destinationPaths(each)[locale] }))}
        shelves={shelves}
      />
    ),
  };
});

export const featured: Handler = listing(async (tx, visit, name) => {
  const { locale } = visit.site;
  const row = found(
    await tx.db.select().from(featuredCategories).where(isNamed(featuredCategories.id, name)),
  );
  const place = await publishedDestination(tx, eq(destinations.id, row.destinationId));
  const paths = namedPaths('featured', row);
  const moved = movedTo(paths, visit, name);
  if (moved) return moved;

  const { head, ...texts } = landingTexts(
    row,
    textIn(row, 'name', locale) ?? place.row.name,
    locale,
  );
  return {
    ...head,
    paths,
    image: place.image,
    data: { '@type': 'CollectionPage', name: texts.title },
    body: (
      <Landing
        {...texts}
        image={place.image}
        trail={[{ name: place.row.name, path: place.paths[locale] }]}
        shelves={[await offersShelf(tx, visit, row)]}
      />
    ),
  };
});

export const event: Handler = listing(async (tx, visit, name) => {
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
      .where(and(isNamed(events.id, name), isShownEvent(tx, visit.website))),
  );
  const paths = namedPaths('events', row);
  const moved = movedTo(paths, visit, name);
  if (moved) return moved;

  const [title, summary] = [textIn(row, 'name', locale) ?? '', textIn(row, 'summary', locale)];
  const [startDate, endDate] = [
    instantAt(row.startDate, row.startTime, timeZone),
    instantAt(row.endDate, row.endTime, timeZone),
  ];
  const words = GUEST_WORDS[locale];
  const cards = await productCards(tx, visit, isForEvent(row.id), { limit: ON_A_PAGE });
  return {
    title,
    description: summary,
    paths,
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
        gallery={galleryOf(await mediaOf(tx, row.id))}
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
