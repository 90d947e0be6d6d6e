import { and, between, count, eq, isNotNull } from 'drizzle-orm';
import { ALL_WEEKDAYS, weekdayOf } from '../../../../shared/dates';
import { isSameTime, type When } from '../../../../shared/offer/quota/when';
import {
  closingContracts,
  departuresOf,
  poolKey,
  slotAt,
  timingOf,
  type DepartureKey,
  type Override,
  type PoolKey,
  type QuotaPlan,
  type Slot,
} from '../../../../shared/offer/quota/rules';
import type { Days, DepartureChange } from '../../../../shared/offer/quota/schemas';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { conflict, invalidAt } from '../../../platform/refusal';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { departureCancellations } from '../../../schema/departure-cancellations';
import { departureDate, departureTime } from '../../../schema/departure-of';
import { reservations } from '../../../schema/reservations';
import { notThisProductsPackage } from '../products/contract-messages';
import { aboutPart, keyOf, lockProduct, partsOf, type ProductKey } from '../products/record';
import { isUpcoming } from '../products/uses';
import { reclaimResources } from '../resources/reclaim';
import { applyQuotaPlan } from './apply-plan';
import { atMost } from './many-departures';
import { storeOverrides } from './overrides';
import { quotaPlanOf } from './queries';
import { recordProductChange } from '../products/domain-events';

const nothingToChange = fixedMessage('no_departures', {
  en: 'There is no coming departure on those days.',
  tr: 'Seçilen günlerde gelecek bir kalkış yok.',
});

const guestsAreChoosing = fixedMessage('guests_are_choosing', {
  en: 'Guests of this cancelled departure are still choosing another. Move or cancel their reservations before you reopen it.',
  tr: 'İptal edilen bu kalkışın misafirleri hâlâ seçim yapıyor. Yeniden açmadan önce rezervasyonlarını taşıyın veya iptal edin.',
});

const capacityChanged = fixedMessage('capacity_changed', {
  en: 'Someone has changed the capacity meanwhile. Nothing was changed: check it, and try again.',
  tr: 'Kapasite bu arada başkası tarafından değiştirildi. Hiçbir şey değişmedi; kontrol edip yeniden deneyin.',
});

/** Reopening overrides the contracts only where it is a contract that closes the day. */
function overrideFor(
  { change, capacity }: DepartureChange,
  plan: QuotaPlan,
  departure: DepartureKey,
  { pool }: Slot,
): PoolKey & Partial<Override> {
  const { packageId, date, time } = pool;
  switch (change) {
    case 'CLOSE':
      return { ...departure, closed: true };
    case 'REOPEN':
      return { ...departure, closed: closingContracts(plan, departure).length > 0 ? false : null };
    case 'SET_CAPACITY':
      return { packageId, date, time, capacity };
    case 'RESET_CAPACITY':
      return { packageId, date, time, capacity: null };
  }
}

async function countReservations(
  tx: Transaction,
  key: ProductKey,
  { from, to }: Days,
  departures: DepartureKey[],
): Promise<number> {
  const [packageId, date, time] = [reservations.packageId, departureDate, departureTime];
  const booked = await tx.db
    .select({ packageId, date, time, count: count() })
    .from(reservations)
    .where(and(partsOf(reservations, key), between(date, from, to), isUpcoming(tx)))
    .groupBy(packageId, date, time);
  const changed = new Set(departures.map(poolKey));
  return sumOf(booked.map((row) => (changed.has(poolKey(row)) ? row.count : 0)));
}

/** A party that is choosing is on no manifest, so it must not be left on a departure that runs. */
async function checkNobodyIsChoosing(
  tx: Transaction,
  key: ProductKey,
  { from, to }: Days,
  departures: DepartureKey[],
): Promise<void> {
  const choosing = await tx.db
    .select({ date: departureDate, time: departureTime })
    .from(reservations)
    .where(
      and(
        partsOf(reservations, key),
        between(departureDate, from, to),
        isNotNull(reservations.chooseBy),
      ),
    );
  if (choosing.some((row) => departures.some((departure) => isSameTime(departure, row))))
    throw conflict(guestsAreChoosing);
}

/** Reopening several days passes over the departures that were cancelled, whose guests have been told so. */
async function cancelledAmong(
  tx: Transaction,
  { organizationId, productId }: ProductKey,
  { change, from, to }: DepartureChange,
): Promise<When[]> {
  if (change !== 'REOPEN' || from === to) return [];
  const runs = await tx.db
    .select({ departures: departureCancellations.departures })
    .from(departureCancellations)
    .where(eq(departureCancellations.organizationId, organizationId));
  return runs.flatMap(({ departures }) =>
    departures.filter((each) => each.productId === productId),
  );
}

/** Closing stops new sales and cancels nothing. Departures that have left are passed over. */
export async function changeDepartures(
  tx: Transaction,
  productId: string,
  input: DepartureChange,
): Promise<{ departures: number; reservations: number }> {
  const product = await lockProduct(tx, productId);
  const key = keyOf(product);
  const plan = await quotaPlanOf(tx, key, input);
  const chosen = plan.packages.filter(({ id }) => input.packageIds?.includes(id) ?? true);
  if (chosen.length < (input.packageIds?.length ?? 0))
    throw invalidAt('packageIds', notThisProductsPackage);

  const cancelled = await cancelledAmong(tx, key, input);
  const departures = departuresOf(
    plan,
    chosen.map(({ id }) => id),
    input,
  );
  const changes = await flatMapYielding(atMost(departures), (departure) => {
    const { date, time } = departure;
    const isChosen =
      input.weekdays.includes(weekdayOf(date)) &&
      (input.times?.includes(time) ?? true) &&
      !cancelled.some((each) => each.date === date && each.time === time);
    const slot = isChosen && slotAt(plan, departure);
    const isComing =
      slot &&
      timingOf(departure, slot.contract.openingHours, product.timeZone).lastEntryAt > tx.now;
    if (!isComing) return [];
    if (input.expectedCapacities?.includes(slot.pool.capacity) === false)
      throw conflict(capacityChanged);
    return [{ departure, override: overrideFor(input, plan, departure, slot) }];
  });
  if (changes.length === 0) throw conflict(nothingToChange);
  const changed = changes.map(({ departure }) => departure);
  if (input.change === 'REOPEN') await checkNobodyIsChoosing(tx, key, input, changed);

  await storeOverrides(
    tx,
    key,
    changes.map(({ override }) => override),
  );
  if (input.change === 'REOPEN') await reclaimResources(tx, key, changed);
  await applyQuotaPlan(tx, product, { onlyCloses: input.change === 'CLOSE' });

  const { change, from: startDate, to: endDate, times, weekdays } = input;
  await recordProductChange(tx, aboutPart('QuotaContract', { ...key, id: productId, name: '' }), {
    action: change.toLowerCase(),
    after: {
      startDate,
      endDate,
      packages: input.packageIds && chosen.map(({ name }) => name),
      startTimes: times?.filter(Boolean),
      weekdays: weekdays.length < ALL_WEEKDAYS.length ? weekdays : null,
      capacity: change === 'SET_CAPACITY' ? input.capacity : null,
    },
  });
  return {
    departures: changes.length,
    reservations: await countReservations(tx, key, input, changed),
  };
}
