import type { CodeTrial, CodeTrialInput } from '../../../../shared/booking/promo-codes/schemas';
import { withCode } from '../../../../shared/booking/reservations/adjustments';
import { fixedMessage } from '../../../../shared/message';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt } from '../../../platform/refusal';
import { packages } from '../../../schema/products';
import { loadOffer } from '../../offer/availability/offer';
import { findPart, keyOf } from '../../offer/products/record';
import { chooseCode, soldByOthers } from './uses';

const noPrice = fixedMessage('no_price', {
  en: 'This has no price, so no code can be tried on it.',
  tr: 'Fiyatı olmadığı için kod denenemez.',
});

/**
 * What a code would give a sale at the desk. It takes no use. The channel is always the desk, so
 * nobody can find the platform's codes by it.
 */
export async function tryCode(
  tx: Transaction,
  { promoCode: word, email, sale }: CodeTrialInput,
): Promise<CodeTrial> {
  const { date, guests, agentId } = sale;
  const key = await findPart(tx, packages, sale.packageId);
  if (agentId) throw conflictAt('promoCode', soldByOthers);
  const offer = await loadOffer(tx, key, { from: date, to: date });
  const channel = 'DESK';
  const { quote: listed, reasons } = assessSale(offer, { ...sale, channel }, tx.now, offer.takenIn);
  if (!listed) throw conflict(noPrice, reasons);
  const { code, fundedBy } = await chooseCode(
    tx,
    {
      ...keyOf(offer.product),
      ...{ word, channel, date, quote: listed },
      guestCount: guests.length,
      email: email ?? undefined,
    },
    { willWrite: false },
  );
  const { quote } = withCode(listed, [], code, fundedBy);
  return { quote, promoCode: { code: code.word, fundedBy, discount: listed.total - quote.total } };
}
