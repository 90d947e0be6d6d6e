import { and, eq, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { after, HOUR, instantAt, localTimeAt, MINUTE } from '../../../../shared/dates';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type {
  Retiming,
  RetimingInput,
  RetimingPreview,
  RetimingScope,
} from '../../../../shared/operations/retimings/schemas';
import type { Transaction } from '../../../platform/context';
import { conflict, findingsIn, found, invalidAt, worded } from '../../../platform/refusal';
import { cancellationItems } from '../../../schema/departure-cancellations';
import { isOnDeparture } from '../../../schema/departure-of';
import { organizations } from '../../../schema/organizations';
import type { ProductRow } from '../../../schema/products';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { runs } from '../../../schema/runs';
import { expectsNews } from '../../booking/reservations/announce';
import { tripsChanging } from '../../booking/reservations/domain-events';
import { resellersToTell } from '../../booking/reservations/resellers-to-tell';
import {
  announceRetimed,
  type Retimed,
  retimeReservations,
} from '../../booking/reservations/retime';
import { lockProduct, readProduct } from '../../offer/products/record';
import { retimeDeparture } from '../../offer/quota/retime';
import { lockResources } from '../../offer/resources/fleet';
import { productsOf } from '../departure-cancellations/preview';
import { describeParty, partiesOf, reachOf } from '../guest-messages/parties';
import { fingerprintOf } from '../runs/fingerprint';
import { readRuns } from '../runs/queries';
import { shiftRuns } from '../runs/shift';

/** A flight that waits for the wind is retimed after its start. */
const HOURS_AFTER_START = 3;
/** A longer way is almost surely meant as a short one across midnight. */
const MOST_HOURS = 18;

const oneTimeZone = fixedMessage('one_time_zone', {
  en: 'Products that move together must be in one time zone.',
  tr: 'Birlikte taşınan ürünler aynı saat diliminde olmalıdır.',
});
const hasLeft = fixedMessage('departure_has_left', {
  en: `This departure left more than ${HOURS_AFTER_START} hours ago.`,
  tr: `Bu kalkışın üzerinden ${HOURS_AFTER_START} saatten fazla geçti.`,
});
const acrossMidnight = fixedMessage('across_midnight', {
  en: `A departure keeps its date, and moves by at most ${MOST_HOURS} hours. To move it across midnight, add a departure on the other day, and move the reservations there by cancelling this one.`,
  tr: `Kalkışın tarihi değişmez ve saati en fazla ${MOST_HOURS} saat kayar. Gece yarısının öbür yanına almak için diğer güne bir kalkış ekleyin ve bu kalkışı iptal ederken rezervasyonları oraya taşıyın.`,
});
const timeHasPassed = fixedMessage('time_has_passed', {
  en: 'The new time has already passed.',
  tr: 'Yeni saat geçmişte kalıyor.',
});
const skippedByClocks = fixedMessage('time_is_skipped', {
  en: 'That day has no such time, because the clocks go forward.',
  tr: 'Saatler ileri alındığı için o gün böyle bir saat yok.',
});
const beingCancelled = fixedMessage('being_cancelled', {
  en: 'This departure is being cancelled.',
  tr: 'Bu kalkış şu anda iptal ediliyor.',
});
const pickUpHasPassed = defineMessage<{ reference: string; time: string }>('pick_up_has_passed', {
  en: ({ reference, time }) => `${reference} would be picked up at ${time}, which has passed.`,
  tr: ({ reference, time }) => `${reference} için alış saati ${time} olurdu; bu saat geçti.`,
});
const pickUpAfterStart = defineMessage<{ reference: string; time: string }>('pick_up_too_late', {
  en: ({ reference, time }) =>
    `The ride of ${reference} has set out, and would fetch them at ${time}, after the new start.`,
  tr: ({ reference, time }) =>
    `${reference} için araç yola çıktı; alış saati (${time}) yeni kalkıştan sonraya kalırdı.`,
});
const changedMeanwhile = fixedMessage('departure_changed', {
  en: 'The reservations or the runs have changed since your preview. Nothing was done: please look again.',
  tr: 'Rezervasyonlar veya seferler önizlemeden sonra değişti. İşlem yapılmadı; lütfen yeniden bakın.',
});

async function lockProducts(tx: Transaction, productIds: string[]): Promise<ProductRow[]> {
  const named = productIds.map((productId) => ({ productId }));
  const { organizationId } = found(await productsOf(named, (id) => readProduct(tx, id)));
  await tx.db
    .select({ id: organizations.id })
    .from(organizations)
    .where(eq(organizations.id, organizationId))
    .for('key share');
  const products = await productsOf(named, (id) => lockProduct(tx, id));
  if (new Set(products.map(({ timeZone }) => timeZone)).size > 1)
    throw invalidAt('productIds', oneTimeZone);
  return products;
}

function startsOf(
  { date, time, to }: RetimingScope,
  timeZone: string,
  now: Date,
): [former: Date, next: Date] {
  const [former, next] = [instantAt(date, time, timeZone), instantAt(date, to, timeZone)];
  if (after(former, HOURS_AFTER_START * HOUR) < now) throw conflict(hasLeft);
  if (Math.abs(next.getTime() - former.getTime()) > MOST_HOURS * HOUR)
    throw conflict(acrossMidnight);
  if (next <= now) throw conflict(timeHasPassed);
  if (localTimeAt(next, timeZone) !== to) throw conflict(skippedByClocks);
  return [former, next];
}

/** A party that has been picked up already is no obstacle. */
function checkPickUps(retimed: Retimed[], now: Date): void {
  for (const { before, row } of retimed) {
    const [was, is] = [pickUpAtOf(before), pickUpAtOf(row)];
    if (expectsNews(row) && was && is && was > now && is <= now)
      throw conflict(
        pickUpHasPassed({ reference: row.reference, time: localTimeAt(is, row.timeZone) }),
      );
    if (is && is > row.startsAt)
      throw conflict(
        pickUpAfterStart({ reference: row.reference, time: localTimeAt(is, row.timeZone) }),
      );
  }
}

/** The parties whose pick-up time has passed, and all those of a published ride that has set out. */
async function pastPickUpsOf(
  tx: Transaction,
  { organizationId, date }: { organizationId: string; date: string },
  rows: ReservationRow[],
): Promise<string[]> {
  const underWay = await readRuns(
    tx,
    and(
      eq(runs.organizationId, organizationId),
      eq(runs.date, date),
      eq(runs.kind, 'RIDE'),
      isNotNull(runs.publishedAt),
      lte(runs.startsAt, tx.now),
    ),
  );
  const riding = new Set(
    underWay.flatMap(({ stops }) => stops.flatMap(({ parties }) => parties.map(({ id }) => id))),
  );
  const hasPassed = (row: ReservationRow): boolean =>
    row.status === 'CONFIRMED' &&
    row.pickUp?.kind === 'PICK_UP' &&
    (pickUpAtOf(row) ?? row.startsAt) <= tx.now;
  return rows.filter((row) => riding.has(row.id) || hasPassed(row)).map(({ id }) => id);
}

interface Moved {
  retimed: Retimed[];
  result: Retiming;
  fingerprint: string;
}

/** Moves the departures, their reservations and their runs, and tells no guest yet. */
async function move(tx: Transaction, products: ProductRow[], scope: RetimingScope): Promise<Moved> {
  const { date, to, productIds } = scope;
  const { organizationId, timeZone } = found(products);
  const [former, startsAt] = startsOf(scope, timeZone, tx.now);
  const isOnIt = and(inArray(reservations.productId, productIds), isOnDeparture(scope));
  const parties = await partiesOf(tx, isOnIt, { willWrite: true });
  const rows = parties.map(({ row }) => row);
  const reservationIds = rows.map(({ id }) => id);
  const isBeingCancelled = and(
    isNull(cancellationItems.outcome),
    inArray(cancellationItems.reservationId, reservationIds),
  );
  if (
    rows.some(({ chooseBy }) => chooseBy) ||
    (await tx.db.$count(cancellationItems, isBeingCancelled)) > 0
  )
    throw conflict(beingCancelled);

  await tx.emit(tripsChanging, rows);
  // Resources are locked before pools.
  await lockResources(tx, organizationId);
  for (const product of products) await retimeDeparture(tx, product, scope);
  const past = await pastPickUpsOf(tx, { organizationId, date }, rows);
  const fetched = new Set(scope.movesPastPickUps ? [] : past);
  const retimed = await retimeReservations(tx, rows, { time: to, startsAt, fetched });
  checkPickUps(retimed, tx.now);
  const { shiftedRunIds, unseatedReservationIds: unseated } = await shiftRuns(tx, {
    organizationId,
    reservationIds,
    fetched,
    from: { date, startsAt: former },
    to: { date, startsAt },
  });
  const others = unseated.filter((id) => !reservationIds.includes(id));
  const leftBehind = await partiesOf(tx, inArray(reservations.id, others));

  const known = parties.filter(({ row }) => expectsNews(row));
  const pickUps = new Map(retimed.map(({ row }) => [row.id, pickUpAtOf(row)]));
  const resellers = await resellersToTell(tx, reservationIds);
  const result: Retiming = {
    minutes: (startsAt.getTime() - former.getTime()) / MINUTE,
    parties: known.map((party) => {
      const [was, is] = [pickUpAtOf(party.row), pickUps.get(party.row.id) ?? null];
      return {
        ...describeParty(party),
        reach: reachOf(tx, party, ['EMAIL', 'SMS']),
        resellerToTell: resellers.get(party.row.id) ?? null,
        timeZone,
        pickUp: was && is && { from: was, to: is },
        losesRun: unseated.includes(party.row.id),
      };
    }),
    holds: parties.length - known.length,
    pastPickUps: past.length,
    runs: shiftedRunIds.length,
    leftBehind: leftBehind.map(describeParty),
  };
  // Checkouts come and go all the time, and ask nothing of staff.
  const seen = [date, scope.time, to, productIds.toSorted(), { ...result, holds: 0 }];
  return { retimed, result, fingerprint: fingerprintOf(seen) };
}

/** Does the move and takes it back, so that it meets every refusal that the move itself would. */
export async function previewRetiming(
  tx: Transaction,
  scope: RetimingScope,
): Promise<RetimingPreview> {
  const products = await lockProducts(tx, scope.productIds);
  await tx.db.execute(sql`savepoint preview`);
  const preview = await move(tx, products, scope).then(
    ({ result, fingerprint }) => ({ obstacles: [], result: { ...result, fingerprint } }),
    (error: unknown) => ({
      obstacles: findingsIn(error).map((finding) => worded(finding, tx.language)),
      result: null,
    }),
  );
  await tx.db.execute(sql`rollback to preview`);
  return preview;
}

export async function retime(tx: Transaction, input: RetimingInput): Promise<Retiming> {
  const products = await lockProducts(tx, input.productIds);
  const { retimed, result, fingerprint } = await move(tx, products, input);
  if (fingerprint !== input.fingerprint) throw conflict(changedMeanwhile);
  await announceRetimed(tx, retimed, input.reason);
  return result;
}
