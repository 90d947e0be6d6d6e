import { guestPays } from '../../../../shared/booking/reservations/buyer';
import type { Sale } from '../../../../shared/offer/availability/on-sale';
import type { Transaction } from '../../../platform/context';
import { conflictAt } from '../../../platform/refusal';
import { keyOf } from '../../offer/products/record';
import { chooseCode, type Chosen, soldByOthers } from '../promo-codes/uses';
import type { Order } from './draft-hold';
import { originColumns } from './origin';

/** Locks the code that a new reservation asks for. */
export async function codeForOrder(
  tx: Transaction,
  { input, origin, offer }: Order,
  { quote }: Sale,
): Promise<Chosen | undefined> {
  if (!input.promoCode || !quote) return undefined;
  if (input.agent || !guestPays(originColumns(origin))) throw conflictAt('promoCode', soldByOthers);
  return chooseCode(tx, {
    ...keyOf(offer.product),
    word: input.promoCode,
    channel: origin.channel,
    date: input.date,
    guestCount: input.guests.length,
    quote,
    email: input.contact.email,
  });
}
