import type { Transaction } from '../../../platform/context';
import { defineEvent } from '../../../platform/domain-events';
import {
  type Happening,
  type HistorySubject,
  isChange,
  recordHistory,
} from '../../../platform/history';
import type { ProductKey } from './record';

export interface ProductChange extends ProductKey {
  /** A price or a quota changed, and with it what is available. */
  affectsAvailability?: boolean;
  /** The change took a published product off sale. */
  wasWithdrawn?: boolean;
}

/** A product changed, or one of its packages, guest types, prices or quotas. */
export const productChanged = defineEvent<ProductChange>('product changed');

/** A product or a package was saved, even if its history shows no change, as between two places of one name. */
export const descriptionSaved = defineEvent<ProductKey>('description saved');

/**
 * The caller is about to change one of its products or reservations. A listener of that change can
 * read what it will need now, in a round trip that is being made anyway.
 */
export const changeExpected = defineEvent<null>('change expected');

/** Ends every edit of a product or of one of its parts: writes history, and emits the event. */
export async function recordProductChange(
  tx: Transaction,
  about: HistorySubject,
  happening: Happening,
): Promise<void> {
  const { subject, organizationId, id, rootId: productId = id } = about;
  if (!organizationId) throw new Error('A product always belongs to an organization');
  const describes =
    happening.action === 'update' && (subject === 'Product' || subject === 'Package');
  // These share one round trip.
  await Promise.all([
    recordHistory(tx, about, happening),
    describes && tx.emit(descriptionSaved, { organizationId, productId }),
  ]);
  if (!isChange(happening)) return;
  const affectsAvailability = subject === 'PriceContract' || subject === 'QuotaContract';
  await tx.emit(productChanged, { organizationId, productId, affectsAvailability });
}
