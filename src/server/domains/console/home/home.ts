import { and, between, count, eq, isNotNull, sql, sum, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { addDays, localDateAt } from '../../../../shared/dates';
import type { Home } from '../../../../shared/console/home/schemas';
import type { Action, Subject } from '../../../../shared/permissions';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { users } from '../../../schema/accounts';
import { agreements, inForceOn } from '../../../schema/agreements';
import { departureTime } from '../../../schema/departure-of';
import { listings } from '../../../schema/listings';
import type { OrganizationRow } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { findOrganization } from '../../suppliers/organizations/record';

async function setupSteps(
  tx: Transaction,
  { id, status }: OrganizationRow,
): Promise<Home['setup']> {
  const has = async (
    table: PgTable & { organizationId: PgColumn },
    where?: SQL,
  ): Promise<boolean> => {
    const rows = await tx.db
      .select({ one: sql`1` })
      .from(table)
      .where(and(eq(table.organizationId, id), where))
      .limit(1);
    return rows.length > 0;
  };
  const linkIf = (action: Action, subject: Subject, link: string): string | null =>
    tx.actor.ability.can(action, subject) ? link : null;
  const user = found(
    await tx.db
      .select()
      .from(users)
      .where(eq(users.id, userOf(tx).id)),
  );

  return [
    { step: 'confirmEmail', done: user.emailConfirmedAt !== null, link: '/account/account' },
    { step: 'approval', done: status === 'APPROVED', link: `/organizations/${id}` },
    {
      step: 'contract',
      done: await has(agreements, inForceOn(id, todayOf(tx))),
      link: linkIf('accept', 'Agreement', `/organizations/${id}/contract`),
    },
    {
      step: 'product',
      done: await has(products),
      link: linkIf('create', 'Product', '/products/new/editor'),
    },
    {
      step: 'publish',
      done: await has(products, eq(products.status, 'PUBLISHED')),
      link: linkIf('publish', 'Product', '/products'),
    },
    { step: 'listing', done: await has(listings), link: linkIf('submit', 'Listing', '/products') },
    {
      step: 'reservation',
      done: await has(reservations, isNotNull(reservations.confirmedAt)),
      link: linkIf('create', 'Reservation', '/reservations/new'),
    },
  ];
}

/**
 * Today's departures that have confirmed guests. "Today" is taken in each departure's own time
 * zone.
 */
function todaysDepartures(tx: Transaction, organizationId: string): Promise<Home['departures']> {
  const utcToday = localDateAt(tx.now, 'UTC');
  const localToday = sql`(${tx.now.toISOString()}::timestamptz at time zone ${reservations.timeZone})::date`;
  return tx.db
    .select({
      productId: products.id,
      productName: products.name,
      date: reservations.date,
      time: departureTime,
      reservations: count(),
      guests: sum(reservations.guestCount).mapWith(Number),
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(
      and(
        eq(reservations.organizationId, organizationId),
        eq(reservations.status, 'CONFIRMED'),
        between(reservations.date, addDays(utcToday, -1), addDays(utcToday, 1)),
        eq(reservations.date, localToday),
      ),
    )
    .groupBy(products.id, reservations.date, departureTime)
    .orderBy(departureTime, products.id);
}

export async function getHome(tx: Transaction): Promise<Home> {
  const id = organizationIdOf(tx);
  if (!id) return { organization: null, setup: [], departures: [] };

  const organization = await findOrganization(tx, id);
  return {
    organization,
    setup: await setupSteps(tx, organization),
    departures: await todaysDepartures(tx, id),
  };
}
