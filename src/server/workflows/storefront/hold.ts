import { and, eq, isNotNull, lt } from 'drizzle-orm';
import { after, DAY } from '../../../shared/dates';
import { GUEST_TYPES } from '../../../shared/features/products/enums';
import { slotAt } from '../../../shared/features/quota/rules';
import { isStanding } from '../../../shared/features/reservations/bill';
import { reservationInput } from '../../../shared/features/reservations/schemas';
import { nobodySeated } from '../../../shared/features/sales/reasons';
import { fixedMessage } from '../../../shared/message';
import { sumOf } from '../../../shared/money';
import { addressOf } from '../../../storefront/site';
import { keyOf, partsOf } from '../../features/products/record';
import { quotaPlanOf } from '../../features/quota/queries';
import { book } from '../../features/reservations/book';
import { asOfNow, findReservation, updateReservation } from '../../features/reservations/record';
import { channelOf } from '../../features/sales/shelf';
import { privatePath } from '../../features/websites/links';
import type { Job, Transaction } from '../../platform/context';
import { conflict, Refusal } from '../../platform/refusal';
import { packages, type ProductRow } from '../../schema/products';
import { reservations, type ReservationRow } from '../../schema/reservations';
import { MOST_GUESTS } from './availability';
import { checked, spendVisitorsAttempt } from './forms';
import type { Fields, Visit } from './visit';

/** Holds seats for a visitor, within limits that keep one visitor from holding a departure empty. */

const HOLDS_IN_AN_HOUR = 20;
const UNFINISHED_IN_A_DAY = 5;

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
const notSoldHere = fixedMessage('not_on_sale', {
  en: 'This website does not sell this.',
  tr: 'Bu sitede bu ürün satılmıyor.',
});

function countIn(form: Fields, name: string): number {
  return /^\d{1,3}$/.test(form[name] ?? '') ? Number(form[name]) : 0;
}

/** A first party may take whatever is left. With more, a visitor gets at most half of a departure. */
async function checkShare(tx: Transaction, row: ReservationRow, visitor: string): Promise<void> {
  const earlier = (
    await tx.db
      .select()
      .from(reservations)
      .where(and(eq(reservations.visitor, visitor), eq(reservations.productId, row.productId)))
  ).map((each) => asOfNow(each, tx.now));
  if (
    earlier.filter((each) => !each.termsAccepted || !isStanding(each)).length >= UNFINISHED_IN_A_DAY
  )
    throw new Refusal(429, tooManyHolds);

  const alongside = earlier.filter(
    (each) => isStanding(each) && each.date === row.date && each.time === row.time,
  );
  if (alongside.length === 0) return;
  const plan = await quotaPlanOf(
    tx,
    { organizationId: row.organizationId, productId: row.productId },
    { from: row.date, to: row.date },
  );
  const capacity = slotAt(plan, row)?.pool.capacity ?? Infinity;
  if (sumOf([row, ...alongside].map(({ seats }) => seats)) > capacity / 2)
    throw new Refusal(429, tooManySeats);
}

export async function holdSeats(
  visit: Visit,
  product: ProductRow,
  form: Fields,
): Promise<{ redirect: string }> {
  const { website, site, query } = visit;
  if (product.orderType === 'PURCHASE') throw conflict(notSoldHere);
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
    // The pool is locked from here on, so a visitor's simultaneous holds are counted in turn.
    const row = await findReservation(tx, await book(tx, channelOf(website), input));
    if (!website.currencies.includes(row.currency)) throw conflict(notSoldHere);
    const visitor = tx.secrets.sign('visitor', visit.address);
    await checkShare(tx, row, visitor);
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
