import { addDays, localDateAt } from '../../../../shared/dates';
import { defineMessage } from '../../../../shared/message';
import { assessSale, productReasons } from '../../../../shared/offer/availability/on-sale';
import type { FirstSale } from '../../../../shared/offer/product-templates/schemas';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { departuresOf } from '../../../../shared/offer/quota/rules';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { worded } from '../../../platform/refusal';
import { yieldingToRequests } from '../../../platform/yield-to-requests';
import { loadOffer, type StoredOffer } from '../availability/offer';
import { getProduct } from '../products/queries';

const DAYS_SEARCHED = 60;

const nothingToBook = defineMessage<{ days: number }>('no_open_departure', {
  en: ({ days }) => `No departure in the next ${days} days is open, with a price and room.`,
  tr: ({ days }) => `Önümüzdeki ${days} gün içinde açık, fiyatı ve yeri olan bir kalkış yok.`,
});

/** The first departure that nothing stops but a status or a licence. */
async function firstDeparture(
  offer: StoredOffer,
  days: Days,
  now: Date,
): Promise<FirstSale['departure']> {
  const sold = offer.packages
    .filter(({ type, status }) => type === 'PRIMARY' && status === 'PUBLISHED')
    .map(({ id }) => id);
  const yieldIfDue = yieldingToRequests();
  for (const { packageId, date, time } of departuresOf(offer, sold, days)) {
    await yieldIfDue();
    const departure = { packageId, date, time };
    const sale = assessSale(offer, { ...departure, channel: 'DESK' }, now, offer.takenIn);
    if (sale.reasons.length === sale.about.status.length) return departure;
  }
  return null;
}

export async function firstSaleOf(tx: Transaction, productId: string): Promise<FirstSale> {
  const { organization, timeZone } = await getProduct(tx, productId);
  const today = localDateAt(tx.now, timeZone);
  const days = { from: today, to: addDays(today, DAYS_SEARCHED) };
  const offer = await loadOffer(tx, { organizationId: organization.id, productId }, days);
  const departure = await firstDeparture(offer, days, tx.now);

  const desk = productReasons(offer, 'DESK');
  const marketplace = productReasons(offer, 'MARKETPLACE').filter(
    ({ message }) => !desk.some((each) => each.message.code === message.code),
  );
  if (!departure)
    desk.push({
      message: nothingToBook({ days: DAYS_SEARCHED }),
      fix: editorPath(productId, 'calendar'),
    });
  return {
    departure,
    desk: desk.map((each) => worded(each, tx.language)),
    marketplace: marketplace.map((each) => worded(each, tx.language)),
  };
}
