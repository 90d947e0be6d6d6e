import { and, eq } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import { poolKey, slotAt } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { pools, seatClaims } from '../../../schema/quota';
import type { StoredOffer } from '../../offer/availability/offer';
import { keyOf, partsOf } from '../../offer/products/record';
import type { Claim } from '../../offer/quota/seats';

const countedOtherwise = fixedMessage('quota_changed_since', {
  en: 'The quota’s times, sharing or strategy have changed since this departure was sold, so its free seats are not known.',
  tr: 'Bu kalkış satıldıktan sonra kontenjanın saatleri, paylaşımı veya hesaplama yöntemi değişti; boş koltuk sayısı bilinmiyor.',
});

/**
 * Once a departure has left, nothing stops its quota's times, sharing or strategy from changing. A
 * walk-up would then be counted apart from the guests who are on board, and could pass the capacity.
 */
export async function checkCountedAsSold(
  tx: Transaction,
  offer: StoredOffer,
  claims: Claim[],
): Promise<void> {
  for (const { pool: wanted } of claims) {
    const { date } = wanted;
    const sold = await tx.db
      .selectDistinct({ pool: pools, packageId: seatClaims.packageId })
      .from(pools)
      .innerJoin(seatClaims, eq(seatClaims.poolId, pools.id))
      .where(and(partsOf(pools, keyOf(offer.product)), eq(pools.date, date)));
    const hasGuests = sold.some(({ pool }) => poolKey(pool) === poolKey(wanted));

    for (const { pool, packageId } of sold) {
      const today = slotAt(offer, { packageId, date, time: pool.time })?.pool;
      const isRecounted =
        today &&
        pool.time === wanted.time &&
        (poolKey(today) !== poolKey(pool) || today.strategy !== pool.strategy);
      // An empty departure may be the one that was sold, under its new time.
      const isRetimed = !today && !hasGuests && pool.packageId === wanted.packageId;
      if (isRecounted || isRetimed) throw conflict(countedOtherwise);
    }
  }
}
