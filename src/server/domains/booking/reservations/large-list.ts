import { and, eq, isNotNull, isNull, lte, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type {
  RESERVATION_SORTS,
  ReservationQuery,
} from '../../../../shared/booking/reservations/schemas';
import type { Transaction } from '../../../platform/context';
import type { Part } from '../../../platform/large-lists';
import { canUseCounts, type Counted, type Facet, onlyFacetOf } from '../../../platform/list-totals';
import { paymentStateWith } from '../../../schema/payment-state';
import { reservations } from '../../../schema/reservations';

/** What keeps the admins' list of all reservations quick. Nothing here changes which rows it has. */

type Sort = (typeof RESERVATION_SORTS)[number];

function facetOf(tx: Transaction, query: ReservationQuery): Facet | undefined {
  const { q, date, from, to, bookedFrom, bookedTo, paymentState } = query;
  const others: Facet[] = [];
  if (date) others.push({ name: 'date', from: date, to: date });
  if (from || to) others.push({ name: 'date', from, to });
  if (paymentState) others.push({ name: 'payment', state: paymentState });
  return onlyFacetOf(tx, { search: q, madeFrom: bookedFrom, madeTo: bookedTo, others });
}

/** The counts are by status, channel and one facet. Any other list is counted row by row. */
function countedAs(tx: Transaction, query: ReservationQuery): Counted | undefined {
  const { status, channel } = query;
  const covered = [
    'q',
    'paymentState',
    'status',
    'channel',
    'date',
    'from',
    'to',
    'bookedFrom',
    'bookedTo',
  ];
  if (!canUseCounts(tx, query, covered)) return undefined;
  // Holds and requests are few, and they lapse with no write.
  if (status === 'CREATED' || status === 'PENDING_CONFIRMATION') return undefined;
  const facet = facetOf(tx, query);
  if (!facet) return undefined;
  const lapsed = status === 'CANCELLED' ? lte(reservations.expiresAt, tx.now) : undefined;
  return {
    list: 'reservations',
    madeAt: reservations.createdAt,
    status,
    channel,
    facet,
    countedElsewhere: facet.name === 'payment' ? isNotNull(reservations.expiresAt) : lapsed,
  };
}

/** Follows from the facet, and lets an index find its rows. No time zone is a whole day from UTC. */
function impliedBy(facet: Facet): SQL | undefined {
  const { searchText, startsAt } = reservations;
  if (facet.name === 'letter')
    return sql`string_to_array(${searchText}, null) @> array[fold(${facet.letter})]`;
  if (facet.name === 'payment') return eq(paymentStateWith(reservations.charged), facet.state);
  if (facet.name !== 'date') return undefined;
  const midnightOf = (day: string): string => `${day}T00:00Z`;
  return and(
    facet.from
      ? sql`${startsAt} > ${midnightOf(facet.from)}::timestamptz - interval '24 hours'`
      : undefined,
    facet.to
      ? sql`${startsAt} < ${midnightOf(facet.to)}::timestamptz + interval '48 hours'`
      : undefined,
  );
}

/** These sorts depend on the clock only for holds and requests. */
const KEYS_OF_SETTLED: Partial<Record<Sort, SQLWrapper>> = {
  expiresAt: sql`null::timestamptz`,
  status: reservations.status,
};

/** Most of the list's indexes leave out holds and requests, so those are read apart. */
function split(facet: Facet, whole: Part, sort: Sort): Part[] {
  if (!whole.gathers && (sort === 'createdAt' || sort === 'reference')) return [whole];
  const helps = whole.gathers || (facet.name === 'date' && sort === 'startsAt');
  return [
    {
      where: and(whole.where, isNull(reservations.expiresAt), helps ? impliedBy(facet) : undefined),
      key: KEYS_OF_SETTLED[sort] ?? whole.key,
      gathers: whole.gathers,
    },
    { ...whole, where: and(whole.where, isNotNull(reservations.expiresAt)), gathers: true },
  ];
}

/** For `listLargePage`. */
export function shortcutsFor(
  tx: Transaction,
  query: ReservationQuery,
): { counted?: Counted; split?: (whole: Part, sort: Sort) => Part[] } {
  const counted = countedAs(tx, query);
  return counted ? { counted, split: (whole, sort) => split(counted.facet, whole, sort) } : {};
}
