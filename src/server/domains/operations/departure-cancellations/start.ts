import { and, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type {
  DepartureCancellation,
  DepartureCancellationInput,
} from '../../../../shared/operations/departure-cancellations/schemas';
import { isSameTime, type When } from '../../../../shared/offer/quota/when';
import {
  departureParams,
  departureText,
  type DepartureParams,
} from '../../../../shared/offer/quota/departure-text';
import { withPlanned } from '../../../../shared/offer/quota/room';
import {
  type PoolKey,
  departureOf,
  poolKey,
  slotAt,
  timingOf,
} from '../../../../shared/offer/quota/rules';
import { departureChangeInput } from '../../../../shared/offer/quota/schemas';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { keyOf, lockProduct, readProduct } from '../../offer/products/record';
import { changeDepartures } from '../../offer/quota/change-departures';
import { storeOverrides } from '../../offer/quota/overrides';
import { quotaPlanOf } from '../../offer/quota/queries';
import { loadSold, roomFor } from '../../booking/reservations/plan-change';
import { guestsOf } from '../../booking/reservations/record';
import { loadOffer, type StoredOffer } from '../../offer/availability/offer';
import { returnResources } from '../../offer/resources/claims';
import { withClaims } from '../../../../shared/offer/resources/arrange';
import { overlaps, type ResourceClaim } from '../../../../shared/offer/resources/fleet';
import { sortedSet } from '../../../../shared/fields';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, found, invalidAt } from '../../../platform/refusal';
import { cancellationItems, departureCancellations } from '../../../schema/departure-cancellations';
import { organizations } from '../../../schema/organizations';
import type { ProductRow } from '../../../schema/products';
import type { ReservationRow } from '../../../schema/reservations';
import { checkChoice } from './check-choice';
import { productsOf, standingOn, targetOf } from './preview';
import { refundOnCancelling } from './refunds';
import { runCancellations } from './run';

const noSuchDeparture = defineMessage<DepartureParams>('no_such_departure', {
  en: (departure) => `There is no departure on ${departureText(departure, 'en')}.`,
  tr: (departure) => `${departureText(departure, 'tr')} için kalkış yok.`,
});
const bookedMeanwhile = fixedMessage('booked_meanwhile', {
  en: 'A reservation was made after your preview. Nothing was done: please look again.',
  tr: 'Önizlemeden sonra yeni bir rezervasyon geldi. İşlem yapılmadı; lütfen yeniden bakın.',
});
const changedMeanwhile = defineMessage<{ reference: string }>('changed_meanwhile', {
  en: ({ reference }) =>
    `${reference} has changed since your preview. Nothing was done: please look again.`,
  tr: ({ reference }) =>
    `${reference} önizlemeden sonra değişti. İşlem yapılmadı; lütfen yeniden bakın.`,
});
const cannotMove = defineMessage<DepartureParams & { reference: string }>('cannot_move', {
  en: ({ reference, ...departure }) =>
    `There is no room for ${reference} on ${departureText(departure, 'en')}. Nothing was done.`,
  tr: ({ reference, ...departure }) =>
    `${departureText(departure, 'tr')} kalkışında ${reference} için yer yok. İşlem yapılmadı.`,
});

/** A departure that has already left is closed too, since it could still take a walk-up. */
async function close(
  tx: Transaction,
  product: ProductRow,
  { date, time }: When,
  isBooked: boolean,
  path: string,
): Promise<void> {
  const plan = await quotaPlanOf(tx, keyOf(product), { from: date, to: date });
  const slots = plan.packages.flatMap(({ id: packageId }) => {
    const slot = slotAt(plan, { packageId, date, time });
    return slot ? { ...slot, packageId } : [];
  });
  if (slots.length === 0 && !isBooked)
    throw invalidAt(path, noSuchDeparture(departureParams({ date, time })));
  const open = slots.filter(({ closed }) => !closed);
  const gone = open.filter(
    ({ contract }) =>
      timingOf({ date, time }, contract.openingHours, product.timeZone).lastEntryAt <= tx.now,
  );
  if (gone.length > 0)
    await storeOverrides(
      tx,
      keyOf(product),
      gone.map(({ packageId }) => ({ packageId, date, time, closed: true })),
    );
  if (gone.length < open.length)
    await changeDepartures(
      tx,
      product.id,
      departureChangeInput.parse({ change: 'CLOSE', from: date, to: date, times: [time] }),
    );
}

/** A payment, a check-in or a change of party may have followed the preview. */
async function checkAsExpected(
  tx: Transaction,
  standing: ReservationRow[],
  { expected }: DepartureCancellationInput,
): Promise<void> {
  for (const row of standing) {
    const shown = expected?.find(({ id }) => id === row.id);
    if (!shown) continue;
    const { refund } = await refundOnCancelling(tx, row);
    const party = await guestsOf(tx, row.id);
    const checkedIn = party.filter(({ attendance }) => attendance === 'CHECKED_IN').length;
    if (
      shown.refund !== refund ||
      shown.checkedIn !== checkedIn ||
      shown.guestCount !== row.guestCount
    )
      throw conflict(changedMeanwhile({ reference: row.reference }));
  }
}

/** The moves must fit together, and not only one by one. The departures are closed by now. */
async function checkMoves(
  tx: Transaction,
  standing: ReservationRow[],
  { moves }: DepartureCancellationInput,
): Promise<void> {
  const offers = new Map<string, StoredOffer>();
  const wanted = new Map<string, number>();
  const claimed: ResourceClaim[] = [];
  for (const move of moves) {
    // One that has ended since the preview needs no seat.
    const row = standing.find(({ id }) => id === move.reservationId);
    if (!row) continue;
    const { date, time } = targetOf(row, move);
    const { organizationId, productId, packageId } = row;
    const offer =
      offers.get(productId + date) ??
      (await loadOffer(tx, { organizationId, productId }, { from: date, to: date }));
    offers.set(productId + date, offer);

    const keyOf = (pool: PoolKey, agentId?: string): string =>
      `${productId} ${poolKey(pool)} ${agentId}`;
    const { fleet } = offer;
    const nearby = claimed.filter((claim) => fleet && overlaps(claim, fleet.span));
    const afterEarlier = withPlanned(
      { ...offer, fleet: fleet && withClaims(fleet, nearby) },
      (pool, agentId) => wanted.get(keyOf(pool, agentId)) ?? 0,
    );
    const room = roomFor(afterEarlier, await loadSold(tx, row), { packageId, date, time }, tx.now);
    if (!room || room.seats > (room.left ?? Infinity))
      throw conflict(cannotMove({ reference: row.reference, ...departureParams({ date, time }) }));
    claimed.push(...room.claims);
    for (const key of new Set([keyOf(room.pool), keyOf(room.pool, row.agentId ?? undefined)]))
      wanted.set(key, (wanted.get(key) ?? 0) + room.seats);
  }
}

/** Closes the departures and writes down the work. Asked again, it gives the run that has done or is doing it. */
export async function startCancellation(
  tx: Transaction,
  input: DepartureCancellationInput,
): Promise<string> {
  const { organizationId } = found(await productsOf(input.departures, (id) => readProduct(tx, id)));
  await tx.db
    .select({ id: organizations.id })
    .from(organizations)
    .where(eq(organizations.id, organizationId))
    .for('key share');
  const locked = await productsOf(input.departures, (id) => lockProduct(tx, id));
  const standing = await standingOn(tx, input.departures);

  const departures: DepartureCancellation['departures'] = [];
  for (const [index, departure] of input.departures.entries()) {
    const product = found(locked.filter(({ id }) => id === departure.productId));
    await close(
      tx,
      product,
      departure,
      standing.some(
        (row) => row.productId === product.id && isSameTime(departureOf(row), departure),
      ),
      `departures.${index}`,
    );
    departures.push({ ...departure, name: product.name });
  }

  const underWay = await tx.db
    .select()
    .from(cancellationItems)
    .where(
      and(
        isNull(cancellationItems.outcome),
        inArray(
          cancellationItems.reservationId,
          standing.map(({ id }) => id),
        ),
      ),
    );
  const left = standing.filter(
    ({ id }) => !underWay.some(({ reservationId }) => reservationId === id),
  );
  if (left.length === 0) {
    const [earlier] = await tx.db
      .select({ id: departureCancellations.id })
      .from(departureCancellations)
      .where(
        and(
          eq(departureCancellations.organizationId, organizationId),
          sql`${departureCancellations.departures} @> ${JSON.stringify(input.departures)}::jsonb`,
        ),
      )
      .orderBy(desc(departureCancellations.createdAt))
      .limit(1);
    if (earlier) return earlier.id;
  }
  if (input.previewed && left.some(({ id }) => !input.previewed?.includes(id)))
    throw conflict(bookedMeanwhile);
  checkChoice(input, left, tx.now);
  await checkAsExpected(tx, left, input);
  // The departure will not leave, so its resources are free for the moves, even at an overlapping time.
  await returnResources(
    tx,
    organizationId,
    left.map(({ id }) => id),
  );
  await checkMoves(tx, left, input);

  const { id: cancellationId } = found(
    await tx.db
      .insert(departureCancellations)
      .values({
        organizationId,
        departures,
        cause: input.cause,
        message: input.message,
        authorName: userOf(tx).name,
        language: tx.language,
        createdAt: tx.now,
        chooseBy: input.choice && new Date(input.choice.deadline),
        offeredDays: input.choice && sortedSet(input.choice.days),
      })
      .returning(),
  );
  if (left.length === 0) return cancellationId;

  await tx.db.insert(cancellationItems).values(
    left.map((row) => {
      const { id, date, time } = row;
      const move = input.moves.find(({ reservationId }) => reservationId === id);
      return {
        organizationId,
        cancellationId,
        reservationId: id,
        departure: { date, time },
        moveTo: move ? targetOf(row, move) : null,
        isChoice: input.choice?.reservationIds.includes(id) ?? false,
      };
    }),
  );
  await tx.enqueue(runCancellations, null);
  return cancellationId;
}
