import type { Facts, Shown } from './baseline';

/** Another record that a reply mentions is shown by its name. */
function nameIn(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(nameIn);
  return value instanceof Object && 'id' in value && 'name' in value ? value.name : value;
}

/** Each text of translated content is a fact of its own, named as in the history. */
function textsIn(content: unknown): [string, unknown][] {
  return Object.entries(content as Record<string, Facts>).flatMap(([locale, texts]) =>
    Object.entries(texts).map(([name, text]): [string, unknown] => [
      `content.${locale}.${name}`,
      text,
    ]),
  );
}

/** The named fields of a record, as the API gives it. */
export function shownOf<Item extends { id: string; version: number }>(
  record: Item,
  fields: readonly (keyof Item & string)[],
): Shown {
  const facts = fields.flatMap((field): [string, unknown][] =>
    field === 'content' ? textsIn(record[field]) : [[field, nameIn(record[field])]],
  );
  return { id: record.id, version: record.version, facts: Object.fromEntries(facts) };
}
