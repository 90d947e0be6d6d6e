import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { imageUrl } from '../../../../shared/catalogue/media/schemas';
import { textIn } from '../../../../shared/content/fields';
import { textWithLinks } from '../../../../shared/content/words';
import { formatDuration } from '../../../../shared/format';
import { type Language, localeOf, LOCALES } from '../../../../shared/language';
import type { ListingContent } from '../../../../shared/offer/listings/content-schemas';
import type { RevisedPlace, Revision } from '../../../../shared/offer/listings/revision';
import { productContent } from '../../../../shared/offer/products/content';
import { languageName } from '../../../../shared/offer/products/guides';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { categories, categoryName } from '../../../schema/categories';
import { destinations } from '../../../schema/destinations';
import { places } from '../../../schema/places';
import { packages } from '../../../schema/products';

/** Words a revision field by field. Whatever a traveller could notice must show in some field. */

const WORDS = {
  LIVE_GUIDE: { en: 'Live guide', tr: 'Tur rehberi' },
  HOST: { en: 'Host or greeter', tr: 'Ev sahibi veya karşılayıcı' },
  INSTRUCTOR: { en: 'Instructor', tr: 'Eğitmen' },
  DRIVER: { en: 'Driver', tr: 'Sürücü' },
  AUDIO_GUIDE: { en: 'Audio guide', tr: 'Sesli rehber' },
  WRITTEN_GUIDE: { en: 'Written guide', tr: 'Yazılı rehber' },
  ADD_ON: { en: 'add-on', tr: 'ilave paket' },
  EXTRA_SERVICE: { en: 'extra service', tr: 'ek hizmet' },
  INCLUDED: { en: 'admission included', tr: 'giriş dahil' },
  NOT_INCLUDED: { en: 'admission not included', tr: 'giriş dahil değil' },
  passBy: { en: 'passed by', tr: 'önünden geçilir' },
  optional: { en: 'optional', tr: 'isteğe bağlı' },
  icon: { en: 'icon', tr: 'simge' },
} satisfies Record<string, Record<Language, string>>;

function among(column: PgColumn, ids: (string | null)[]): SQL {
  return sql`${column} = any (${uuidArray([...new Set(ids)].flatMap((id) => id || []))})`;
}

function line(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function paragraphsOf(html: string): string[] {
  return html
    .split(/<\/(?:p|li|h2|h3|blockquote)>/)
    .map(textWithLinks)
    .filter(Boolean);
}

function textsOf({ content }: Revision): [string, string[]][] {
  return LOCALES.flatMap((locale) =>
    productContent.flatMap(({ name, kind }): [string, string[]][] => {
      const value = content[locale]?.[name];
      if (!value) return [];
      const lines = kind === 'richText' ? paragraphsOf(value as string) : [value].flat();
      return [[`content.${locale}.${name}`, lines]];
    }),
  );
}

/** The packages of these revisions that can be sold, in the order in which travellers see them. */
export async function publishedPackageIds(tx: Transaction, all: Revision[]): Promise<string[]> {
  const ids = all.flatMap((each) => Object.keys(each.packages));
  const rows = await tx.db
    .select({ id: packages.id })
    .from(packages)
    .where(and(among(packages.id, ids), eq(packages.status, 'PUBLISHED')))
    .orderBy(packages.ordinal, packages.id);
  return rows.map(({ id }) => id);
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string | null, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** Gives a function that words any of these revisions. */
export async function readerOf(
  tx: Transaction,
  all: Revision[],
): Promise<(revision: Revision) => ListingContent['fields']> {
  const { db, language } = tx;
  const categoryIds = all.map(({ categoryId }) => categoryId);
  const destinationIds = all.map(({ destinationId }) => destinationId);
  const placeIds = all.flatMap(({ stops, meetingPlaceIds }) =>
    stops.map(({ placeId }) => placeId).concat(meetingPlaceIds),
  );
  const [knownCategories, knownDestinations, knownPlaces, packageIds] = await Promise.all([
    db
      .select({ id: categories.id, name: categoryName(language) })
      .from(categories)
      .where(among(categories.id, categoryIds))
      .then(byId),
    db
      .select({ id: destinations.id, name: destinations.name })
      .from(destinations)
      .where(among(destinations.id, destinationIds))
      .then(byId),
    db.select().from(places).where(among(places.id, placeIds)).then(byId),
    publishedPackageIds(tx, all),
  ]);
  const word = (key: keyof typeof WORDS): string => WORDS[key][language];
  const lasting = (minutes: number | null): string | null =>
    minutes ? formatDuration(minutes, language) : null;

  return (revision) => {
    const placeOf = (id: string): RevisedPlace | undefined =>
      revision.places[id] ?? knownPlaces.get(id);
    const nameOf = (place?: RevisedPlace): string =>
      (place && textIn(place, 'name', localeOf(language))) ?? '—';
    const { images } = revision;
    return {
      name: [revision.name],
      contentLanguage: [languageName(revision.contentLanguage.toLowerCase(), language)],
      ...Object.fromEntries(textsOf(revision)),
      category: [knownCategories.get(revision.categoryId)?.name ?? []].flat(),
      destination: [knownDestinations.get(revision.destinationId)?.name ?? []].flat(),
      packages: packageIds.flatMap((id) => {
        const each = revision.packages[id];
        if (!each) return [];
        const kind = each.type !== 'PRIMARY' && word(each.type);
        const names = Object.entries(each.content ?? {}).map(
          ([locale, { name }]) => `${locale}: ${name}`,
        );
        return line(each.name, kind, lasting(each.durationMinutes), ...names);
      }),
      guides: revision.guides.map(
        ({ type, languages }) =>
          `${word(type)}: ${languages.map((code) => languageName(code, language)).join(', ')}`,
      ),
      stops: revision.stops.map(({ placeId, durationMinutes, admission, passBy, optional }) =>
        line(
          nameOf(placeOf(placeId)),
          lasting(durationMinutes),
          admission !== 'FREE' && word(admission),
          passBy && word('passBy'),
          optional && word('optional'),
        ),
      ),
      points: revision.meetingPlaceIds
        .map(placeOf)
        .map((place) => line(nameOf(place), place?.address)),
      places: Object.values(revision.places)
        .filter(({ content }) => Object.keys(content).length > 1)
        .map(({ content }) =>
          line(...Object.entries(content).map(([locale, { name }]) => `${locale}: ${name}`)),
        ),
      images: images.map(({ fileId }) => imageUrl(fileId, 'thumbnail')),
      captions: images.flatMap(({ alt, isIcon }, index) =>
        alt || isIcon ? `${index + 1}. ${line(alt, isIcon && word('icon'))}` : [],
      ),
      videos: revision.videos,
    };
  };
}
