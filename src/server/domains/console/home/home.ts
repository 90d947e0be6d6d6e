import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Home } from '../../../../shared/console/home/schemas';
import type { Action, Subject } from '../../../../shared/permissions';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { users } from '../../../schema/accounts';
import { agreements, inForceOn } from '../../../schema/agreements';
import { listings } from '../../../schema/listings';
import type { OrganizationRow } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { findOffSale } from '../../channels/off-sale/off-sale';
import { findOrganization } from '../../suppliers/organizations/record';
import { readComing } from './coming';
import { workOfDays } from './day-work';
import { departuresOf } from './departures';
import { requestsOf } from './requests';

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
      link: linkIf('create', 'PriceContract', '/products/start'),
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

const NO_WORK = { setup: [], departures: [], tomorrow: [], requests: null, days: [], offSale: [] };

async function homeOf(tx: Transaction, id: string): Promise<Omit<Home, 'offSale'>> {
  const { ability } = tx.actor;
  const organization = await findOrganization(tx, id);
  const seesGuests = ability.can('read', 'Manifest') || ability.can('read', 'Reservation');
  const coming = seesGuests ? await readComing(tx, id) : [];
  return {
    organization,
    setup: await setupSteps(tx, organization),
    ...(await departuresOf(tx, id, coming)),
    requests: await requestsOf(tx),
    days: await workOfDays(tx, id, coming),
  };
}

/** What needs this member of staff now. Each figure equals the list that it opens in the portal. */
export async function getHome(context: Context): Promise<Home> {
  const id = organizationIdOf(context);
  if (!id) return { organization: null, ...NO_WORK };

  const home = await context.transaction((tx) => homeOf(tx, id));
  const mendsProducts =
    home.organization?.status === 'APPROVED' && context.actor.ability.can('update', 'Product');
  return { ...home, offSale: mendsProducts ? await findOffSale(context) : [] };
}
