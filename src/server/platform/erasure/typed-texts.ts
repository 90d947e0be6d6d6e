import { isDeepStrictEqual } from 'node:util';
import { and, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Mention } from '../../../shared/channels/contacts/schemas';
import { organizationIdOf } from '../actor';
import type { Transaction } from '../context';
import { rowsOf } from '../db/rows';
import { uuidArray } from '../db/uuid-array';
import { type Identifier, mayMention, mentionedIn, type Person, withoutMentions } from './mentions';

/** Finds a person in typed text. Other people's records lose the e-mail address only, and any other mention is reported. */

/** A table's columns of typed text. The feature that owns the table declares them. Its SQL calls the row `stored`. */
export interface TypedTexts {
  table: PgTable;
  /** Each holds text, or JSON with text under the key `text` or `reason`. */
  columns: string[];
  /** The column with the reservation that a row belongs to. */
  reservation?: string;
  /** True for a row that someone else still relies on. It is reported, and never changed. */
  isInUse?: SQL;
  /** The record on which staff find a row, if that is not its reservation. It is a `mentionOf`. */
  record?: SQL;
  where?: SQL;
  /** For a manager: leaves out what the platform wrote on its own behalf. */
  isOrganizations?: SQL;
  /** The version is raised, so that a form that is open cannot save the old text back. */
  hasVersion?: boolean;
}

const TEXT_KEYS = ['text', 'reason'];

function typedEntries(value: unknown): [string, unknown][] {
  const isObject = value !== null && typeof value === 'object';
  return isObject ? Object.entries(value).filter(([key]) => TEXT_KEYS.includes(key)) : [];
}

function erasedFrom(value: unknown, identifiers: Identifier[]): unknown {
  if (typeof value === 'string') return withoutMentions(value, identifiers);
  if (Array.isArray(value)) return value.map((each) => erasedFrom(each, identifiers));
  const erased = typedEntries(value).map(
    ([key, text]) => [key, erasedFrom(text, identifiers)] as const,
  );
  return erased.length > 0 ? { ...(value as object), ...Object.fromEntries(erased) } : value;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return typedEntries(value).flatMap(([, text]) => textsIn(text));
}

export function mentionOf(kind: Mention['kind'], id: SQL, name: SQL, link: SQL): SQL {
  return sql`jsonb_build_object('kind', ${kind}::text, 'id', ${id}, 'name', ${name}, 'link', ${link})`;
}

interface Outcome {
  changedReservationIds: string[];
  left: Mention[];
}

interface TypedRow {
  id: string;
  reservationId: string | null;
  isInUse: boolean;
  isReported: boolean;
  record: Mention | null;
  values: Record<string, unknown>;
}

function rowsToRead(tx: Transaction, texts: TypedTexts, person: Person): Promise<TypedRow[]> {
  const organizationId = organizationIdOf(tx);
  const columns = sql.raw(texts.columns.join());
  const reservationId = texts.reservation
    ? sql`stored.${sql.identifier(texts.reservation)}`
    : sql`null::uuid`;
  const reservation = sql`(select ${mentionOf('RESERVATION', sql`r.id`, sql`r.reference`, sql`'/reservations/' || r.id`)}
    from reservations r where r.id = ${reservationId})`;
  const text = sql`concat_ws(' ', ${columns})`;
  const heldThem = sql`organization_id = any (${uuidArray(person.organizationIds)})`;
  const where = and(
    organizationId
      ? and(sql`organization_id = ${organizationId}`, texts.isOrganizations)
      : undefined,
    texts.where,
    sql`case when ${heldThem} then ${mayMention(text, person.identifiers)} else ${mayMention(text, [person.address])} end`,
  );
  return rowsOf<TypedRow>(
    tx.db,
    sql`select id::text, ${reservationId} as "reservationId",
        ${texts.isInUse ?? sql`false`} as "isInUse", ${heldThem} is true as "isReported",
        coalesce(${reservation}, ${texts.record ?? sql`null`}) as record,
        (select to_jsonb(typed) from (select ${columns}) typed) as values
      from ${texts.table} stored where ${where} order by stored.id for no key update of stored`,
  );
}

/** A row of the person's own reservation loses every mention, and any other row at most their address. */
export async function eraseMentions(
  tx: Transaction,
  texts: TypedTexts,
  person: Person,
): Promise<Outcome> {
  const { table } = texts;
  const columns = sql.raw(texts.columns.join());
  const outcome: Outcome = { changedReservationIds: [], left: [] };
  for (const row of await rowsToRead(tx, texts, person)) {
    const isTheirs = person.reservationIds.some((id) => id === row.reservationId);
    const erasable = isTheirs ? person.identifiers : row.isInUse ? [] : [person.address];
    const values = Object.fromEntries(
      Object.entries(row.values).map(([name, value]) => [name, erasedFrom(value, erasable)]),
    );
    const stillMentions = textsIn(Object.values(values)).some(
      (text) => mentionedIn(text, person.identifiers).length > 0,
    );
    if (stillMentions && row.isReported && row.record) outcome.left.push(row.record);
    if (isDeepStrictEqual(values, row.values)) continue;
    await tx.db.execute(sql`update ${table}
      set (${columns}) = (select ${columns} from jsonb_populate_record(null::${table}, ${JSON.stringify(values)}::text::jsonb))
        ${sql.raw(texts.hasVersion ? ', version = version + 1' : '')}
      where id = ${row.id}`);
    if (row.reservationId) outcome.changedReservationIds.push(row.reservationId);
  }
  return outcome;
}
