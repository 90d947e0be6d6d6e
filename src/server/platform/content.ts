import { sql, type SQL } from 'drizzle-orm';
import type { ContentFields, Outdated, Translated } from '../../shared/content/fields';
import { outdatedAfter } from '../../shared/content/outdated';
import {
  missingPaths,
  withoutBlanks,
  type ContentInput,
  type TRANSLATION_FILTERS,
} from '../../shared/content/schemas';
import { isRequired } from '../../shared/field-messages';
import { LOCALES, type Locale } from '../../shared/language';
import type { TranslatedTable } from '../schema/content';
import type { Snapshot } from './history';
import { invalid } from './refusal';
import { sanitizeRichText } from './rich-text';
import { yieldingToRequests } from './yield-to-requests';

type Stored<Fields extends ContentFields = ContentFields> = Translated<Fields> & {
  outdated: Outdated;
};

/**
 * Gives the three content columns to store for an input, with rich text sanitized and outdated
 * translations marked. `before` is the locked row, if this is an edit. All content must be stored
 * through this function.
 */
export async function contentToStore<Fields extends ContentFields>(
  fields: Fields,
  input: NoInfer<ContentInput<Fields>>,
  before?: NoInfer<Stored<Fields>>,
): Promise<Stored<Fields>> {
  const yieldIfDue = yieldingToRequests();
  const { contentLanguage, stillRight } = input;
  const sanitized = structuredClone((input as ContentInput).content);
  for (const texts of Object.values(sanitized)) {
    for (const { name, kind } of fields) {
      const value = texts[name];
      if (kind === 'richText' && typeof value === 'string') texts[name] = sanitizeRichText(value);
    }
    await yieldIfDue();
  }

  const after = { contentLanguage, content: withoutBlanks(fields, sanitized) };
  const missing = missingPaths(fields, after);
  if (missing.length > 0) {
    throw invalid(missing.map((path) => ({ path: path.join('.'), message: isRequired })));
  }
  const outdated = before ? outdatedAfter(fields, before, { ...after, stillRight }) : {};
  return { ...after, outdated };
}

/**
 * Spread the result into a history snapshot. Each text becomes its own field, such as
 * `content.DE.title`.
 */
export function contentSnapshot({ contentLanguage, content, outdated }: Stored): Snapshot {
  const texts = LOCALES.flatMap((locale) =>
    Object.entries(content[locale] ?? {}).map(([name, value]): [string, unknown] => [
      `content.${locale}.${name}`,
      value,
    ]),
  );
  const marked = LOCALES.filter((locale) => outdated[locale]);
  return {
    contentLanguage,
    ...Object.fromEntries(texts),
    outdated: marked.length > 0 ? marked : null,
  };
}

/**
 * Spread the result into a select whose reply has `translationStateFields`. For a `contentReply`,
 * also select `content`.
 */
export function translationState(table: TranslatedTable): {
  contentLanguage: SQL<Locale>;
  locales: SQL<Locale[]>;
  outdated: SQL<Outdated>;
} {
  return {
    contentLanguage: sql`${table.contentLanguage}`,
    locales: sql`to_jsonb(array(select jsonb_object_keys(${table.content})))`,
    outdated: sql`${table.outdated}`,
  };
}

/** The condition for a list's `translationFilter`. */
export function needingTranslation(
  table: TranslatedTable,
  need: (typeof TRANSLATION_FILTERS)[number] | undefined,
): SQL | undefined {
  if (!need) return undefined;
  return need === 'OUTDATED'
    ? sql`${table.outdated} <> '{}'`
    : sql`not ${table.content} ?& ${`{${LOCALES.join()}}`}::text[]`;
}
