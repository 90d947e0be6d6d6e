import { promoCodeFields } from '../../shared/booking/promo-codes/schemas';
import { reservationInput } from '../../shared/booking/reservations/schemas';
import { createPromoCode } from '../domains/booking/promo-codes/edit';
import { book } from '../domains/booking/reservations/book';
import { systemActor, type UserActor } from '../platform/actor';
import { found } from '../platform/refusal';
import { payByCard } from './money';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

const SALES = [
  ['EARLYBIRD', 'DESK', 'Nina Demo'],
  ['EARLYBIRD', 'MARKETPLACE', 'Tomasz Demo'],
  ['WELCOME10', 'MARKETPLACE', 'Clara Demo'],
] as const;

/** Codes of both funders that a visitor can try, one that has ended, and three balloon flights sold with them. */
export async function seedPromoCodes(stage: Stage, cast: Cast, tours: TourOnSale[]): Promise<void> {
  const balloon = found(tours.filter(({ code }) => code === 'BALLOON'));
  const add = (owner: UserActor, fields: object): Promise<string> =>
    stage
      .as(owner, stage.at(-12))
      .transaction((tx) => createPromoCode(tx, promoCodeFields.parse(fields)));
  await add(cast.admin, {
    code: 'WELCOME10',
    note: 'For the marketplace’s newsletter',
    discountRate: 1000,
    maxUsesPerEmail: 1,
  });
  await add(cast.supplier, {
    code: 'EARLYBIRD',
    note: 'Balloon flights, on the spring leaflet',
    discountRate: 1500,
    productIds: [balloon.productId],
    channels: ['DESK', 'WEBSITE', 'MARKETPLACE'],
    maxUses: 100,
  });
  await add(cast.supplier, { code: 'GIFT50', amount: 5000, currency: 'EUR', maxUses: 20 });
  await add(cast.supplier, { code: 'FAIR', discountRate: 2000, bookedTo: stage.day(-5) });

  for (const [index, [promoCode, channel, name]] of SALES.entries()) {
    const when = stage.at(index - 3, '15:20');
    const input = reservationInput.parse({
      packageId: balloon.primaryIds[0],
      date: stage.day(17 + index),
      time: balloon.quota.startTimes?.[0],
      guests: [{ type: 'ADULT', name }, { type: 'ADULT' }],
      contact: { name, email: `promo${index + 1}@demo.test` },
      answerLater: true,
      confirm: true,
      promoCode,
    });
    const seller = channel === 'DESK' ? cast.sales : systemActor(cast.supplier.scope);
    const { id } = await stage.as(seller, when).transaction((tx) => book(tx, { channel }, input));
    if (channel === 'MARKETPLACE') await payByCard(stage, when, id);
  }
}
