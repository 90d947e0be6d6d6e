import { and, eq, inArray, lte } from 'drizzle-orm';
import { defineMessage } from '../../../../shared/message';
import { type DepartureParams, departureText } from '../../../../shared/offer/quota/departure-text';
import { contractTimeOf, retimedTo } from '../../../../shared/offer/quota/retimings';
import { startTimesOn } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { ProductRow } from '../../../schema/products';
import { departureOverrides, pools, seatClaims } from '../../../schema/quota';
import { recordProductChange } from '../products/domain-events';
import { aboutPart, keyOf, partsOf } from '../products/record';
import { planAnnouncements } from './announce-releases';
import { storeOverrides } from './overrides';
import { quotaPlanOf } from './queries';
import { setPoolTerms } from './seats';

export interface TimeChange {
  date: string;
  time: string;
  to: string;
}

type Named = DepartureParams & { product: string };

const noSuchDeparture = defineMessage<Named>('no_such_departure', {
  en: ({ product, ...departure }) =>
    `${product} has no departure on ${departureText(departure, 'en')}.`,
  tr: ({ product, ...departure }) =>
    `${product} için ${departureText(departure, 'tr')} kalkışı yok.`,
});
const alreadyMoved = defineMessage<Named & { to: string }>('departure_retimed', {
  en: ({ product, to, ...departure }) =>
    `The departure of ${product} on ${departureText(departure, 'en')} has already moved to ${to}.`,
  tr: ({ product, to, ...departure }) =>
    `${product} için ${departureText(departure, 'tr')} kalkışı zaten taşındı. Yeni saati: ${to}.`,
});
const timeIsTaken = defineMessage<Named>('departure_clash', {
  en: ({ product, ...departure }) =>
    `${product} already has a departure on ${departureText(departure, 'en')}. Choose another minute, or move the reservations to that departure.`,
  tr: ({ product, ...departure }) =>
    `${product} için ${departureText(departure, 'tr')} kalkışı zaten var. Başka bir dakika seçin ya da rezervasyonları o kalkışa taşıyın.`,
});

/** A lapsed claim is not moved, since its reservation keeps the old time. */
async function movePools(
  tx: Transaction,
  product: ProductRow,
  { date, time, to }: TimeChange,
): Promise<void> {
  const { db } = tx;
  const isAt = (at: string): ReturnType<typeof and> =>
    and(partsOf(pools, keyOf(product)), eq(pools.date, date), eq(pools.time, at));
  const unused = db.select({ id: pools.id }).from(pools).where(isAt(to));
  await db
    .delete(seatClaims)
    .where(and(inArray(seatClaims.poolId, unused), lte(seatClaims.expiresAt, tx.now)));
  await db.delete(pools).where(isAt(to));
  for (const pool of await db.update(pools).set({ time: to }).where(isAt(time)).returning())
    await setPoolTerms(tx, pool.id, pool);
}

/**
 * Gives one day's departure another time, with its seats, its closures and its own capacity. The
 * caller has locked the product, and moves the reservations.
 */
export async function retimeDeparture(
  tx: Transaction,
  product: ProductRow,
  change: TimeChange,
): Promise<void> {
  const { date, time, to } = change;
  const key = keyOf(product);
  const plan = await quotaPlanOf(tx, key, { from: date, to: date });
  const times = startTimesOn(plan, date);
  const named = { product: product.name, date, time };
  const contractTime = contractTimeOf(plan.retimings, change);
  if (!contractTime || !times.includes(time)) {
    const movedTo = retimedTo(plan.retimings, change);
    throw conflict(movedTo ? alreadyMoved({ ...named, to: movedTo }) : noSuchDeparture(named));
  }
  if (times.includes(to)) throw conflict(timeIsTaken({ ...named, time: to }));

  const isAt = (at: string): ReturnType<typeof and> =>
    and(
      partsOf(departureOverrides, key),
      eq(departureOverrides.date, date),
      eq(departureOverrides.time, at),
    );
  // An earlier contract may have left settings at the new time.
  await tx.db.delete(departureOverrides).where(isAt(to));
  await tx.db.update(departureOverrides).set({ time: to, movedFrom: null }).where(isAt(time));
  const movedFrom = to === contractTime ? null : contractTime;
  await storeOverrides(tx, key, [{ packageId: null, date, time: to, movedFrom }]);
  await movePools(tx, product, change);
  await planAnnouncements(tx, key);
  await recordProductChange(tx, aboutPart('QuotaContract', { ...key, id: product.id, name: '' }), {
    action: 'retime',
    before: { startTimes: [time] },
    after: { startDate: date, endDate: date, startTimes: [to] },
  });
}
