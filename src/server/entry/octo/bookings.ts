import { and, between, eq, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { inUtcSeconds, localDateAt, withOffset } from '../../../shared/dates';
import { isStanding, refundRate } from '../../../shared/booking/reservations/bill';
import { pickUpAtOf } from '../../../shared/booking/reservations/pick-up';
import { localDate } from '../../../shared/fields';
import { isPartners } from '../../domains/channels/partners/edit-connection';
import { asOfNow, guestsOf } from '../../domains/booking/reservations/record';
import { tripFactsOf } from '../../domains/booking/vouchers/trip-facts';
import { voucherCode } from '../../domains/booking/vouchers/voucher';
import type { Transaction } from '../../platform/context';
import { filter } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { type GuestRow, type ReservationRow, reservations } from '../../schema/reservations';
import { assess, availabilityIdOf, daysIn, presentAvailability } from './availability';
import { isUuid } from '../../domains/channels/reselling/options';
import { bookedPickUpOf } from './booked-pick-up';
import { badRequest, type Call, inputOf, invalidId } from './call';
import { type Listed, loadListed } from './catalogue';
import { contactOf, NO_CONTACT } from './contact';
import { withPickUpPoints } from './pick-up-points';
import { isPerBooking, type Pricing, quotePricing, ratePricing } from './pricing';
import { DELIVERY_METHODS, presentOption, presentProduct, presentUnit } from './products';

/** A partner's reservations, as OCTO's bookings. An imported booking has no partner's uuid, so its own id serves as one. */

/** A change of product cancels the reservation and gives its uuid to a new one. The old one is left out. */
const isCurrent = or(isNotNull(reservations.partnerUuid), isNull(reservations.partnerRequestHash));

export function hasUuid({ connection }: Call, uuid: string): SQL | undefined {
  const isImported = and(eq(reservations.id, uuid), isNull(reservations.partnerUuid));
  return and(isPartners(connection), isCurrent, or(eq(reservations.partnerUuid, uuid), isImported));
}

export async function findBooking(tx: Transaction, call: Call): Promise<ReservationRow> {
  const [row] = isUuid(call.parameter)
    ? await tx.db.select().from(reservations).where(hasUuid(call, call.parameter))
    : [];
  if (!row) throw invalidId('uuid', call.parameter);
  return asOfNow(row, tx.now);
}

/** Until the start and the check-in, for as long as the policy gives anything back. */
export function isCancellable(row: ReservationRow, party: GuestRow[], now: Date): boolean {
  if (row.status !== 'CONFIRMED') return isStanding(row);
  return (
    row.lastEntryAt > now &&
    party.every(({ attendance }) => !attendance) &&
    refundRate(row, 'POLICY', now) > 0
  );
}

function statusOf({ status, cancellation }: ReservationRow): string {
  if (cancellation === 'HOLD_LAPSED') return 'EXPIRED';
  if (cancellation === 'REQUEST_LAPSED') return 'REJECTED';
  return { CREATED: 'ON_HOLD', PENDING_CONFIRMATION: 'PENDING' }[status as string] ?? status;
}

function redeemedAt({ attendance, attendanceAt }: GuestRow): string | null {
  return attendance === 'CHECKED_IN' && attendanceAt ? inUtcSeconds(attendanceAt) : null;
}

function unitPricingOf(
  { quote, partnerTerms }: ReservationRow,
  { type, pricedAs }: GuestRow,
): Pricing | undefined {
  const line = quote.lines.find(
    ({ guestType, package: sold, unitAmount }) =>
      sold.type === 'PRIMARY' && guestType === (pricedAs ?? type) && unitAmount !== null,
  );
  if (!line || !partnerTerms) return undefined;
  const rate = {
    packageId: line.package.id,
    guestType: line.guestType,
    groupSize: null,
    amount: line.unitAmount ?? 0,
  };
  return ratePricing(partnerTerms, { currency: quote.currency, taxRate: line.taxRate ?? 0 }, rate);
}

/** Where and when the guests are fetched, once the supplier has published its plan. */
async function meetingOf(tx: Transaction, { locale }: Call, row: ReservationRow): Promise<object> {
  const at = row.pickUp?.planned && pickUpAtOf(row);
  if (!at) return {};
  const { pickUp } = await tripFactsOf(tx, row, locale);
  return {
    meetingPoint: pickUp
      ? [pickUp.place.name, pickUp.address].filter(Boolean).join(', ')
      : row.hotel,
    meetingLocalDateTime: withOffset(at, row.timeZone),
  };
}

async function present(
  tx: Transaction,
  call: Call,
  row: ReservationRow,
  listed: Listed,
  product: object,
): Promise<object> {
  const party = await guestsOf(tx, row.id);
  const utcRedeemedAt = party.map(redeemedAt).find(Boolean) ?? null;
  const status = statusOf(row);
  const shown = (isRedeemed: unknown): string =>
    status === 'CONFIRMED' && isRedeemed ? 'REDEEMED' : status;
  const option = found(listed.options.filter(({ id }) => id === row.packageId));
  const today = localDateAt(tx.now, row.timeZone);
  const isPriced = call.capabilities.includes('octo/pricing');
  const refund = row.charged === 0 ? 'FULL' : row.charged < row.total ? 'PARTIAL' : 'NONE';
  return {
    id: row.id,
    uuid: row.partnerUuid ?? row.id,
    testMode: false,
    resellerReference: row.partnerReference,
    supplierReference: row.reference,
    status: shown(utcRedeemedAt),
    utcCreatedAt: inUtcSeconds(row.createdAt),
    utcUpdatedAt: inUtcSeconds(row.updatedAt),
    utcExpiresAt: row.status === 'CREATED' && row.expiresAt ? inUtcSeconds(row.expiresAt) : null,
    utcRedeemedAt,
    utcConfirmedAt: row.confirmedAt && inUtcSeconds(row.confirmedAt),
    productId: row.productId,
    product,
    optionId: option.id,
    option: presentOption(call, listed, option, today),
    cancellable: isCancellable(row, party, tx.now),
    // What staff wrote as their reason is for the guest and the supplier.
    cancellation:
      status === 'CANCELLED'
        ? {
            refund,
            reason: row.cancellation === 'BY_PARTNER' ? row.statusReason : null,
            utcCancelledAt: row.cancelledAt && inUtcSeconds(row.cancelledAt),
          }
        : null,
    freesale: false,
    availabilityId: availabilityIdOf(row, row.timeZone),
    availability: presentAvailability(call, listed, assess(listed, row, tx.now), tx.now),
    contact: contactOf(row),
    notes: row.note,
    ...(await meetingOf(tx, call, row)),
    ...(await bookedPickUpOf(tx, call, row, listed.offer.product)),
    deliveryMethods: DELIVERY_METHODS,
    voucher: {
      redemptionMethod: 'DIGITAL',
      utcRedeemedAt,
      deliveryOptions:
        status === 'CONFIRMED'
          ? [{ deliveryFormat: 'QRCODE', deliveryValue: voucherCode(tx, row) }]
          : [],
    },
    unitItems: party.map((guest) => {
      const unit = listed.units.find(({ type }) => type === guest.type);
      return {
        uuid: guest.partnerUuid ?? guest.id,
        resellerReference: guest.partnerReference,
        supplierReference: `${row.reference}-${guest.ordinal + 1}`,
        unitId: unit?.id ?? guest.type,
        unit: unit && presentUnit(call, listed, option, unit, today),
        status: shown(redeemedAt(guest)),
        utcRedeemedAt: redeemedAt(guest),
        contact: { ...NO_CONTACT, fullName: guest.name },
        ticket: null,
        pricing: isPriced && !isPerBooking(listed) ? unitPricingOf(row, guest) : undefined,
      };
    }),
    pricing: isPriced ? quotePricing(row.quote, row.charged) : undefined,
  };
}

/** Each product is loaded once for all of its bookings, and without its pick-up points, which each would repeat. */
async function presentAll(tx: Transaction, call: Call, rows: ReservationRow[]): Promise<object[]> {
  const dates = rows.map(({ date }) => date).sort();
  const days = { from: dates[0] ?? '', to: dates.at(-1) ?? '' };
  const loaded = new Map<string, [Listed, object]>();
  const all = [];
  for (const row of rows) {
    const { organizationId, productId } = row;
    let known = loaded.get(productId);
    if (!known) {
      const listed = await loadListed(tx, { organizationId, productId }, days);
      loaded.set(productId, (known = [listed, await presentProduct(tx, call, listed)]));
    }
    all.push(await present(tx, call, asOfNow(row, tx.now), ...known));
  }
  return all;
}

export function getBooking(call: Call): Promise<object> {
  return call.context.transaction(async (tx) => {
    const row = await findBooking(tx, call);
    const { organizationId, productId, date } = row;
    const loaded = await loadListed(tx, { organizationId, productId }, { from: date, to: date });
    const listed = await withPickUpPoints(tx, call, loaded);
    return present(tx, call, row, listed, await presentProduct(tx, call, listed));
  });
}

const MOST_LISTED = 2000;
const listQuery = z.object({
  resellerReference: z.string().optional(),
  supplierReference: z.string().optional(),
  localDate: localDate.optional(),
  localDateStart: localDate.optional(),
  localDateEnd: localDate.optional(),
  productId: z.guid().optional(),
  optionId: z.guid().optional(),
});

export function listBookings(call: Call): Promise<object[]> {
  const query = inputOf(call, listQuery);
  const days = daysIn(query);
  if (!days && !query.resellerReference && !query.supplierReference)
    throw badRequest(
      'Give resellerReference, supplierReference, localDate, or localDateStart and localDateEnd.',
    );
  return call.context.transaction(async (tx) => {
    const where = and(
      isPartners(call.connection),
      filter(reservations.partnerReference, query.resellerReference || undefined),
      filter(reservations.reference, query.supplierReference || undefined),
      filter(reservations.productId, query.productId),
      filter(reservations.packageId, query.optionId),
      days && between(reservations.date, days.from, days.to),
      isCurrent,
    );
    const rows = await tx.db
      .select()
      .from(reservations)
      .where(where)
      .orderBy(reservations.createdAt, reservations.id)
      .limit(MOST_LISTED + 1);
    if (rows.length > MOST_LISTED)
      throw badRequest(`More than ${MOST_LISTED} bookings match. Ask for fewer days.`);
    return presentAll(tx, call, rows);
  });
}
