import { isDeepStrictEqual } from 'node:util';
import { and, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { organizationIdOf } from '../actor';
import type { Transaction } from '../context';
import { rowsOf } from '../db/rows';
import { type Identifier, mayMention, mentionedIn, withoutMentions } from './mentions';

/** Takes a person out of what was typed on records that are not theirs. The rest of each text stays. */

/** A table's columns of typed text. The feature that owns the table declares them. Its SQL calls the row `stored`. */
export interface TypedTexts {
  table: PgTable;
  /** Each holds text, or JSON with text under the key `text`. */
  columns: string[];
  /** The column with the reservation that a row belongs to. */
  reservation?: string;
  /** Who else a row is about. A name or number that is also theirs stays. */
  about?: SQL;
  where?: SQL;
  /** For a manager: leaves out what the platform wrote on its own behalf. */
  isOrganizations?: SQL;
  /** The version is raised, so that a form that is open cannot save the old text back. */
  hasVersion?: boolean;
}

function erasedFrom(value: unknown, identifiers: Identifier[]): unknown {
  if (typeof value === 'string') return withoutMentions(value, identifiers);
  if (Array.isArray(value)) return value.map((each) => erasedFrom(each, identifiers));
  return value && typeof value === 'object' && 'text' in value
    ? { ...value, text: erasedFrom(value.text, identifiers) }
    : value;
}

/**
 * Returns the ids of the reservations whose rows were changed. `travellersOf` gives the names and
 * numbers on a reservation, which stay in its texts even if the erased person shares them.
 */
export async function eraseMentions(
  tx: Transaction,
  texts: TypedTexts,
  identifiers: Identifier[],
  travellersOf: (reservationId: SQL) => SQL,
): Promise<string[]> {
  const organizationId = organizationIdOf(tx);
  const { table } = texts;
  const columns = sql.raw(texts.columns.join());
  const reservationId = texts.reservation
    ? sql`stored.${sql.identifier(texts.reservation)}`
    : sql`null::uuid`;
  const where = and(
    organizationId
      ? and(sql`organization_id = ${organizationId}`, texts.isOrganizations)
      : undefined,
    texts.where,
    mayMention(sql`concat_ws(' ', ${columns})`, identifiers),
  );
  const rows = await rowsOf<{
    id: string;
    reservationId: string | null;
    about: string;
    values: Record<string, unknown>;
  }>(
    tx.db,
    sql`select id::text, ${reservationId} as "reservationId",
        concat_ws(' ; ', ${travellersOf(reservationId)}, ${texts.about ?? sql`null`}) as about,
        (select to_jsonb(typed) from (select ${columns}) typed) as values
      from ${table} stored where ${where} order by stored.id for no key update of stored`,
  );

  const changed: string[] = [];
  for (const row of rows) {
    const shared = mentionedIn(row.about, identifiers);
    const theirsAlone = identifiers.filter((each) => !shared.includes(each));
    const values = Object.fromEntries(
      Object.entries(row.values).map(([name, value]) => [name, erasedFrom(value, theirsAlone)]),
    );
    if (isDeepStrictEqual(values, row.values)) continue;
    await tx.db.execute(sql`update ${table}
      set (${columns}) = (select ${columns} from jsonb_populate_record(null::${table}, ${JSON.stringify(values)}::text::jsonb))
        ${sql.raw(texts.hasVersion ? ', version = version + 1' : '')}
      where id = ${row.id}`);
    if (row.reservationId) changed.push(row.reservationId);
  }
  return changed;
}
