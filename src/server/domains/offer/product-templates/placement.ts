import { and, desc, eq, inArray, like } from 'drizzle-orm';
import slugify from 'slugify';
import { newPlaceInput } from '../../../../shared/catalogue/places/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import type { TemplateInput } from '../../../../shared/offer/product-templates/schemas';
import { TEMPLATES } from '../../../../shared/offer/product-templates/templates';
import { fold } from '../../../../shared/text';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import { invalidAt } from '../../../platform/refusal';
import { categories } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { placeCategories } from '../../../schema/dictionaries';
import { places, usableBy } from '../../../schema/places';
import { products } from '../../../schema/products';
import { createPlace } from '../../catalogue/places/edit-place';

/** The product's code, category and place, which a template works out from names. */

const LONGEST_STEM = 24;

const cannotMakePlace = fixedMessage('unknown_place', {
  en: 'There is no place of this name. Add it under Places first.',
  tr: 'Bu adda bir mekân yok. Önce Mekânlar sayfasından ekleyin.',
});

/** The name in capitals, with a number if another product has that code. */
export async function freeCode(
  { db }: Transaction,
  organizationId: string,
  { name, template }: TemplateInput,
): Promise<string> {
  const words = slugify(name, { strict: true }).toUpperCase();
  const stem = words.slice(0, LONGEST_STEM).replace(/-$/, '') || template;
  // Two requests at one moment must not both find a code free, or a place missing.
  await lockName(db, `template ${organizationId}`);
  const rows = await db
    .select({ code: products.code })
    .from(products)
    .where(and(eq(products.organizationId, organizationId), like(products.code, `${stem}%`)));
  const taken = new Set(rows.map(({ code }) => code));
  let code = stem;
  for (let number = 2; taken.has(code); number++) code = `${stem}-${number}`;
  return code;
}

export async function categoryOf({ db }: Transaction, input: TemplateInput): Promise<string> {
  if (input.categoryId) return input.categoryId;
  const [own] = await db
    .select({ id: categories.id })
    .from(categories)
    .where(eq(categories.code, TEMPLATES[input.template].category));
  if (!own) throw invalidAt('categoryId', pleaseSelect);
  return own.id;
}

/** The destination's place of that name, or else a new one of the organization's own. */
export async function placeOf(
  tx: Transaction,
  organizationId: string,
  { template, destinationId, place: name }: TemplateInput,
): Promise<string> {
  const locale = localeOf(tx.language);
  const known = await tx.db
    .select({ id: places.id, name: translated(places, 'name', locale) })
    .from(places)
    .where(
      and(
        eq(places.destinationId, destinationId),
        eq(places.status, 'ACTIVE'),
        usableBy(organizationId),
      ),
    )
    .orderBy(places.organizationId, places.id);
  const wanted = fold(name);
  const same = known.find((each) => fold(each.name) === wanted);
  if (same) return same.id;

  const { placeCategory } = TEMPLATES[template];
  const [category] = await tx.db
    .select({ id: placeCategories.id })
    .from(placeCategories)
    .where(
      and(
        inArray(placeCategories.code, [placeCategory, 'MEETING_POINT']),
        eq(placeCategories.status, 'ACTIVE'),
      ),
    )
    .orderBy(desc(eq(placeCategories.code, placeCategory)));
  if (!category) throw invalidAt('place', cannotMakePlace);
  return createPlace(
    tx,
    newPlaceInput.parse({
      organizationId,
      destinationId,
      categoryId: category.id,
      contentLanguage: locale,
      content: { [locale]: { name } },
    }),
  );
}
