import { isStanding } from '../../../../shared/booking/reservations/bill';
import type { Values } from '../../../../shared/console/imports/kinds';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { changeReservation } from '../../../domains/booking/reservations/change';
import { findReservation } from '../../../domains/booking/reservations/record';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';

/** What a partner owes for a booking in all. */

type Amount = { amount: number; currency: Currency };

const pricedOtherwise = defineMessage<{ currency: string }>('net_price_currency', {
  en: ({ currency }) => `This booking is priced in ${currency}. Give its net price in ${currency}`,
  tr: ({ currency }) =>
    `Bu rezervasyonun para birimi ${currency}. Net fiyatı ${currency} olarak yazın`,
});
const needsManager = defineMessage<Amount>('net_price_needs_manager', {
  en: ({ amount, currency }) =>
    `Kervan has ${formatMoney(amount, currency, 'en')} for this booking. Only a manager can import another price`,
  tr: ({ amount, currency }) =>
    `Bu rezervasyonun Kervan’daki fiyatı ${formatMoney(amount, currency, 'tr')}. Farklı bir fiyatı yalnızca yönetici aktarabilir`,
});
const belowCharge = defineMessage<Amount>('net_price_below_charge', {
  en: ({ amount, currency }) =>
    `This is less than the booking’s cancellation charge of ${formatMoney(amount, currency, 'en')}`,
  tr: ({ amount, currency }) =>
    `Bu tutar, rezervasyonun ${formatMoney(amount, currency, 'tr')} olan iptal bedelinden az`,
});
const asListed = fixedMessage('imported_net_price', {
  en: 'Net price from an import',
  tr: 'Aktarımdaki net fiyat',
});

/** Before anything that the supplier has let off, so that importing a list again does not undo that. */
export function netPriceOf(row: ReservationRow): number {
  return isStanding(row) ? row.total + row.retained : row.charged;
}

/** A price other than the booking's own is set as a manager sets one. */
export async function setNetPrice(
  tx: Transaction,
  id: string,
  { netPrice, currency: given }: Values<'bookings'>,
): Promise<void> {
  if (netPrice === undefined) return;
  const row = await findReservation(tx, id);
  const { currency, retained } = row;
  if (given && given !== currency) throw invalidAt('currency', pricedOtherwise({ currency }));
  if (netPrice === netPriceOf(row)) return;
  if (tx.actor.ability.cannot('create', 'PriceOverride'))
    throw invalidAt('netPrice', needsManager({ amount: netPriceOf(row), currency }));
  if (netPrice < retained) throw invalidAt('netPrice', belowCharge({ amount: retained, currency }));
  await changeReservation(tx, id, {
    ...{ pricing: 'KEEP', refund: 'FULL', billRest: false, reason: null, notify: false },
    priceOverride: { total: netPrice - retained, reason: asListed.text(tx.language) },
  });
}
