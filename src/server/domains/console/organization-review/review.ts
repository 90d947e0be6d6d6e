import { and, eq, gt, inArray, isNull, type SQL } from 'drizzle-orm';
import { idParams } from '../../../../shared/api';
import {
  banPreview,
  organization,
  type BanPreview,
} from '../../../../shared/suppliers/organizations/schemas';
import type { ReservationStatus } from '../../../../shared/booking/reservations/states';
import { fixedMessage } from '../../../../shared/message';
import { offerStandardTerms } from '../../suppliers/agreements/edit-agreement';
import { listingMachine } from '../../offer/listings/machine';
import { organizationMachine } from '../../suppliers/organizations/machine';
import { getOrganization } from '../../suppliers/organizations/queries';
import { findOrganization } from '../../suppliers/organizations/record';
import { startBilling } from '../../accounting/subscriptions/subscriptions';
import { setItemMachine } from '../../channels/product-sets/edit-items';
import { isUpcoming } from '../../offer/products/uses';
import { reservationMachineWith } from '../../booking/reservations/machine';
import { lockReservation } from '../../booking/reservations/record';
import type { Transaction } from '../../../platform/context';
import { actionRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { runAction } from '../../../platform/states';
import { listings } from '../../../schema/listings';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { productSetItems } from '../../../schema/websites';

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

function isShown(organizationId: string): SQL | undefined {
  return and(eq(listings.organizationId, organizationId), eq(listings.status, 'CONFIRMED'));
}

function isInAMarketplaceSet({ db }: Transaction, organizationId: string): SQL | undefined {
  const theirs = db
    .select({ id: products.id })
    .from(products)
    .where(eq(products.organizationId, organizationId));
  return and(
    isNull(productSetItems.organizationId),
    eq(productSetItems.status, 'PUBLISHED'),
    inArray(productSetItems.productId, theirs),
  );
}

/** The sets are refilled afterwards, since a refill now would drop the items that are still to be hidden. */
const hiding: typeof setItemMachine = { ...setItemMachine, effects: undefined };

/** Holds and requests that have not lapsed. */
function isUndecided({ now }: Transaction, organizationId: string): SQL | undefined {
  return and(eq(reservations.organizationId, organizationId), gt(reservations.expiresAt, now));
}

async function previewBan(tx: Transaction, id: string): Promise<BanPreview> {
  await findOrganization(tx, id);
  const counted = (status: ReservationStatus, among: SQL | undefined): Promise<number> =>
    tx.db.$count(reservations, and(among, eq(reservations.status, status)));
  return {
    listings: await tx.db.$count(listings, isShown(id)),
    setItems: await tx.db.$count(productSetItems, isInAMarketplaceSet(tx, id)),
    holds: await counted('CREATED', isUndecided(tx, id)),
    requests: await counted('PENDING_CONFIRMATION', isUndecided(tx, id)),
    confirmed: await counted('CONFIRMED', and(eq(reservations.organizationId, id), isUpcoming(tx))),
  };
}

/** The organization's row is locked, so no booking is under way and none can begin. */
async function stopSales(tx: Transaction, id: string): Promise<void> {
  for (const item of await tx.db
    .select()
    .from(productSetItems)
    .where(isInAMarketplaceSet(tx, id))
    .orderBy(productSetItems.setId))
    await runAction(tx, hiding, item.id, 'hide');
  for (const listing of await tx.db.select().from(listings).where(isShown(id))) {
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

export const reviewMachine: typeof organizationMachine = {
  ...organizationMachine,
  async effects(tx, row, action, before) {
    if (action === 'ban') await stopSales(tx, row.id);
    await organizationMachine.effects?.(tx, row, action, before);
    if (action !== 'approve') return;
    await startBilling(tx, row.id);
    await offerStandardTerms(tx, row.id);
  },
};

export const reviewRoutes = [
  ...actionRoutes('/organizations', reviewMachine, organization, getOrganization),
  route({
    method: 'GET',
    path: '/organizations/:id/ban-preview',
    summary: 'Count what a ban would touch',
    access: ['ban', 'Organization'],
    params: idParams,
    reply: banPreview,
    run: (tx, { params }) => previewBan(tx, params.id),
  }),
];
