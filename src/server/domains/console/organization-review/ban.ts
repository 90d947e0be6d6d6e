import { and, count, eq, gt, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { ReservationStatus } from '../../../../shared/booking/reservations/states';
import { localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type {
  BanPreview,
  LiftPreview,
} from '../../../../shared/suppliers/organizations/ban-schemas';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import { translated } from '../../../schema/content';
import { listings, type ListingRow } from '../../../schema/listings';
import { connections, partners } from '../../../schema/partners';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { productSetItems, productSets, type SetItemRow, websites } from '../../../schema/websites';
import { reservationMachineWith } from '../../booking/reservations/machine';
import { lockReservation } from '../../booking/reservations/record';
import { setItemMachine } from '../../channels/product-sets/edit-items';
import { listingMachine } from '../../offer/listings/machine';
import { isUpcoming } from '../../offer/products/uses';
import { findOrganization } from '../../suppliers/organizations/record';

const whyRejected = fixedMessage('supplier_cannot_sell', {
  en: 'The supplier can no longer take reservations.',
  tr: 'Tedarikçi artık rezervasyon alamıyor.',
});

/**
 * Guests are not told the ban's reason, because it is about the supplier and is in the admin's
 * language.
 */
const releasing = reservationMachineWith({
  cancellation: 'BY_BAN',
  tellSupplier: false,
  reasonIn: () => '',
});

function isListed(organizationId: string, status: ListingRow['status']): SQL | undefined {
  return and(eq(listings.organizationId, organizationId), eq(listings.status, status));
}

function isInAMarketplaceSet(
  { db }: Transaction,
  organizationId: string,
  status: SetItemRow['status'],
): SQL | undefined {
  const theirs = db
    .select({ id: products.id })
    .from(products)
    .where(eq(products.organizationId, organizationId));
  return and(
    isNull(productSetItems.organizationId),
    eq(productSetItems.status, status),
    inArray(productSetItems.productId, theirs),
  );
}

/** The sets are refilled afterwards, since a refill now would drop the items that are still to be hidden. */
const hiding: typeof setItemMachine = { ...setItemMachine, effects: undefined };

/** Holds and requests that have not lapsed. */
function isUndecided({ now }: Transaction, organizationId: string): SQL | undefined {
  return and(eq(reservations.organizationId, organizationId), gt(reservations.expiresAt, now));
}

/** The channels that follow the organization's status, so a ban changes no row of theirs. */
async function ownChannels(
  { db }: Transaction,
  id: string,
): Promise<Pick<BanPreview, 'websites' | 'partners'>> {
  const active = db.select({ id: partners.id }).from(partners).where(eq(partners.active, true));
  return {
    websites: await db.$count(
      websites,
      and(eq(websites.organizationId, id), eq(websites.status, 'PUBLISHED')),
    ),
    partners: await db.$count(
      connections,
      and(
        eq(connections.organizationId, id),
        isNotNull(connections.keyHash),
        inArray(connections.partnerId, active),
      ),
    ),
  };
}

export async function previewBan(tx: Transaction, id: string): Promise<BanPreview> {
  await findOrganization(tx, id);
  const counted = (status: ReservationStatus, among: SQL | undefined): Promise<number> =>
    tx.db.$count(reservations, and(among, eq(reservations.status, status)));
  return {
    ...(await ownChannels(tx, id)),
    listings: await tx.db.$count(listings, isListed(id, 'CONFIRMED')),
    setItems: await tx.db.$count(productSetItems, isInAMarketplaceSet(tx, id, 'PUBLISHED')),
    holds: await counted('CREATED', isUndecided(tx, id)),
    requests: await counted('PENDING_CONFIRMATION', isUndecided(tx, id)),
    confirmed: await counted('CONFIRMED', and(eq(reservations.organizationId, id), isUpcoming(tx))),
  };
}

export async function previewLift(tx: Transaction, id: string): Promise<LiftPreview> {
  await findOrganization(tx, id);
  const sets = await tx.db
    .select({
      id: productSets.id,
      name: translated(productSets, 'name', localeOf(tx.language)),
      items: count(),
    })
    .from(productSetItems)
    .innerJoin(productSets, eq(productSets.id, productSetItems.setId))
    .where(isInAMarketplaceSet(tx, id, 'HIDDEN'))
    .groupBy(productSets.id)
    .orderBy(productSets.ordinal, productSets.code);
  return {
    ...(await ownChannels(tx, id)),
    listings: await tx.db.$count(listings, isListed(id, 'READY_FOR_MARKETPLACE')),
    setItems: sumOf(sets.map(({ items }) => items)),
    sets,
  };
}

/** The organization's row is locked, so no booking is under way and none can begin. */
export async function stopSales(tx: Transaction, id: string): Promise<void> {
  for (const item of await tx.db
    .select()
    .from(productSetItems)
    .where(isInAMarketplaceSet(tx, id, 'PUBLISHED'))
    .orderBy(productSetItems.setId))
    await runAction(tx, hiding, item.id, 'hide');
  for (const listing of await tx.db.select().from(listings).where(isListed(id, 'CONFIRMED'))) {
    await runAction(tx, listingMachine, listing.id, 'remove');
  }
  for (const each of await tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .where(isUndecided(tx, id))) {
    const { status } = await lockReservation(tx, each.id);
    if (status === 'CREATED') await runAction(tx, releasing, each.id, 'cancel');
    if (status === 'PENDING_CONFIRMATION') {
      await runAction(tx, releasing, each.id, 'reject', {
        reason: whyRejected.text(tx.language),
      });
    }
  }
}
