import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { organizationIdOf, owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { rowsOf } from '../../platform/db/rows';
import { idempotencyKeys } from '../../schema/platform';
import { savedViews } from '../../schema/saved-views';
import { type Identifier, mayMention, mentionedIn, withoutMentions } from './mentions';

/** Takes a person out of what was typed on records that are not theirs. The rest of each text stays. */

interface TypedTexts {
  table: string;
  /** Each holds text, or JSON with text under the key `text`. */
  columns: string[];
  /** The column with the reservation that a row belongs to. */
  reservation?: string;
  /** Who else a row is about. A name or number that is also theirs stays. */
  about?: SQL;
  where?: SQL;
  /** For a manager: leaves out what the platform wrote on its own behalf. */
  isOrganizations?: SQL;
  /** An open form then cannot save the old text back. */
  hasVersion?: boolean;
}

const TYPED_TEXTS: TypedTexts[] = [
  {
    table: 'history',
    columns: ['reason'],
    reservation: 'root_id',
    about: sql`stored.subject_name`,
    where: sql`reason is not null`,
    isOrganizations: sql`(subject in ('Reservation', 'Contact')
      or actor_id in (select id from users where users.organization_id = stored.organization_id))`,
  },
  {
    table: 'reservations',
    columns: ['note', 'hotel', 'flight', 'status_reason', 'override_reason', 'partner_reference'],
    reservation: 'id',
    hasVersion: true,
  },
  { table: 'reservation_notes', columns: ['text'], reservation: 'reservation_id' },
  { table: 'payments', columns: ['reference'], reservation: 'reservation_id' },
  { table: 'card_transactions', columns: ['reference'], reservation: 'reservation_id' },
  { table: 'departure_cancellations', columns: ['message'] },
  { table: 'messages', columns: ['data'], isOrganizations: sql`side = 'ORGANIZATION'` },
  {
    table: 'contacts',
    columns: ['message', 'answers'],
    about: sql`concat_ws(' ; ', name, phone_number)`,
    where: sql`is_contact_us`,
  },
  { table: 'partner_requests', columns: ['body', 'error'], where: sql`path like '%bookings%'` },
];

/** A message repeats its reservation's reason or an enquiry's text, so only those need reading. */
function messagesRepeating(reservationIds: string[]): TypedTexts {
  return {
    table: 'outbox',
    columns: ['subject', 'body', 'body_once_sent'],
    reservation: 'reservation_id',
    about: sql`(select string_agg(concat_ws(' ; ', name, phone_number), ' ; ') from contacts where email = recipient)`,
    where: sql`(kind = 'enquiry_answer' or reservation_id = any (${`{${reservationIds.join()}}`}::uuid[]))`,
  };
}

function travellersOf(reservationId: SQL): SQL {
  return sql`(select concat_ws(' ; ', contact_name, contact_phone, partner_contact ->> 'phoneNumber',
      (select string_agg(concat_ws(' ; ', name, passport), ' ; ') from guests where guests.reservation_id = theirs.id))
    from reservations theirs where theirs.id = ${reservationId})`;
}

function erasedFrom(value: unknown, identifiers: Identifier[]): unknown {
  if (typeof value === 'string') return withoutMentions(value, identifiers);
  if (Array.isArray(value)) return value.map((each) => erasedFrom(each, identifiers));
  return value && typeof value === 'object' && 'text' in value
    ? { ...value, text: erasedFrom(value.text, identifiers) }
    : value;
}

/** Gives the reservations whose rows it changed. */
async function eraseIn(
  tx: Transaction,
  texts: TypedTexts,
  identifiers: Identifier[],
): Promise<string[]> {
  const organizationId = organizationIdOf(tx);
  const table = sql.identifier(texts.table);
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

/** A view that searches for the person, or is named after them, has no use without them. */
async function deleteSavedViews(tx: Transaction, identifiers: Identifier[]): Promise<void> {
  const views = await tx.db.select().from(savedViews).where(owned(tx, savedViews.organizationId));
  const ids = views
    .filter(({ name, query }) => {
      const text = [name, ...new URLSearchParams(query).values()].join(' ; ');
      return mentionedIn(text, identifiers).length > 0;
    })
    .map(({ id }) => id);
  await tx.db.delete(savedViews).where(inArray(savedViews.id, ids));
}

/** A client chooses its own keys, and may build them from an address. */
async function deleteIdempotencyKeys(tx: Transaction, identifiers: Identifier[]): Promise<void> {
  const isOwned = owned(tx, idempotencyKeys.organizationId);
  const keys = await tx.db
    .selectDistinct({ key: idempotencyKeys.key })
    .from(idempotencyKeys)
    .where(and(isOwned, mayMention(idempotencyKeys.key, identifiers)));
  const isBuiltFromThem = (key: string): boolean =>
    mentionedIn(key, identifiers).length > 0 ||
    identifiers.some(({ kind, hint }) => kind === 'email' && key.toLowerCase().includes(hint));
  for (const { key } of keys.filter((each) => isBuiltFromThem(each.key)))
    await tx.db.delete(idempotencyKeys).where(and(isOwned, eq(idempotencyKeys.key, key)));
}

export async function eraseFromOtherRecords(
  tx: Transaction,
  identifiers: Identifier[],
): Promise<void> {
  const reservationIds: string[] = [];
  for (const texts of TYPED_TEXTS) reservationIds.push(...(await eraseIn(tx, texts, identifiers)));
  await eraseIn(tx, messagesRepeating(reservationIds), identifiers);
  await deleteSavedViews(tx, identifiers);
  await deleteIdempotencyKeys(tx, identifiers);
}
