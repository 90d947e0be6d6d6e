import {
  type Adjusted,
  codeIn,
  withCode,
  withoutCode,
} from '../../../../shared/booking/reservations/adjustments';
import { paidOf } from '../../../../shared/booking/reservations/balance';
import { chargeAfter } from '../../../../shared/booking/reservations/price-change';
import { fixedMessage } from '../../../../shared/message';
import { atListPrice } from '../../../../shared/offer/pricing/quote-adjustments';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { conflict } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { chooseCode, replaceUse } from '../promo-codes/uses';
import { cardRowsOf } from './card-money';
import { editReservation } from './edit';

/** Gives a hold a promo code, or takes it away. The caller has locked the hold, which has not lapsed. */

const beingPaid = fixedMessage('promo_code_while_paying', {
  en: 'A payment has been started for this amount, so the promo code cannot change now.',
  tr: 'Bu tutar için ödeme başlatıldığından promosyon kodu şu anda değiştirilemez.',
});

/** The bank's page would still take the earlier amount. */
async function checkNotBeingPaid(tx: Transaction, row: ReservationRow): Promise<void> {
  const isOpen = (await cardRowsOf(tx, row.id)).some(
    ({ kind, status }) => kind === 'PAYMENT' && (status === 'PENDING' || status === 'UNKNOWN'),
  );
  if (isOpen || paidOf(row) > 0) throw conflict(beingPaid);
}

function snapshot({ adjustments, charged, currency }: ReservationRow): Snapshot {
  return {
    promoCode: codeIn(adjustments)?.code.word ?? null,
    charged: { amount: charged, currency },
  };
}

async function reprice(tx: Transaction, before: ReservationRow, price: Adjusted): Promise<void> {
  const charged = chargeAfter(before, { ...before, ...price });
  await editReservation(tx, before, { ...price, charged }, { action: 'change', snapshot });
}

/** It takes the place of any earlier code. If it is refused, the earlier one stays. */
export async function applyCode(tx: Transaction, row: ReservationRow, word: string): Promise<void> {
  if (codeIn(row.adjustments)?.code.word === word) return;
  await checkNotBeingPaid(tx, row);
  const listed = atListPrice(row.quote);
  const chosen = await chooseCode(tx, {
    ...row,
    word,
    quote: withoutCode(listed, row.adjustments).quote,
    email: row.contactEmail ?? undefined,
    reservationId: row.id,
  });
  await replaceUse(tx, row, chosen);
  const { code, fundedBy } = chosen;
  await reprice(tx, row, withCode(listed, row.adjustments, code, fundedBy));
}

export async function removeCode(tx: Transaction, row: ReservationRow): Promise<void> {
  if (!codeIn(row.adjustments)) return;
  await checkNotBeingPaid(tx, row);
  await replaceUse(tx, row, null);
  await reprice(tx, row, withoutCode(atListPrice(row.quote), row.adjustments));
}
