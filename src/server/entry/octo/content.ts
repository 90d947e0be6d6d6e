import { and, eq, ne, sql } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import { plainText } from '../../../shared/content/words';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import type { Locale } from '../../../shared/language';
import { keyOf, partsOf, type ProductKey } from '../../domains/offer/products/record';
import type { Transaction } from '../../platform/context';
import { translated } from '../../schema/content';
import { media } from '../../schema/media';
import { places } from '../../schema/places';
import { itineraryStops, routePoints } from '../../schema/products';
import { type Listed, optionsOnSale } from './catalogue';

/** What `octo/content` adds to a product. */

const FEATURES = {
  highlights: 'HIGHLIGHT',
  inclusions: 'INCLUSION',
  exclusions: 'EXCLUSION',
  knowBeforeYouGo: 'PREBOOKING_INFORMATION',
  whatToBring: 'PREARRIVAL_INFORMATION',
  additionalInformation: 'ADDITIONAL_INFORMATION',
} as const;

const COMMENTARY: Record<string, string | undefined> = {
  AUDIO_GUIDE: 'RECORDED_AUDIO',
  WRITTEN_GUIDE: 'WRITTEN',
};
const ELSEWHERE = [
  'googlePlaceId',
  'applePlaceId',
  'tripadvisorLocationId',
  'yelpPlaceId',
  'facebookPlaceId',
  'foursquarePlaceId',
  'baiduPlaceId',
  'amapPlaceId',
];

async function mediaOfProduct(tx: Transaction, productId: string): Promise<object[]> {
  const rows = await tx.db
    .select()
    .from(media)
    .where(and(eq(media.ownerId, productId), ne(media.type, 'ICON')))
    .orderBy(sql`${media.type} <> 'MAIN'`, media.ordinal);
  const origin = tx.settings.apiBaseUrl || tx.settings.publicUrl;
  return rows.flatMap(({ fileId, videoUrl, type, alt }) => {
    const video = /^https:\/\/([\w-]+\.)?(youtu|vimeo)/.exec(videoUrl ?? '')?.[2];
    const source = fileId
      ? { src: origin + imageUrl(fileId, 'jpeg'), type: 'image/jpeg' }
      : video && { src: videoUrl, type: video === 'vimeo' ? 'external/vimeo' : 'external/youtube' };
    return source
      ? {
          ...source,
          rel: fileId && type === 'MAIN' ? 'COVER' : 'GALLERY',
          title: alt,
          caption: null,
          copyright: null,
        }
      : [];
  });
}

/** The standard has no place without a position, so those are left out. */
async function locationsOf(tx: Transaction, key: ProductKey, locale: Locale): Promise<object[]> {
  const place = {
    title: translated(places, 'name', locale),
    address: places.address,
    position: places.position,
  };
  const points = await tx.db
    .select({ ...place, kind: routePoints.kind })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(and(partsOf(routePoints, key), ne(routePoints.kind, 'PICK_UP')))
    .orderBy(routePoints.ordinal);
  const stops = await tx.db
    .select({
      ...place,
      admission: itineraryStops.admission,
      minutesAt: itineraryStops.durationMinutes,
    })
    .from(itineraryStops)
    .innerJoin(places, eq(places.id, itineraryStops.placeId))
    .where(partsOf(itineraryStops, key))
    .orderBy(itineraryStops.ordinal);
  return [
    ...points.map((point) => ({
      ...point,
      minutesAt: null,
      types: [point.kind === 'END' ? 'END' : 'START'],
    })),
    ...stops.map((stop) => ({
      ...stop,
      types: ['ITINERARY_ITEM', ...(stop.admission === 'INCLUDED' ? ['ADMISSION_INCLUDED'] : [])],
    })),
  ].flatMap(({ title, address, position, types, minutesAt }) => {
    const postalAddress = {
      streetAddress: address,
      addressLocality: null,
      addressRegion: null,
      postalCode: null,
      addressCountry: null,
      postOfficeBoxNumber: null,
    };
    const identifiers = Object.fromEntries(ELSEWHERE.map((name) => [name, null]));
    return position
      ? {
          title,
          shortDescription: null,
          types,
          minutesTo: null,
          minutesAt,
          place: { ...position, postalAddress, identifiers, sameAs: [] },
        }
      : [];
  });
}

export async function productContentOf(
  tx: Transaction,
  listed: Listed,
  locale: Locale,
): Promise<object> {
  const { product } = listed.offer;
  const description = textIn(product, 'fullDescription', locale);
  const durations = optionsOnSale(listed).flatMap(({ durationMinutes }) => durationMinutes ?? []);
  return {
    title: textIn(product, 'title', locale) ?? product.name,
    shortDescription: textIn(product, 'summary', locale) ?? null,
    description: description ? plainText(description) : null,
    features: Object.entries(FEATURES).flatMap(([name, type]) =>
      [textIn(product, name as keyof typeof FEATURES, locale) ?? []]
        .flat()
        .map((shortDescription) => ({ type, shortDescription })),
    ),
    faqs: [],
    categoryLabels: [],
    media: await mediaOfProduct(tx, product.id),
    locations: await locationsOf(tx, keyOf(product), locale),
    commentary: product.guides.flatMap(({ type, languages }) =>
      languages.map((language) => ({ format: COMMENTARY[type] ?? 'IN_PERSON', language })),
    ),
    durationMinutesFrom: durations.length > 0 ? Math.min(...durations) : 0,
    durationMinutesTo: durations.length > 1 ? Math.max(...durations) : null,
  };
}
