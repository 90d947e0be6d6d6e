import type { LocaleTexts } from '../../shared/content/fields';
import type { landingFields } from '../../shared/content/landing';
import {
  newDestinationInput,
  type NewDestinationInput,
} from '../../shared/catalogue/destinations/schemas';
import { inEachLocale } from '../../shared/language';
import { newEventInput } from '../../shared/offer/events/schemas';
import { newFeaturedInput } from '../../shared/catalogue/featured-categories/schemas';
import { newPlaceInput } from '../../shared/catalogue/places/schemas';
import { createCategory } from '../domains/catalogue/categories/edit-category';
import { createDestination } from '../domains/catalogue/destinations/edit-destination';
import { destinationMachine } from '../domains/catalogue/destinations/machine';
import { destinationMedia } from '../domains/catalogue/destinations/media';
import { createEntry } from '../domains/catalogue/dictionaries/edit-entry';
import { tagList } from '../domains/catalogue/dictionaries/name-lists';
import { nameContent } from '../domains/catalogue/dictionaries/name-content';
import { createEvent, eventMachine, eventMedia } from '../domains/offer/events/edit-event';
import {
  createFeatured,
  updateFeatured,
} from '../domains/catalogue/featured-categories/edit-featured';
import { createPlace } from '../domains/catalogue/places/edit-place';
import type { Context, Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import { categories } from '../schema/categories';
import { destinations } from '../schema/destinations';
import { placeCategories } from '../schema/dictionaries';
import {
  DESTINATIONS,
  EVENTS,
  FEATURED,
  PLACES,
  SUBCATEGORIES,
  TAGS,
  type DemoDestination,
} from './catalogue-data';
import { DESTINATION_TEXTS, FEATURED_TEXTS } from './landing-texts';
import type { Cast } from './organizations';
import { addPictures } from './pictures';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

/** The ids of shared records, by their code or by the demo's key for them. */
export interface Catalogue {
  category: (key: string) => string;
  destination: (key: string) => string;
  place: (key: string) => string;
  tag: (key: string) => string;
}

function lookUp(ids: Map<string | null, string>): (key: string) => string {
  return (key) => found([ids.get(key)].filter((id) => id !== undefined));
}

async function byCode(
  tx: Transaction,
  table: typeof categories | typeof placeCategories | typeof destinations,
): Promise<Map<string | null, string>> {
  const rows = await tx.db.select({ code: table.code, id: table.id }).from(table);
  return new Map(rows.map(({ code, id }) => [code, id]));
}

function landing(title: string, summary: string): LocaleTexts<typeof landingFields> {
  return {
    title,
    summary,
    metaTitle: title,
    metaDescription: summary,
    fullDescription: `<p>${summary}</p>`,
  };
}

function destinationFields(
  code: string,
  demo: DemoDestination,
  catalogue: Catalogue,
): NewDestinationInput {
  const {
    name,
    type = 'CITY',
    timeZone = 'Europe/Istanbul',
    parent,
    at: [latitude, longitude],
  } = demo;
  const texts = DESTINATION_TEXTS[code];
  return newDestinationInput.parse({
    ...{ name, code, type, timeZone, position: { latitude, longitude } },
    parentId: parent && catalogue.destination(parent),
    categoryIds: demo.categories?.map(catalogue.category),
    content: texts && inEachLocale((locale) => landing(...texts[locale])),
  });
}

export async function seedCatalogue(stage: Stage, cast: Cast): Promise<Catalogue> {
  const admin = stage.as(cast.admin, stage.at(-72));
  const supplier = stage.as(cast.supplier, stage.at(-71));
  const ids = await admin.transaction(async (tx) => ({
    categories: await byCode(tx, categories),
    placeCategories: await byCode(tx, placeCategories),
    destinations: await byCode(tx, destinations),
    places: new Map<string | null, string>(),
    tags: new Map<string | null, string>(),
  }));
  const catalogue = {
    category: lookUp(ids.categories),
    destination: lookUp(ids.destinations),
    place: lookUp(ids.places),
    tag: lookUp(ids.tags),
  };

  await admin.transaction(async (tx) => {
    for (const [key, { parent, names }] of Object.entries(SUBCATEGORIES)) {
      ids.categories.set(
        key,
        await createCategory(tx, {
          ...nameContent(names),
          parentId: catalogue.category(parent),
          ordinal: 1,
        }),
      );
    }
    for (const [key, names] of Object.entries(TAGS))
      ids.tags.set(key, await createEntry(tx, tagList, nameContent(names)));
  });

  for (const [code, demo] of Object.entries(DESTINATIONS)) {
    await admin.transaction(async (tx) => {
      ids.destinations.set(
        code,
        await createDestination(tx, destinationFields(code, demo, catalogue)),
      );
      for (const action of ['submit', 'publish'] as const)
        await runAction(tx, destinationMachine, catalogue.destination(code), action);
    });
    await addPictures(admin, destinationMedia, catalogue.destination(code), demo.scenes ?? []);
  }

  for (const [
    key,
    {
      names,
      category,
      destination,
      at: [latitude, longitude],
      isPrivate,
      address,
    },
  ] of Object.entries(PLACES)) {
    const input = newPlaceInput.parse({
      ...nameContent(names),
      categoryId: lookUp(ids.placeCategories)(category),
      destinationId: catalogue.destination(destination),
      position: { latitude, longitude },
      address,
    });
    ids.places.set(
      key,
      await (isPrivate ? supplier : admin).transaction((tx) => createPlace(tx, input)),
    );
  }

  await seedFeatured(admin, catalogue);
  await stage.as(cast.supplier, stage.at(-2, '11:40')).transaction(async (tx) => {
    const proposal = destinationFields(
      'AVANOS',
      { name: 'Avanos', parent: 'TR-50', at: [38.715, 34.8467] },
      catalogue,
    );
    await runAction(tx, destinationMachine, await createDestination(tx, proposal), 'submit');
  });
  return catalogue;
}

/** The last one's English is edited afterwards, which marks its translations as outdated. */
function seedFeatured(admin: Context, catalogue: Catalogue): Promise<void> {
  const texts = ([name = '', summary = '']: string[]): object => ({
    name,
    ...landing(name, summary),
  });
  return admin.transaction(async (tx) => {
    for (const demo of FEATURED) {
      const input = newFeaturedInput.parse({
        destinationId: catalogue.destination(demo.destination),
        categoryId: catalogue.category(demo.category),
        content: inEachLocale((locale) => texts(FEATURED_TEXTS[demo.category][locale])),
      });
      const id = await createFeatured(tx, input);
      if (demo !== FEATURED.at(-1)) continue;
      const EN = {
        ...input.content.EN,
        summary: 'Walk the marble streets with a guide, before the crowds arrive.',
      };
      await updateFeatured(tx, id, { ...input, content: { ...input.content, EN }, version: 1 });
    }
  });
}

export async function seedEvents(
  stage: Stage,
  cast: Cast,
  catalogue: Catalogue,
  tours: TourOnSale[],
): Promise<void> {
  const admin = stage.as(cast.admin, stage.at(-8));
  for (const { names, venue, days, times, products: codes, scene, isDraft } of EVENTS) {
    const input = newEventInput.parse({
      ...nameContent(names),
      organizer: 'Demo Festivals',
      venueId: catalogue.place(venue),
      ...{
        startDate: stage.day(days[0]),
        startTime: times[0],
        endDate: stage.day(days[1]),
        endTime: times[1],
      },
      productIds: tours
        .filter(({ code }) => codes.includes(code))
        .map(({ productId }) => productId),
    });
    const id = await admin.transaction((tx) => createEvent(tx, input));
    await addPictures(admin, eventMedia, id, [scene]);
    if (!isDraft) await admin.transaction((tx) => runAction(tx, eventMachine, id, 'publish'));
  }
}
