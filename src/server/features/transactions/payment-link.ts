import { isNull } from 'drizzle-orm';
import { formatMoney } from '../../../shared/format';
import type { Context } from '../../platform/context';
import { conflict, found } from '../../platform/refusal';
import { websites } from '../../schema/websites';
import { tellGuest } from '../reservations/announce';
import { findReservation, lockReservation } from '../reservations/record';
import { privateUrl } from '../websites/links';
import { noTerminal, nothingToPay, offerFor } from './start-charge';

/** A reservation from no website borrows the marketplace's address, and none of its looks. */
export async function makePaymentLink(
  context: Context,
  id: string,
  send: boolean,
): Promise<{ url: string; sent: boolean }> {
  const row = await context.transaction((tx) => findReservation(tx, id));
  const { amount, route } = await offerFor(context, row);
  if (amount <= 0) throw conflict(nothingToPay);
  if (!route) throw conflict(noTerminal, [{ message: noTerminal, fix: '/payments/vposConfig' }]);
  const websiteId =
    row.websiteId ??
    found(
      await context.unrestricted(({ db }) =>
        db.select({ id: websites.id }).from(websites).where(isNull(websites.organizationId)),
      ),
    ).id;
  const url = privateUrl(context, websiteId, row.locale, 'pay', id);
  const values = { link: url, amount: formatMoney(amount, row.currency, row.locale) };
  const sent =
    send &&
    (await context.transaction(async (tx) =>
      tellGuest(tx, await lockReservation(tx, id), 'reservation_payment_link', null, values),
    ));
  return { url, sent };
}
