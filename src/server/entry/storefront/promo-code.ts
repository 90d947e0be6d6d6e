import { wordOf } from '../../../shared/booking/reservations/code-word';
import { fixedMessage } from '../../../shared/message';
import { applyCode, removeCode } from '../../domains/booking/reservations/hold-code';
import { asOfNow, lockReservation } from '../../domains/booking/reservations/record';
import { conflictAt, Refusal } from '../../platform/refusal';
import { spendVisitorsAttempt } from './forms';
import type { Fields, Visit } from './visit';

/** The promo code of a checkout. Its field is in the checkout's own form, so nothing that was typed is lost. */

const TRIES_IN_AN_HOUR = 10;
const LONGEST_TYPED = 100;

/** The one reply to an unknown, expired, used-up or unsuitable code, so that it tells a guesser nothing. */
const notValid = fixedMessage('promo_code_not_valid', {
  en: 'This code cannot be used for this booking.',
  tr: 'Bu kod bu rezervasyonda kullanılamıyor.',
});

/** A code that was typed and not yet applied counts too, so nobody books without it by mistake. */
export function isAboutCode({ action, promo, promoCode }: Fields): boolean {
  return action === 'book' && Boolean(promo || promoCode?.trim());
}

/** Applies or removes the code, and gives the form to show again with the new price. */
export async function changeCode(visit: Visit, id: string, form: Fields): Promise<Fields> {
  const { promoCode = '', promo, ...typed } = form;
  const word = wordOf(promoCode.slice(0, LONGEST_TYPED));
  const removes = promo === 'remove';
  if (!removes && !word) return typed;
  // Every try counts, and before it is made, so many at once learn no more than one by one.
  if (!removes) await spendVisitorsAttempt(visit, 'storefront promo code', TRIES_IN_AN_HOUR);
  try {
    await visit.context.transaction(async (tx) => {
      const row = asOfNow(await lockReservation(tx, id), tx.now);
      if (row.status === 'CREATED')
        await (removes ? removeCode(tx, row) : applyCode(tx, row, word));
    });
  } catch (error) {
    const isOfCode = error instanceof Refusal && error.findings[0]?.path === 'promoCode';
    throw isOfCode ? conflictAt('promoCode', notValid) : error;
  }
  return typed;
}
