import { and, eq, sql } from 'drizzle-orm';
import { DAY, MINUTE } from '../../../shared/dates';
import { LINK_MINUTES, LONGEST_HOLD_MINUTES } from '../../../shared/booking/reservations/states';
import { formatWithZone } from '../../../shared/format';
import { fixedMessage } from '../../../shared/message';
import { tellGuest } from '../../domains/booking/reservations/announce';
import { completeReservation } from '../../domains/booking/reservations/complete';
import { holdForLink } from '../../domains/booking/reservations/hold-time';
import { checkExpectedCharge } from '../../domains/booking/reservations/machine';
import { asOfNow, lockReservation } from '../../domains/booking/reservations/record';
import { correctAddress, noteOpenedLink } from '../../domains/booking/reservations/visitor-marks';
import { privateUrl } from '../../domains/messaging/links/links';
import type { Context, Transaction } from '../../platform/context';
import { rowsOf } from '../../platform/db/rows';
import { found, Refusal } from '../../platform/refusal';
import { forgetAttempts, spendAttempt } from '../../platform/throttle';
import { outbox } from '../../schema/outbox';
import type { ReservationRow } from '../../schema/reservations';
import { checkStillOffered } from './hold';
import { checkUnpaidCap, mustPayFirst } from './unpaid';
import type { Visit } from './visit';

/** A booking for which nothing is paid stays a hold until its guest confirms by a link that is mailed to them. */

const LINKS_FOR_A_HOLD = 3;

/** The links that one mailbox is sent in a day without opening any. */
const UNOPENED_LINKS = { fromOneNetwork: 5, inAll: 15 };

const tooManyLinks = fixedMessage('too_many_links', {
  en: `A hold sends at most ${LINKS_FOR_A_HOLD} links.`,
  tr: `Bir opsiyon için en fazla ${LINKS_FOR_A_HOLD} bağlantı gönderilir.`,
});

/** What a link carries. It names the address by a keyed hash, so it dies when the address is changed. */
export function linkValueOf(
  { secrets }: Pick<Context, 'secrets'>,
  { id, contactEmail }: ReservationRow,
): string {
  return `${id}.${secrets.sign('booking link', `${id} ${contactEmail}`).slice(0, 12)}`;
}

export function reservationIdIn(linkValue: string): string {
  return linkValue.split('.')[0] ?? '';
}

async function throttleSubjectOf(tx: Transaction, email: string | null): Promise<string> {
  const { mailbox } = found(
    await rowsOf<{ mailbox: string }>(tx.db, sql`select mailbox_of(${email}) as mailbox`),
  );
  return `booking link ${mailbox}`;
}

/** Refuses a network that has had its share. Says whether the mailbox takes another link at all. */
function spendLink({ context, address }: Visit, email: string): Promise<boolean> {
  return context.unrestricted(async (tx) => {
    const limit = {
      name: 'booking link',
      within: DAY,
      subject: await throttleSubjectOf(tx, email),
    };
    await spendAttempt(tx, [{ ...limit, most: UNOPENED_LINKS.fromOneNetwork, address }]);
    try {
      await spendAttempt(tx, [{ ...limit, most: UNOPENED_LINKS.inAll }]);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  });
}

/** Mails the link to `email`, which becomes the contact's. A second press of the checkout sends no second link. */
export async function mailLink(
  visit: Visit,
  id: string,
  email: string,
  { again }: { again: boolean },
): Promise<void> {
  const { context, website } = visit;
  async function lockIfDue(tx: Transaction): Promise<ReservationRow | undefined> {
    const row = asOfNow(await lockReservation(tx, id), tx.now);
    if (row.status !== 'CREATED' || (again ? !row.linkSentAt : row.linkSentAt)) return undefined;
    const isLink = and(eq(outbox.reservationId, id), eq(outbox.kind, 'reservation_verify'));
    if ((await tx.db.$count(outbox, isLink)) >= LINKS_FOR_A_HOLD)
      throw new Refusal(429, tooManyLinks);
    return row;
  }

  if (!(await context.transaction(lockIfDue))) return;
  const takesLink = await spendLink(visit, email);
  await context.transaction(async (tx) => {
    const before = await lockIfDue(tx);
    if (!before) return;
    if (before.contactEmail !== email) await correctAddress(tx, before, email);
    if (!takesLink) {
      // Strangers may have used the mailbox's links up, so its owner can still ask the supplier.
      await checkUnpaidCap(tx, { ...before, contactEmail: email });
      return completeReservation(tx, before);
    }
    const minutesHeld = (tx.now.getTime() - before.createdAt.getTime()) / MINUTE;
    const minutes = Math.min(LINK_MINUTES, LONGEST_HOLD_MINUTES - minutesHeld);
    const row = await holdForLink(tx, before, minutes);
    const { locale, timeZone, expiresAt } = row;
    await tellGuest(tx, row, 'reservation_verify', null, {
      link: privateUrl(tx, website.id, locale, 'book', linkValueOf(tx, row)),
      deadline: formatWithZone(expiresAt ?? tx.now, locale, timeZone),
    });
  });
}

/** Makes the booking stand at the charge that the guest saw. A second time, or too late, it does nothing. */
export async function confirmByLink(
  { context, website }: Visit,
  linkValue: string,
  charged: number,
): Promise<void> {
  const id = reservationIdIn(linkValue);
  const confirmed = await context.transaction(async (tx) => {
    const held = asOfNow(await lockReservation(tx, id), tx.now);
    if (held.status !== 'CREATED' || linkValueOf(tx, held) !== linkValue) return undefined;
    // It was free when the link was sent, and an answer such as a birth date has given it a price.
    if (await mustPayFirst(tx, held)) return undefined;
    await checkStillOffered(tx, website, held);
    checkExpectedCharge(held, charged);
    const row = await noteOpenedLink(tx, id);
    await checkUnpaidCap(tx, row);
    await completeReservation(tx, row);
    return row;
  });
  if (confirmed)
    await context.unrestricted(async (tx) =>
      forgetAttempts(tx, [await throttleSubjectOf(tx, confirmed.contactEmail)]),
    );
}
