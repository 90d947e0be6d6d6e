import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import type { ReservationQuery } from '../../../../shared/booking/reservations/schemas';
import { plainReference } from '../../../../shared/accounting/ledger/references';
import { searchWords } from '../../../../shared/text';
import { isAgentsPerson } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { contains, matching } from '../../../platform/lists';
import { places } from '../../../schema/places';
import { reservationNotes, reservations } from '../../../schema/reservations';

/**
 * Each word of a search may be in a reservation's search text, in its details (hotel, flight, note,
 * ticket number), in the name of its pick-up place, or in a note of its staff. No copy of these is
 * kept, so an edit or an erasure holds at once.
 */

/** The least that a trigram index can look up. */
const INDEXED_LENGTH = 3;

/** Such as `TK-2010` or `A/0042`. */
const CODE_WITH_SIGNS = /^(?=.*\d)[\p{L}\d]+([-./_][\p{L}\d]+)+$/u;

/** The index `reservations_details` has the same expression and condition. An agent reads no note. */
function isInDetails(tx: Transaction, word: string): SQL {
  const { hotel, flight, agentTicketKey, partnerReference } = reservations;
  const note = isAgentsPerson(tx.actor) ? sql`null` : reservations.note;
  const details = sql`${hotel}, ${flight}, ${note}, ${agentTicketKey}, ${partnerReference}`;
  const forms = CODE_WITH_SIGNS.test(word) ? [word, plainReference(word)] : [word];
  const hasForm = or(...forms.map((form) => contains(sql`details_text(${details})`, form)));
  return sql`(coalesce(${details}) is not null and ${hasForm})`;
}

/** A place's search text is its name and then its address, which must not find its guests. */
function namesPlace(word: string): SQL {
  const { searchText, address } = places;
  const name = sql`left(${searchText}, -1 - length(quick_fold(coalesce(${address}, ''))))`;
  return sql`${contains(searchText, word)} and ${contains(name, word)}`;
}

function isInNote(word: string): SQL {
  return contains(sql`quick_fold(${reservationNotes.text})`, word);
}

function hasWord(tx: Transaction, word: string): SQL | undefined {
  const isItsPlace = eq(places.id, reservations.pickUpPlaceId);
  const isItsNote = eq(reservationNotes.reservationId, reservations.id);
  return or(
    contains(reservations.searchText, word),
    isInDetails(tx, word),
    sql`(${reservations.pickUpPlaceId} is not null
      and exists (select from ${places} where ${isItsPlace} and ${namesPlace(word)}))`,
    isAgentsPerson(tx.actor)
      ? undefined
      : sql`exists (select from ${reservationNotes} where ${isItsNote} and ${isInNote(word)})`,
  );
}

/** A word with a digit is likelier to be rare than a longer one without, as in `hotel 2010`. */
function rarityOf(word: string): number {
  return word.length < INDEXED_LENGTH ? 0 : word.length + (/\d/.test(word) ? 4 : 0);
}

/** Together these hold for the rows that have every word, as `hasWord` decides it. Indexes find the rarest word. */
function lookUps(tx: Transaction, words: string[]): SQL[] {
  const [rarest = '', ...others] = words.toSorted((a, b) => rarityOf(b) - rarityOf(a));
  const hasOthers = and(...others.map((word) => hasWord(tx, word)));
  return [
    contains(reservations.searchText, rarest),
    isInDetails(tx, rarest),
    sql`${reservations.pickUpPlaceId} in (select ${places.id} from ${places} where ${namesPlace(rarest)})`,
    sql`${reservations.id} in (select ${reservationNotes.reservationId} from ${reservationNotes} where ${isInNote(rarest)})`,
  ].map((way) => and(way, hasOthers) ?? way);
}

/** The words to look for. A number in groups is looked for both bare and as it was typed. */
function readingsOf(q: string): string[][] {
  const digits = /^[\d\s()+.-]{7,}$/.test(q) && q.replace(/\D/g, '').replace(/^0+/, '');
  if (!digits) return [searchWords(q)];
  return q.includes(digits) ? [[digits]] : [[digits], [q]];
}

/** The search as conditions that each have an index, of which a match meets at least one. Nothing where indexes would not help. */
export function indexedSearches(tx: Transaction, query: ReservationQuery): SQL[] | undefined {
  // These filters leave few enough rows to read them all.
  if (!query.q || (query.organizationId ?? query.productId ?? query.agentId)) return undefined;
  // Under row-level security, PostgreSQL uses no trigram index.
  if (tx.actor.scope.kind !== 'unrestricted') return undefined;
  const readings = readingsOf(query.q);
  return readings.every((words) => words.some(({ length }) => length >= INDEXED_LENGTH))
    ? readings.flatMap((words) => lookUps(tx, words))
    : undefined;
}

export function searched(tx: Transaction, query: ReservationQuery): SQL | undefined {
  const { q = '' } = query;
  // The stored totals of the admins' list count the letters of the search text alone.
  if (searchWords(q).join('').length < INDEXED_LENGTH) return matching(reservations.searchText, q);

  const found = indexedSearches(tx, query)?.map(
    (way) => sql`select ${reservations.id} from ${reservations} where ${way}`,
  );
  return found
    ? sql`${reservations.id} in (${sql.join(found, sql` union all `)})`
    : or(...readingsOf(q).map((words) => and(...words.map((word) => hasWord(tx, word)))));
}
