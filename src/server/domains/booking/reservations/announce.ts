import { and, eq, sql, type SQL } from 'drizzle-orm';
import { guestPays, guestSeesPrice } from '../../../../shared/booking/reservations/buyer';
import { balanceOf, owedBackOf } from '../../../../shared/booking/reservations/balance';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import type { TemplateType } from '../../../../shared/messaging/templates/types';
import { formatDate, formatInstant, formatMoney, formatWithZone } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { userIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { outbox } from '../../../schema/outbox';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { notify } from '../../messaging/notifications/notify';
import { sendMessage, tellStaff } from '../../messaging/templates/send';
import {
  hoursOf,
  ownTripFactsOf,
  tripFactsOf,
  whereToBe,
  type TripFacts,
} from '../vouchers/trip-facts';
import { checkHasVoucher } from '../vouchers/voucher';
import { reasonIn, runAsking } from './cancelled-departure';
import { guestLinkOf, hasGuestLink } from './guest-link';
import { findReservation, lockReservation } from './record';

/** Staff can type any address, so what one reservation may send is bounded. */
const MOST_MESSAGES = 60;

const tooManyMessages = fixedMessage('too_many_messages', {
  en: `A reservation sends its guest at most ${MOST_MESSAGES} messages.`,
  tr: `Bir rezervasyon için misafire en fazla ${MOST_MESSAGES} ileti gönderilebilir.`,
});
const nobodyToTell = fixedMessage('no_contact', {
  en: 'This reservation has no e-mail address or phone.',
  tr: 'Bu rezervasyonda e-posta adresi veya telefon yok.',
});

export type GuestNews = Exclude<
  Extract<TemplateType, `reservation_${string}`>,
  'reservation_message'
>;
export type SupplierNews = Extract<TemplateType, `supplier_${string}`>;

const WITH_ATTACHMENTS: GuestNews[] = [
  'reservation_confirmed',
  'reservation_reminder',
  'reservation_changed',
  'reservation_pick_up',
  'reservation_cancelled',
  'reservation_choice',
];

/** These say how the trip stands, which for a party that is choosing is that it must choose. */
const ABOUT_THE_TRIP: GuestNews[] = ['reservation_confirmed', 'reservation_changed'];

const notice = defineMessage<{ reference: string; product: string; date: string }>;

function headline(code: string, en: string, tr: string): ReturnType<typeof notice> {
  return notice(code, {
    en: ({ reference, product, date }) =>
      `${en} ${reference}: ${product}, ${formatDate(date, 'en')}`,
    tr: ({ reference, product, date }) =>
      `${tr} ${reference}: ${product}, ${formatDate(date, 'tr')}`,
  });
}

const HEADLINES: Record<SupplierNews, ReturnType<typeof notice>> = {
  supplier_reservation: headline('reservation_created', 'New reservation', 'Yeni rezervasyon'),
  supplier_request: headline('reservation_requested', 'New request', 'Yeni talep'),
  supplier_request_lapsing: headline(
    'request_lapsing',
    'Request about to lapse,',
    'Talep düşmek üzere,',
  ),
  supplier_option_lapsing: headline(
    'option_lapsing',
    'Option about to lapse,',
    'Opsiyon düşmek üzere,',
  ),
  supplier_change: headline('reservation_changed', 'Changed reservation', 'Değişen rezervasyon'),
  supplier_cancellation: headline(
    'reservation_cancelled',
    'Cancelled reservation',
    'İptal edilen rezervasyon',
  ),
};

export function tripValues(
  row: ReservationRow,
  trip: TripFacts,
  locale: Locale,
): Record<'reference' | 'product' | 'package' | 'date' | 'time' | 'guests', string> {
  return {
    reference: row.reference,
    product: trip.title,
    package: trip.packageName,
    date: formatDate(row.date, locale),
    time: hoursOf(row),
    guests: String(row.guestCount),
  };
}

export function isToGuest(reservationId: string | typeof reservations.id): SQL | undefined {
  return and(
    eq(outbox.reservationId, reservationId),
    sql`starts_with(${outbox.kind}, 'reservation_')`,
  );
}

/** For a query on reservations. */
export const hasMessagesLeft = sql<boolean>`(select count(*) from ${outbox} where ${isToGuest(reservations.id)}) < ${MOST_MESSAGES}`;

/** Someone counts on this trip. A hold in a checkout is nobody's yet, and one that has ended is over. */
export function expectsNews({ status, isOption }: ReservationRow): boolean {
  return status === 'CREATED' ? isOption : ['PENDING_CONFIRMATION', 'CONFIRMED'].includes(status);
}

export async function mayTellGuest(tx: Transaction, row: ReservationRow): Promise<boolean> {
  return (
    Boolean(row.contactEmail ?? row.contactPhone) &&
    (await tx.db.$count(outbox, isToGuest(row.id))) < MOST_MESSAGES
  );
}

/** A partner's guest pays the partner, and is told no price. An agent's is told only what is left to pay. */
export async function tellGuest(
  tx: Transaction,
  row: ReservationRow,
  news: GuestNews,
  reason?: string | null,
  {
    isDepartureOff,
    ...more
  }: {
    /** The reason is why the departure is cancelled. */
    isDepartureOff?: boolean;
    amount?: string;
    link?: string;
    deadline?: string;
    formerTime?: string;
    pickUp?: string;
  } = {},
): Promise<Sending> {
  const { locale, contactEmail: email, contactPhone: phone, organizationId } = row;
  if (!(await mayTellGuest(tx, row))) return 'LEFT_OUT';

  const { chooseBy, timeZone } = row;
  const type = chooseBy && ABOUT_THE_TRIP.includes(news) ? 'reservation_choice' : news;
  const asking = type === news ? undefined : await runAsking(tx, row);
  const trip = await tripFactsOf(tx, row, locale);
  // A card refund may have been queued or withdrawn since the caller read the row.
  const { refunding } = row.received > 0 ? await findReservation(tx, row.id) : row;
  const money = (amount: number): string =>
    amount > 0 && guestPays(row) ? formatMoney(amount, row.currency, locale) : '';
  return sendMessage(
    tx,
    type,
    {
      ...tripValues(row, trip, locale),
      name: row.contactName,
      link: hasGuestLink(row) ? guestLinkOf(tx, row) : '',
      organization: trip.organization.name,
      pickUp: whereToBe(row, trip.pickUp),
      total: guestSeesPrice(row) ? money(row.charged) : '',
      balance: money(balanceOf({ ...row, refunding })),
      refund: money(owedBackOf({ ...row, refunding })),
      reason: asking ? reasonIn(asking, locale) : (reason ?? ''),
      amount: '',
      deadline: chooseBy ? formatWithZone(chooseBy, locale, timeZone) : '',
      formerTime: '',
      ...more,
    },
    {
      email,
      phone,
      locale,
      organizationId,
      reservationId: row.id,
      isDepartureOff: isDepartureOff || asking !== undefined,
      hasAttachments:
        WITH_ATTACHMENTS.includes(type) ||
        (type === 'reservation_retimed' && row.status === 'CONFIRMED'),
    },
  );
}

export async function sendVoucherAgain(tx: Transaction, id: string): Promise<Sending> {
  const row = await lockReservation(tx, id);
  checkHasVoucher(row);
  const sending = await tellGuest(tx, row, 'reservation_confirmed');
  if (sending === 'LEFT_OUT')
    throw conflict((row.contactEmail ?? row.contactPhone) ? tooManyMessages : nobodyToTell);
  return sending;
}

/** By the bell, and by e-mail to those who run the day. Whoever did it needs no telling. */
export async function tellSupplier(
  tx: Transaction,
  row: ReservationRow,
  type: SupplierNews,
): Promise<void> {
  const { organizationId, reference, date, expiresAt } = row;
  const trip = await ownTripFactsOf(tx, row, row.locale);
  const link = `/reservations/${row.id}`;
  await notify(tx, HEADLINES[type]({ reference, product: trip.product.name, date }), {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Reservation',
    link,
  });
  await tellStaff(
    tx,
    {
      organizationId,
      reservationId: row.id,
      roles: ['MANAGER', 'OPERATIONS'],
      except: userIdOf(tx),
    },
    type,
    (locale) => ({
      ...tripValues(row, trip, locale),
      product: trip.product.name,
      contact: row.contactName,
      link: tx.settings.publicUrl + link,
      reason: row.statusReason ?? '',
      deadline: expiresAt ? formatInstant(expiresAt, locale, tx.settings.timeZone) : '',
    }),
  );
}
