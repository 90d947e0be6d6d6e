import { guestPays } from '../../../../shared/booking/reservations/buyer';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { privatePath, privateUrl } from '../../messaging/links/links';

/** A reseller's guest deals with the reseller, and a hold at the desk is staff's to complete. */
export function hasGuestLink(row: ReservationRow): boolean {
  return (
    row.websiteId !== null || (guestPays(row) && (row.confirmedAt ?? row.requestedAt) !== null)
  );
}

/** The address of the guest's own page. Without a website, it is one that leads on to the marketplace's. */
export function guestLinkOf(tx: Transaction, { id, websiteId, locale }: ReservationRow): string {
  if (websiteId) return privateUrl(tx, websiteId, locale, 'reservations', id);
  return `${tx.settings.publicUrl}/s/_/${locale.toLowerCase()}${privatePath(tx, 'trip', id)}`;
}
