import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { isRequired } from '../../../shared/field-messages';
import { type Language, type Locale, localeOf, LOCALES } from '../../../shared/language';
import { defineMessage } from '../../../shared/message';
import { fold } from '../../../shared/text';
import { organizationIdOf, owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { matching } from '../../platform/lists';
import { invalidAt, Refusal } from '../../platform/refusal';
import { banks } from '../../schema/cards';
import { categories } from '../../schema/categories';
import { destinations } from '../../schema/destinations';
import { placeCategories, tags } from '../../schema/dictionaries';
import { organizations } from '../../schema/organizations';
import { partners } from '../../schema/partners';
import { type ProductRow, products } from '../../schema/products';
import { websites } from '../../schema/websites';

/** Finds the records that a cell names, by code or by name in any language. */

const notKnown = defineMessage<{ text: string }>('not_found', {
  en: ({ text }) => `“${text}” is not known`,
  tr: ({ text }) => `“${text}” bulunamadı`,
});
const namesSeveral = defineMessage<{ text: string }>('names_several', {
  en: ({ text }) => `Several are called “${text}”. Give its code, or write it as Parent > Name`,
  tr: ({ text }) =>
    `“${text}” adında birden fazla kayıt var. Kodunu verin veya Üst kayıt > Ad biçiminde yazın`,
});

/** The fields of a row's key that name another record. */
export const NAMING_FIELDS = [
  'destination',
  'parent',
  'organization',
  'partner',
  'website',
] as const;

export interface Choice {
  id: string;
  code?: string | null;
  names: string[];
  parentId?: string | null;
}

/**
 * A match by code wins over a match by name. Among several matches, the one that the record already
 * refers to wins.
 */
export function choose<Option extends Choice>(
  options: Option[],
  path: string,
  text: string,
  current?: string | null,
): Option {
  const isCalled = (option: Choice | undefined, name: string): boolean =>
    option?.names.some((each) => fold(each) === fold(name.trim())) ?? false;
  const [above, own] = text.split(/[>›]/);
  const coded = options.filter(
    ({ id, code }) => id === text || (code && fold(code) === fold(text)),
  );
  const called = (): Option[] =>
    options.filter(
      (option) =>
        isCalled(option, text) ||
        (above &&
          own &&
          isCalled(option, own) &&
          isCalled(
            options.find(({ id }) => id === option.parentId),
            above,
          )),
    );
  const matches = coded.length > 0 ? coded : called();
  const match = matches.length === 1 ? matches[0] : matches.find(({ id }) => id === current);
  if (!match) throw invalidAt(path, (matches.length > 0 ? namesSeveral : notKnown)({ text }));
  return match;
}

/** Türkiye's provinces are known by their plate codes too. */
export function withPlateCode(text: string): string {
  return /^\d\d?$/.test(text) && Number(text) >= 1 && Number(text) <= 81
    ? `TR-${text.padStart(2, '0')}`
    : text;
}

/** The name in the user's language comes first, because an export writes the first name. */
function namesIn(
  { content }: { content: Partial<Record<Locale, { name?: string }>> },
  language: Language,
): string[] {
  return [localeOf(language), 'EN' as const, ...LOCALES].flatMap(
    (locale) => content[locale]?.name ?? [],
  );
}

const LISTS = {
  organization: async (tx: Transaction) =>
    (await tx.db.select().from(organizations).where(owned(tx, organizations.id))).map(
      ({ id, name }) => ({ id, names: [name] }),
    ),
  partner: async ({ db }: Transaction) =>
    (await db.select().from(partners)).map((row) => ({ ...row, names: [row.name] })),
  bank: async ({ db }: Transaction) =>
    (await db.select().from(banks)).map((row) => ({
      ...row,
      names: [row.name, row.code.replace(/^0+/, '')],
    })),
  website: async (tx: Transaction) =>
    (await tx.db.select().from(websites).where(owned(tx, websites.organizationId))).map(
      ({ id, slug, name }) => ({ id, code: slug, names: [name] }),
    ),
  category: async ({ db, language }: Transaction) =>
    (await db.select().from(categories)).map((row) => ({ ...row, names: namesIn(row, language) })),
  placeCategory: async ({ db, language }: Transaction) =>
    (await db.select().from(placeCategories)).map((row) => ({
      ...row,
      names: namesIn(row, language),
    })),
  tag: async ({ db, language }: Transaction) =>
    (await db.select().from(tags)).map((row) => ({ ...row, names: namesIn(row, language) })),
} satisfies Record<string, (tx: Transaction) => Promise<Choice[]>>;

const loaded = new WeakMap<Transaction, Map<string, Choice[]>>();

/** No import changes these lists, so a transaction reads each once. */
export async function optionsOf(tx: Transaction, list: keyof typeof LISTS): Promise<Choice[]> {
  const known = loaded.get(tx) ?? new Map<string, Choice[]>();
  const choices = known.get(list) ?? (await LISTS[list](tx));
  loaded.set(tx, known.set(list, choices));
  return choices;
}

export async function idOf(
  tx: Transaction,
  list: keyof typeof LISTS,
  path: string,
  text: string | undefined,
  current?: string | null,
): Promise<string | undefined> {
  return text && choose(await optionsOf(tx, list), path, text, current).id;
}

export async function destinationIdOf(
  tx: Transaction,
  path: string,
  text: string | undefined,
  current?: string | null,
): Promise<string | undefined> {
  if (!text) return undefined;
  const { id, code, name, parentId, searchText } = destinations;
  const select = (
    where: SQL | undefined,
  ): Promise<{ id: string; code: string; name: string; parentId: string | null }[]> =>
    tx.db.select({ id, code, name, parentId }).from(destinations).where(where);
  const [coded] = (await select(inArray(code, [text.toUpperCase(), withPlateCode(text)]))).sort(
    (a, b) => a.code.length - b.code.length,
  );
  if (coded) return coded.id;
  const rows = await select(or(...text.split(/[>›]/).map((part) => matching(searchText, part))));
  return choose(
    rows.map((row) => ({ ...row, names: [row.name] })),
    path,
    text,
    current,
  ).id;
}

/**
 * Gives the id of the record that a cell names, so that two spellings of it count as one. If the
 * cell names no record, gives the cell's text.
 */
export async function identify(
  tx: Transaction,
  field: (typeof NAMING_FIELDS)[number],
  text: string,
): Promise<string> {
  try {
    const id = await (field === 'destination' || field === 'parent'
      ? destinationIdOf(tx, field, text)
      : idOf(tx, field, field, text));
    return id ?? (field === 'organization' ? organizationIdOf(tx) : null) ?? text;
  } catch (error) {
    if (error instanceof Refusal) return text;
    throw error;
  }
}

/** An admin's rows name their organization. A supplier's rows always belong to that supplier. */
export async function ownerOf(tx: Transaction, text: string | undefined): Promise<string> {
  const id = (await idOf(tx, 'organization', 'organization', text)) ?? organizationIdOf(tx);
  if (!id) throw invalidAt('organization', isRequired);
  return id;
}

const textsOfChoices = new WeakMap<Choice[], Map<string | null, string | null>>();

/** For an export: a text that `choose` would read as this record and no other. */
export async function textFor(
  tx: Transaction,
  list: keyof typeof LISTS,
  id: string | null,
): Promise<string | null> {
  const choices = await optionsOf(tx, list);
  const texts = textsOfChoices.get(choices) ?? new Map<string | null, string | null>();
  textsOfChoices.set(choices, texts);
  if (!texts.has(id)) texts.set(id, textAmong(choices, id));
  return texts.get(id) ?? null;
}

function textAmong(choices: Choice[], id: string | null): string | null {
  const own = choices.find((each) => each.id === id);
  const [name = ''] = own?.names ?? [];
  const isOnly = choices.every(
    (each) =>
      each === own || ![each.code ?? '', ...each.names].some((other) => fold(other) === fold(name)),
  );
  return own ? (isOnly ? name : (own.code ?? own.id)) : null;
}

export async function findProductByCode(
  tx: Transaction,
  organizationId: string,
  code: string,
): Promise<ProductRow | undefined> {
  const [row] = await tx.db
    .select()
    .from(products)
    .where(and(eq(products.organizationId, organizationId), eq(products.code, code.toUpperCase())));
  return row;
}

export function unknown(path: string, text: string): Refusal {
  return invalidAt(path, notKnown({ text }));
}
