import { and, eq, getTableColumns, gt, gte, lt, lte, or, sql, type SQL } from 'drizzle-orm';
import { plainReference } from '../../../../shared/accounting/ledger/references';
import type { Page } from '../../../../shared/api';
import { addDays, instantAt } from '../../../../shared/dates';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { balanceOf, paymentStateOf } from '../../../../shared/booking/reservations/balance';
import { missingAnswers, pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { priceReplyOf } from '../../../../shared/booking/reservations/price-reply';
import type {
  Reservation,
  ReservationItem,
  ReservationQuery,
} from '../../../../shared/booking/reservations/schemas';
import {
  reservationStates,
  type ReservationStatus,
} from '../../../../shared/booking/reservations/states';
import { type Locale, localeOf } from '../../../../shared/language';
import { remembered } from '../../../../shared/remembered';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Settings, Transaction } from '../../../platform/context';
import { builtOnce, type Query } from '../../../platform/db/built-once';
import { listLargePage } from '../../../platform/large-lists';
import { alphabetical, filter } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { lacksLicense } from '../../../schema/documents';
import { organizations } from '../../../schema/organizations';
import { partners } from '../../../schema/partners';
import { packages, products } from '../../../schema/products';
import {
  type ReservationRow,
  reservations,
  reservationStatusAt,
} from '../../../schema/reservations';
import { paid, paymentStateAt, unlessLapsed } from '../../../schema/payment-state';
import { isUpcoming, isUpcomingAt } from '../../offer/products/uses';
import { cardRowsOf, refundableIn } from './card-money';
import { holdsTestMoney } from '../../accounting/ledger/test-money';
import { pickUpOf } from '../vouchers/trip-facts';
import { shortcutsFor } from './large-list';
import { asOfNow } from './record';
import { replyDetails } from './reply-details';
import { resellersToTell } from './resellers-to-tell';
import { indexedSearches, searched } from './search';
import type { Total } from '../../../../shared/totals';
import { sumByCurrency } from '../../../platform/sum-by-currency';

/** What a list's items are made from. It is less than half of a row, and has none of its large values. */
const LISTED = [
  'id',
  'version',
  'createdAt',
  'reference',
  'contactName',
  'date',
  'time',
  'timeZone',
  'startsAt',
  'channel',
  'buyer',
  'partnerReference',
  'guestCount',
  'seats',
  'currency',
  'total',
  'adjustments',
  'charged',
  'received',
  'refunded',
  'refunding',
  'status',
  'expiresAt',
  'linkSentAt',
  'cancellation',
  'isOption',
  'isWalkUp',
  'chooseBy',
  'agentId',
  'agentName',
  'agentTicket',
  'agentCollects',
  'agentCollected',
  'agentCommission',
  'room',
] as const;
type Column = keyof ReservationRow;
type ListedRow = Pick<ReservationRow, (typeof LISTED)[number]>;

type Selected<Row> = { row: Row } & Pick<
  ReservationItem,
  'partner' | 'organization' | 'product' | 'package' | 'unlicensed' | 'hasTestPayments'
>;

function isUnlicensed(tx: Transaction): SQL<boolean> {
  return sql`(${isUpcoming(tx)} and ${lacksLicense(products, todayOf(tx))})`;
}

interface Asked {
  /** Null for a caller who acts across organizations. */
  ownerId: string | null;
  now: string;
  today: string;
  locale: Locale;
}

function askedBy(tx: Transaction): Asked {
  return {
    ownerId: organizationIdOf(tx),
    now: tx.now.toISOString(),
    today: todayOf(tx),
    locale: localeOf(tx.language),
  };
}

function selectReservations<Name extends Column, Details>(
  { db, settings }: Pick<Transaction, 'db' | 'settings'>,
  { ownerId, now, today }: Asked,
  where: SQL,
  columns: readonly Name[],
  details: SQL<Details>,
): Query<(Selected<Pick<ReservationRow, Name>> & { details: Details })[]> {
  const isOwned = sql`${reservations.organizationId} = coalesce(${ownerId}, ${reservations.organizationId})`;
  const row = Object.fromEntries(columns.map((name: Column) => [name, reservations[name]]));
  return db
    .select({
      details,
      unlicensed: sql<boolean>`(${isUpcomingAt(now)} and ${lacksLicense(products, today)})`,
      row: row as unknown as SQL<Pick<ReservationRow, Name>>,
      hasTestPayments: holdsTestMoney({ settings }),
      organization: { id: organizations.id, name: organizations.name },
      product: { id: products.id, name: products.name },
      package: { id: packages.id, name: packages.name },
      partner: { id: partners.id, name: partners.name },
    })
    .from(reservations)
    .innerJoin(organizations, eq(organizations.id, reservations.organizationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .innerJoin(packages, eq(packages.id, reservations.packageId))
    .leftJoin(partners, eq(partners.id, reservations.partnerId))
    .where(and(isOwned, where));
}

const oneReservationWith = remembered((settings: Settings) =>
  builtOnce((db, asked: Asked & { id: string }) =>
    selectReservations(
      { db, settings },
      asked,
      eq(reservations.id, asked.id),
      Object.keys(getTableColumns(reservations)) as Column[],
      replyDetails(db, asked.locale),
    ),
  ),
);

const reservationsWith = remembered((settings: Settings) =>
  builtOnce((db, asked: Asked & { ids: string }) =>
    selectReservations(
      { db, settings },
      asked,
      sql`${reservations.id} = any (${asked.ids})`,
      LISTED,
      sql<null>`null`,
    ),
  ),
);

function present<Row extends ListedRow>(
  tx: Transaction,
  { row, ...related }: Selected<Row>,
): Row & ReservationItem {
  const current = asOfNow(row, tx.now);
  return {
    ...withActions(tx, 'Reservation', reservationStates, current),
    ...related,
    name: row.contactName,
    agent: row.agentId && row.agentName ? { id: row.agentId, name: row.agentName } : null,
    balance: balanceOf(current),
    paymentState: paymentStateOf(current),
    awaitsGuestLink: current.status === 'CREATED' && current.linkSentAt !== null,
  };
}

/** Compares with `reservationStatusAt`, in terms that indexes and the planner's statistics know. */
function hasStatusAt(now: Date, status: ReservationStatus): SQL | undefined {
  const isStored = eq(reservations.status, status);
  if (status === 'CANCELLED') return or(isStored, lte(reservations.expiresAt, now));
  const canLapse = status === 'CREATED' || status === 'PENDING_CONFIRMATION';
  return and(isStored, canLapse ? gt(reservations.expiresAt, now) : undefined);
}

export function reservationFilter(tx: Transaction, query: ReservationQuery): SQL | undefined {
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  return and(
    owned(tx, reservations.organizationId),
    query.q ? searched(tx, query) : undefined,
    filter(paymentStateAt(tx.now), query.paymentState),
    filter(reservations.channel, query.channel),
    filter(reservations.partnerId, query.partnerId),
    filter(reservations.agentId, query.agentId),
    filter(
      reservations.agentTicketKey,
      query.agentTicket ? plainReference(query.agentTicket) : undefined,
    ),
    filter(reservations.agentCollects, query.agentCollects),
    query.room ? sql`fold(${reservations.room}) = fold(${query.room})` : undefined,
    query.from ? gte(reservations.date, query.from) : undefined,
    query.to ? lte(reservations.date, query.to) : undefined,
    query.bookedFrom ? gte(reservations.createdAt, startOf(query.bookedFrom)) : undefined,
    query.bookedTo ? lt(reservations.createdAt, startOf(addDays(query.bookedTo, 1))) : undefined,
    query.status && hasStatusAt(tx.now, query.status),
    filter(reservations.productId, query.productId),
    filter(reservations.organizationId, query.organizationId),
    filter(reservations.date, query.date),
    filter(reservations.isOption, query.option),
    filter(sql`(${reservations.chooseBy} is not null)`, query.choosing),
    filter(
      sql`exists (select from ${products} where ${eq(products.id, reservations.productId)} and ${isUnlicensed(tx)})`,
      query.unlicensed,
    ),
    filter(
      sql`(coalesce(${reservations.confirmedAt}, ${reservations.requestedAt}) is not null)`,
      query.booked,
    ),
  );
}

export function listReservations(
  tx: Transaction,
  query: ReservationQuery,
): Promise<Page<ReservationItem>> {
  return listLargePage(tx, {
    table: reservations,
    id: reservations.id,
    where: reservationFilter(tx, query),
    searches: indexedSearches(tx, query)?.map((way) =>
      and(way, reservationFilter(tx, { ...query, q: undefined })),
    ),
    sorts: {
      createdAt: reservations.createdAt,
      startsAt: reservations.startsAt,
      expiresAt: reservations.expiresAt,
      reference: reservations.reference,
      name: alphabetical(reservations.contactName),
      status: reservationStatusAt(tx.now),
    },
    query,
    ...shortcutsFor(tx, query),
    async select(ids) {
      const rows = await reservationsWith(tx.settings)(tx, { ...askedBy(tx), ids });
      return rows.map((row) => present(tx, row));
    },
  });
}

/** By the rules of the rows: `asOfNow` and `balanceOf`. */
export function sumReservations(
  tx: Transaction,
  query: ReservationQuery,
): Promise<Total<'charged' | 'paid' | 'due' | 'refundDue' | 'agentCommission'>[]> {
  const charged = unlessLapsed(reservations.charged, tx.now);
  return sumByCurrency(tx, {
    from: reservations,
    where: reservationFilter(tx, query),
    currency: reservations.currency,
    figures: {
      charged,
      paid,
      due: sql`greatest(${charged} - ${paid}, 0)`,
      refundDue: sql`greatest(${paid} - ${charged}, 0)`,
      agentCommission: unlessLapsed(reservations.agentCommission, tx.now),
    },
  });
}

export async function getReservation(tx: Transaction, id: string): Promise<Reservation> {
  const { details, ...selected } = found(
    await oneReservationWith(tx.settings)(tx, { ...askedBy(tx), id }),
  );
  const item = present(tx, selected);
  const { party: all, product, place } = details;
  const coming = all.filter(({ cancelledAt }) => !cancelledAt);
  const cardRows = item.received > 0 ? await cardRowsOf(tx, id) : [];
  const resellers = item.partnerId ? await resellersToTell(tx, [id]) : undefined;

  return {
    ...item,
    resellerToTell: resellers?.get(id) ?? null,
    pickUp: pickUpOf(item, place),
    pickUpAt: pickUpAtOf(item),
    contact: { name: item.contactName, email: item.contactEmail, phone: item.contactPhone },
    guests: coming,
    cancelledGuests: all.filter(({ cancelledAt }) => cancelledAt),
    missingAnswers: isStanding(item) ? missingAnswers(product, { ...item, guests: coming }) : [],
    ...priceReplyOf(item),
    refundableToCard: refundableIn(cardRows),
  };
}
