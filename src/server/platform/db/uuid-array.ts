import { sql, type SQL } from 'drizzle-orm';

/** Ids as one parameter, so that a statement's text is the same for any number of them. */
export function uuidArray(ids: readonly string[]): SQL {
  return sql`${`{${ids.join()}}`}::uuid[]`;
}
