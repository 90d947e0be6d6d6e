import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../shared/api';
import type {
  Reservation,
  ReservationItem,
  ReservationQuery,
} from '../../../shared/features/reservations/schemas';
import { reservationStates } from '../../../shared/features/reservations/states';
import { owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { withActions } from '../../platform/states';
import { todayOf } from '../../platform/today';
import { lacksLicense } from '../../schema/documents';
import { organizations } from '../../schema/organizations';
import { packages, products } from '../../schema/products';
import {
  guests,
  reservations,
  reservationStatusAt,
  type ReservationRow,
} from '../../schema/reservations';
import { isUpcoming } from '../products/uses';
import { hasLapsed, lapse } from './record';

type Row = { row: ReservationRow } & Pick<
  ReservationItem,
  'organization' | 'product' | 'package' | 'unlicensed'
>;

function isUnlicensed(tx: Transaction): SQL<boolean> {
  return sql`(${isUpcoming(tx)} and ${lacksLicense(products, todayOf(tx))})`;
}

function selectReservations(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      row: reservations,
      unlicensed: isUnlicensed(tx),
      organization: { id: organizations.id, name: organizations.name },
      product: { id: products.id, name: products.name },
      package: { id: packages.id, name: packages.name },
    })
    .from(reservations)
    .innerJoin(organizations, eq(organizations.id, reservations.organizationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .innerJoin(packages, eq(packages.id, reservations.packageId))
    .where(and(owned(tx, reservations.organizationId), where));
}

function present(tx: Transaction, { row, ...related }: Row): ReservationRow & ReservationItem {
  const current = hasLapsed(row, tx.now) ? { ...row, ...lapse(row) } : row;
  return {
    ...withActions(tx, 'Reservation', reservationStates, current),
    ...related,
    name: row.contactName,
  };
}

export async function listReservations(
  tx: Transaction,
  query: ReservationQuery,
): Promise<Page<ReservationItem>> {
  const status = reservationStatusAt(tx.now);
  const where = and(
    matching(reservations.searchText, query.q),
    filter(status, query.status),
    filter(reservations.productId, query.productId),
    filter(reservations.organizationId, query.organizationId),
    filter(reservations.date, query.date),
    filter(isUnlicensed(tx), query.unlicensed),
  );
  const { items, total } = await listPage(tx, selectReservations(tx, where), {
    query,
    sorts: {
      createdAt: reservations.createdAt,
      startsAt: reservations.startsAt,
      reference: reservations.reference,
      name: alphabetical(reservations.contactName),
      status,
    },
    id: reservations.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getReservation(tx: Transaction, id: string): Promise<Reservation> {
  const item = present(tx, found(await selectReservations(tx, eq(reservations.id, id))));
  return {
    ...item,
    contact: { name: item.contactName, email: item.contactEmail, phone: item.contactPhone },
    guests: await tx.db
      .select()
      .from(guests)
      .where(eq(guests.reservationId, id))
      .orderBy(guests.ordinal),
  };
}
