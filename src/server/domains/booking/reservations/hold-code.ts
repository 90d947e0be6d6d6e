import {
  type Adjusted,
  adjusted,
  codeIn,
  withCode,
} from '../../../../shared/booking/reservations/adjustments';
import { paidOf } from '../../../../shared/booking/reservations/balance';
import { chargeAfter } from '../../../../shared/booking/reservations/price-change';
import { fixedMessage } from '../../../../shared/message';
import { atListPrice } from '../../../../shared/offer/pricing/quote-adjustments';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { conflict } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { addUse, chooseCode, removeUse } from '../promo-codes/uses';
import { cardRowsOf } from './card-money';
import { recordReservationChange } from './domain-events';
import { updateReservation } from './record';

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
  const row = await updateReservation(tx, before.id, {
    ...price,
    charged: chargeAfter(before, { ...before, ...price }),
    ...edited(tx, before),
  });
  await recordReservationChange(tx, row, {
    action: 'change',
    before: snapshot(before),
    after: snapshot(row),
  });
}

function withoutCode({ quote, adjustments }: ReservationRow): Adjusted {
  return adjusted(
    atListPrice(quote),
    adjustments.filter(({ code }) => !code),
  );
}

/** It takes the place of any earlier code. If it is refused, the earlier one stays. */
export async function applyCode(tx: Transaction, row: ReservationRow, word: string): Promise<void> {
  if (codeIn(row.adjustments)?.code.word === word) return;
  await checkNotBeingPaid(tx, row);
  const chosen = await chooseCode(tx, {
    ...row,
    word,
    quote: withoutCode(row).quote,
    email: row.contactEmail ?? undefined,
    reservationId: row.id,
  });
  await removeUse(tx, row);
  await addUse(tx, row, chosen);
  const { code, fundedBy } = chosen;
  await reprice(tx, row, withCode(atListPrice(row.quote), row.adjustments, code, fundedBy));
}

export async function removeCode(tx: Transaction, row: ReservationRow): Promise<void> {
  if (!codeIn(row.adjustments)) return;
  await checkNotBeingPaid(tx, row);
  await removeUse(tx, row);
  await reprice(tx, row, withoutCode(row));
}
