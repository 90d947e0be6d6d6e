import { and, eq, isNotNull, lt, sql } from 'drizzle-orm';
import { after, DAY, MINUTE } from '../../../shared/dates';
import { GUEST_TYPES } from '../../../shared/features/products/enums';
import { slotAt } from '../../../shared/features/quota/rules';
import { isStanding } from '../../../shared/features/reservations/bill';
import {
  reservationInput,
  type ReservationInput,
} from '../../../shared/features/reservations/schemas';
import { HOLD_MINUTES } from '../../../shared/features/reservations/states';
import { nobodySeated } from '../../../shared/features/sales/reasons';
import { fixedMessage } from '../../../shared/message';
import { sumOf } from '../../../shared/money';
import { addressOf } from '../../../storefront/site';
import { termsFor } from '../../features/agreements/queries';
import { keyOf, partsOf, type ProductKey } from '../../features/products/record';
import { quotaPlanOf } from '../../features/quota/queries';
import { book } from '../../features/reservations/book';
import { reservationMachineWith } from '../../features/reservations/machine';
import {
  asOfNow,
  findReservation,
  lockReservation,
  updateReservation,
} from '../../features/reservations/record';
import { channelOf } from '../../features/sales/shelf';
import { terminalsFor } from '../../features/terminals/choose';
import { privatePath } from '../../features/websites/links';
import type { Job, Transaction } from '../../platform/context';
import { conflict, Refusal } from '../../platform/refusal';
import { runAction } from '../../platform/states';
import { packages, type ProductRow } from '../../schema/products';
import { type ReservationRow, reservations } from '../../schema/reservations';
import { MOST_GUESTS } from './availability';
import { checked, spendVisitorsAttempt } from './forms';
import type { Fields, Visit } from './visit';

/** Holds seats for a visitor, within limits that keep one visitor from holding a departure empty. */

const HOLDS_IN_AN_HOUR = 20;
/** For one product: as long as five holds that run out. */
const HELD_IN_VAIN_IN_A_DAY = 5 * HOLD_MINUTES * MINUTE;

/** A hold has no contact until its checkout is filled in. */
const NOBODY_YET = '—';

const tooManySeats = fixedMessage('too_many_seats', {
  en: 'One visitor may not take this many seats.',
  tr: 'Bir ziyaretçi bu kadar çok koltuk alamaz.',
});
const tooManyHolds = fixedMessage('too_many_attempts', {
  en: 'This visitor has left too many holds unfinished today.',
  tr: 'Bu ziyaretçi bugün çok fazla opsiyonu yarım bıraktı.',
});
export const notSoldHere = fixedMessage('not_on_sale', {
  en: 'This website does not sell this.',
  tr: 'Bu sitede bu ürün satılmıyor.',
});

function countIn(form: Fields, name: string): number {
  return /^\d{1,3}$/.test(form[name] ?? '') ? Number(form[name]) : 0;
}

function heldInVain(row: ReservationRow, now: Date): number {
  const wasBooked =
    row.termsAccepted && row.status !== 'CREATED' && row.cancellation !== 'HOLD_LAPSED';
  const end = row.status === 'CREATED' ? now : row.updatedAt;
  return wasBooked ? 0 : Math.min(end.getTime() - row.createdAt.getTime(), HOLD_MINUTES * MINUTE);
}

/**
 * A first party may take whatever is left. With more, a visitor has at most half of a departure: their
 * earlier holds give way, as when they go back and choose again, and what they have booked does not.
 */
async function makeRoom(
  tx: Transaction,
  key: ProductKey,
  input: ReservationInput,
  visitor: string,
): Promise<void> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtext(${visitor}))`);
  const earlier = await tx.db
    .select()
    .from(reservations)
    .where(and(eq(reservations.visitor, visitor), eq(reservations.productId, key.productId)));
  if (sumOf(earlier.map((each) => heldInVain(each, tx.now))) >= HELD_IN_VAIN_IN_A_DAY)
    throw new Refusal(429, tooManyHolds);

  const standing = earlier.filter((each) => isStanding(asOfNow(each, tx.now)));
  const open = standing.filter(({ termsAccepted }) => !termsAccepted);
  const kept = standing.filter(
    ({ termsAccepted, status, date, time }) =>
      termsAccepted && (status === 'CREATED' || (date === input.date && time === input.time)),
  );
  if (open.length + kept.length === 0) return;
  const pool = slotAt(
    await quotaPlanOf(tx, key, { from: input.date, to: input.date }),
    input,
  )?.pool;
  const wanted = pool?.strategy === 'PER_PERSON' ? input.guests.length : 1;
  const isTooMany = (others: ReservationRow[]): boolean =>
    wanted + sumOf(others.map(({ seats }) => seats)) > (pool?.capacity ?? Infinity) / 2;

  if (kept.length > 0 && isTooMany(kept)) throw new Refusal(429, tooManySeats);
  if (!isTooMany([...kept, ...open])) return;
  for (const { id } of open) {
    if (asOfNow(await lockReservation(tx, id), tx.now).status === 'CREATED')
      await runAction(tx, reservationMachineWith({ cancellation: 'HOLD_LAPSED' }), id, 'cancel');
  }
}

export function takesCards({ context, website }: Visit, product: ProductRow): Promise<boolean> {
  return context.unrestricted(async (tx) => {
    const sale = {
      organizationId: product.organizationId,
      channel: channelOf(website),
      terms: await termsFor(tx, product),
    };
    return (await terminalsFor(tx, sale)).length > 0;
  });
}

export async function holdSeats(
  visit: Visit,
  product: ProductRow,
  form: Fields,
): Promise<{ redirect: string }> {
  const { website, site, query } = visit;
  if (product.orderType === 'PURCHASE' && !(await takesCards(visit, product)))
    throw conflict(notSoldHere);
  const party = GUEST_TYPES.flatMap((type) =>
    Array.from({ length: countIn(form, type) }, () => ({ type })),
  );
  if (party.length === 0) throw conflict(nobodySeated);
  if (party.length > Math.max(MOST_GUESTS, product.minParty)) throw conflict(tooManySeats);
  await spendVisitorsAttempt(visit, 'storefront hold', HOLDS_IN_AN_HOUR);

  return visit.contextOf(product.organizationId).transaction(async (tx) => {
    const own = await tx.db
      .select()
      .from(packages)
      .where(partsOf(packages, keyOf(product)));
    if (!own.some(({ id }) => id === query.package)) throw conflict(notSoldHere);
    const input = checked(reservationInput, {
      packageId: query.package,
      date: query.date,
      time: form.time || null,
      guests: party,
      extras: own
        .filter(({ id }) => countIn(form, id) > 0)
        .map(({ id, type }) => ({
          packageId: id,
          quantity: type === 'ADD_ON' ? undefined : countIn(form, id),
        })),
      contact: { name: NOBODY_YET },
      locale: site.locale,
      answerLater: true,
    });
    const visitor = tx.secrets.sign('visitor', visit.address);
    await makeRoom(tx, keyOf(product), input, visitor);
    const row = await findReservation(tx, await book(tx, channelOf(website), input));
    if (!website.currencies.includes(row.currency)) throw conflict(notSoldHere);

    await updateReservation(tx, row.id, { websiteId: website.id, visitor });
    return { redirect: addressOf(site, privatePath(tx, 'reservations', row.id)) };
  });
}

export const forgetVisitors: Job<null> = {
  name: 'forget-visitors',
  schedule: '23 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db
        .update(reservations)
        .set({ visitor: null })
        .where(and(isNotNull(reservations.visitor), lt(reservations.createdAt, after(now, -DAY))));
    }),
};
