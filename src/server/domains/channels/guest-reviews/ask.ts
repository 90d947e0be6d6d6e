import { and, between, eq, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { DAYS_TO_REVIEW } from '../../../../shared/channels/guest-reviews/rules';
import { after, DAY } from '../../../../shared/dates';
import type { Job, Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { guestReviewRequests as requests, guestReviews } from '../../../schema/guest-reviews';
import { reservations } from '../../../schema/reservations';
import { lockReservation } from '../../booking/reservations/record';
import { renewalOf, senderOf, takeMail } from '../../messaging/allowances/mail';
import { mailReviewLink } from './link';
import { ASKING_MOMENT, isToBeAsked, WAS_ASKED_ABOUT_THE_DAY } from './who-is-asked';

/** How far back the job looks for trips, and how late a request may go. So its cost does not grow with the years. */
const CATCHING_UP = 7 * DAY;
const BATCH = 200;

/** Gives each trip that has begun the moment at which its guest is asked. */
async function planRequests(tx: Transaction): Promise<void> {
  const unplanned = tx.db
    .select({ id: reservations.id, owner: reservations.organizationId, due: ASKING_MOMENT })
    .from(reservations)
    .leftJoin(requests, eq(requests.reservationId, reservations.id))
    .where(
      and(
        between(reservations.startsAt, after(tx.now, -CATCHING_UP), tx.now),
        isNull(requests.dueAt),
        isNull(requests.askedAt),
        sql`${requests.isClosed} is not true`,
        isToBeAsked(tx),
      ),
    )
    .orderBy(reservations.id);
  await tx.db
    .execute(sql`insert into ${requests} as stored (reservation_id, organization_id, due_at) ${unplanned}
    on conflict (reservation_id) do update set due_at = excluded.due_at
    where stored.asked_at is null and not stored.is_closed`);
}

async function askIfDue(tx: Transaction, id: string): Promise<void> {
  const row = await lockReservation(tx, id);
  const isThis = eq(requests.reservationId, id);
  const { request, moment, isWanted, isRepeat } = found(
    await tx.db
      .select({
        request: requests,
        moment: sql`${ASKING_MOMENT}`.mapWith(requests.dueAt),
        isWanted: sql<boolean>`${isToBeAsked(tx)}`,
        isRepeat: WAS_ASKED_ABOUT_THE_DAY,
      })
      .from(reservations)
      .innerJoin(requests, eq(requests.reservationId, reservations.id))
      .where(isThis),
  );
  // Another process may have got here first.
  if (!request.dueAt || request.dueAt > tx.now) return;

  async function outcome(): Promise<Partial<typeof request>> {
    // Such a trip is planned again later: when a wrong no-show mark is corrected, or a moved trip begins.
    if (!isWanted || row.startsAt > tx.now) return {};
    if (moment > tx.now) return { dueAt: moment };
    if (isRepeat || moment < after(tx.now, -CATCHING_UP)) return { isClosed: true };
    if (!(await takeMail(tx, await senderOf(tx, row.organizationId), 'reviewRequests')))
      return { dueAt: after(renewalOf(tx), DAY / 2) };
    await mailReviewLink(tx, row, request);
    return { askedAt: tx.now, mails: 1 };
  }
  await tx.db
    .update(requests)
    .set({ dueAt: null, ...(await outcome()) })
    .where(isThis);
}

/** An address from before a supplier's change is kept only while it can write a review, or has written one. */
async function forgetBookedAddresses({ db, now }: Transaction): Promise<void> {
  const trip = sql`(select last_entry_at from ${reservations} booked where booked.id = ${requests.reservationId})`;
  await db
    .update(requests)
    .set({ bookedEmail: null, isClosed: true })
    .where(
      and(
        isNotNull(requests.bookedEmail),
        isNull(requests.dueAt),
        sql`coalesce(${requests.askedAt}, ${trip}) < ${after(now, -DAYS_TO_REVIEW * DAY).toISOString()}`,
        sql`not exists (select from ${guestReviews} written where written.reservation_id = ${requests.reservationId})`,
      ),
    );
}

export const askForReviews: Job<null> = {
  name: 'ask-for-guest-reviews',
  schedule: '7 * * * *',
  async run(context) {
    await context.paced(() => context.transaction(planRequests));
    let due: { id: string }[];
    do {
      due = await context.transaction(({ db, now }) =>
        db
          .select({ id: requests.reservationId })
          .from(requests)
          .innerJoin(reservations, eq(reservations.id, requests.reservationId))
          .where(lte(requests.dueAt, now))
          // The marketplace's guests come first, so that desk bookings cannot use up the allowance before them.
          .orderBy(sql`${reservations.channel} <> 'MARKETPLACE'`, requests.dueAt, reservations.id)
          .limit(BATCH),
      );
      for (const { id } of due) await context.transaction((tx) => askIfDue(tx, id));
    } while (due.length === BATCH);
    await context.transaction(forgetBookedAddresses);
  },
};
