import {
  type Adjusted,
  codeIn,
  withCode,
  withoutCode,
} from '../../../../shared/booking/reservations/adjustments';
import { guestPays } from '../../../../shared/booking/reservations/buyer';
import { chargeAfter } from '../../../../shared/booking/reservations/price-change';
import { type Finding, fixedMessage, type Message } from '../../../../shared/message';
import { atListPrice } from '../../../../shared/offer/pricing/quote-adjustments';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { bestCode, type Chosen, soldByOthers } from '../promo-codes/uses';

/** The promo code that staff give to a reservation, or take from it, as part of a change. */

const platformsStays = fixedMessage('promo_code_of_platform', {
  en: 'This reservation has the platform’s code, which cannot be removed or replaced.',
  tr: 'Bu rezervasyonda platformun kodu var; kaldırılamaz veya değiştirilemez.',
});
const tooLate = fixedMessage('promo_code_after_departure', {
  en: 'The trip has begun, so its promo code can no longer change.',
  tr: 'Gezi başladığı için promosyon kodu artık değiştirilemez.',
});
const priceIsSet = fixedMessage('promo_code_with_override', {
  en: 'A manager has set this price, so its promo code cannot change.',
  tr: 'Bu fiyatı bir yönetici belirlediği için promosyon kodu değiştirilemez.',
});

export interface CodePlan {
  after: ReservationRow;
  reasons: Finding[];
  /** The code whose use it takes, or null if it gives its use back. Otherwise its use stays. */
  promo?: Chosen | null;
}

function obstacleIn(row: ReservationRow, now: Date): Message | undefined {
  if (row.agentId || !guestPays(row)) return soldByOthers;
  if (codeIn(row.adjustments)?.kind === 'PLATFORM_CODE') return platformsStays;
  if (row.lastEntryAt <= now) return tooLate;
  return row.adjustments.some(({ kind }) => kind === 'OVERRIDE') ? priceIsSet : undefined;
}

/**
 * `row` is the reservation as the rest of the change leaves it. Only the supplier's own codes are
 * looked up, so its staff can neither find nor spend the platform's.
 */
export async function planCode(
  tx: Transaction,
  row: ReservationRow,
  word: string | null | undefined,
  willWrite: boolean,
): Promise<CodePlan> {
  const sold = codeIn(row.adjustments);
  const isSame = word ? sold?.code.word === word && !sold.suspended : !sold;
  if (word === undefined || isSame) return { after: row, reasons: [] };

  const refused = (message: Message): CodePlan => ({
    after: row,
    reasons: [{ path: 'promoCode', message }],
  });
  function priced(price: Adjusted, promo: Chosen | null): CodePlan {
    const after = { ...row, ...price };
    return { after: { ...after, charged: chargeAfter(row, after) }, reasons: [], promo };
  }
  const obstacle = obstacleIn(row, tx.now);
  if (obstacle) return refused(obstacle);
  const listed = atListPrice(row.quote);
  const plain = withoutCode(listed, row.adjustments);
  if (!word) return priced(plain, null);

  const wanted = { ...row, word, quote: plain.quote, email: row.contactEmail };
  const best = await bestCode(
    tx,
    { ...wanted, reservationId: row.id },
    { willWrite, ownOnly: true },
  );
  if ('refusal' in best) return refused(best.refusal);
  return priced(withCode(listed, row.adjustments, best.code, best.fundedBy), best);
}
