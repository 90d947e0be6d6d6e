import { eq } from 'drizzle-orm';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { after, MINUTE } from '../../../../shared/dates';
import { GUEST_WORDS } from '../../../../shared/booking/reservations/guest-words';
import { pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { willTravel } from '../../../../shared/booking/reservations/will-travel';
import type { Context } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import type { Attachment } from '../../../providers/mail/mailer';
import { reservations } from '../../../schema/reservations';
import { readVoucher, type Voucher } from './voucher';
import { voucherPdf } from './voucher-pdf';

const USUAL_MINUTES = 60;

/** One event for each reservation, which a change updates and a cancellation withdraws. */
function calendarFile({
  row,
  title,
  pickUp,
  durationMinutes,
  organization,
  now,
}: Voucher): Attachment {
  const isOff = !willTravel(row);
  const calendar = ical({
    prodId: { company: 'Kervan', product: 'Reservations' },
    method: ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: row.id,
    sequence: row.version + Number(row.status !== 'CONFIRMED'),
    stamp: now,
    status: isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    start: pickUpAtOf(row) ?? row.startsAt,
    end: row.time
      ? after(row.startsAt, (durationMinutes ?? USUAL_MINUTES) * MINUTE)
      : row.lastEntryAt,
    summary: title,
    location: pickUp ? [pickUp.place.name, pickUp.address].filter(Boolean).join(', ') : row.hotel,
    description: `${GUEST_WORDS[row.locale].reference}: ${row.reference}\n${organization.name}`,
  });
  return {
    filename: `${row.reference}.ics`,
    contentType: 'text/calendar; charset=utf-8',
    content: Buffer.from(calendar.toString()),
  };
}

/** Made as the message leaves, so that a late one never carries a voucher that is out of date. */
export async function attachmentsFor(
  context: Context,
  reservationId: string,
): Promise<Attachment[]> {
  const voucher = await context.transaction(async (tx) =>
    readVoucher(
      tx,
      found(await tx.db.select().from(reservations).where(eq(reservations.id, reservationId))),
    ),
  );
  if (!willTravel(voucher.row)) return [calendarFile(voucher)];
  // Mail takes turns of its own, which downloads cannot use up.
  const party = { group: 'mail', member: voucher.row.organizationId };
  const { bytes, type } = await voucherPdf(voucher, party);
  return [
    { filename: `${voucher.row.reference}.pdf`, contentType: type, content: bytes },
    calendarFile(voucher),
  ];
}
