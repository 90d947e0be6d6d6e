import { and, desc, eq, exists, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Home } from '../../../../shared/console/home/schemas';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import type { Action, Subject } from '../../../../shared/permissions';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { users } from '../../../schema/accounts';
import { agreements, inForceOn } from '../../../schema/agreements';
import { listings } from '../../../schema/listings';
import type { OrganizationRow } from '../../../schema/organizations';
import { packages, products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { findOffSale } from '../../channels/off-sale/off-sale';
import { findOrganization } from '../../suppliers/organizations/record';
import { choosingOf } from './choosing';
import { readComing } from './coming';
import { workOfDays } from './day-work';
import { departuresOf } from './departures';
import { requestsOf } from './requests';

/** The newest draft. One with a package to sell, as a template leaves it, comes before the others. */
async function draftToPublish(
  { db }: Transaction,
  organizationId: string,
): Promise<{ id: string; name: string } | undefined> {
  const toSell = db
    .select({ id: packages.id })
    .from(packages)
    .where(and(eq(packages.productId, products.id), eq(packages.status, 'PUBLISHED')));
  const [draft] = await db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(and(eq(products.organizationId, organizationId), eq(products.status, 'DRAFT')))
    .orderBy(desc(exists(toSell)), desc(products.createdAt), products.id)
    .limit(1);
  return draft;
}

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
  const hasPublished = await has(products, eq(products.status, 'PUBLISHED'));
  const draft = hasPublished ? undefined : await draftToPublish(tx, id);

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
      done: hasPublished,
      link: linkIf('publish', 'Product', draft ? editorPath(draft.id) : '/products'),
      productName: draft?.name,
    },
    { step: 'listing', done: await has(listings), link: linkIf('submit', 'Listing', '/products') },
    {
      step: 'reservation',
      done: await has(reservations, isNotNull(reservations.confirmedAt)),
      link: linkIf('create', 'Reservation', '/reservations/new'),
    },
  ];
}

const NO_WORK = {
  setup: [],
  departures: [],
  tomorrow: [],
  requests: null,
  choosing: [],
  days: [],
  offSale: [],
};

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
    choosing: await choosingOf(tx, id),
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
