import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import type { Values } from '../../../../shared/console/imports/kinds';
import type { RowChange } from '../../../../shared/console/imports/schemas';
import { retimedTo } from '../../../../shared/offer/quota/retimings';
import { asOfNow, guestsOf } from '../../../domains/booking/reservations/record';
import { isPartners } from '../../../domains/channels/partners/edit-connection';
import { wasBooked, wasReplaced } from '../../../domains/channels/reselling/stored-bookings';
import { loadOffer } from '../../../domains/offer/availability/offer';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import type { ConnectionRow } from '../../../schema/partners';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { changesBetween } from '../changes';
import { otherZeros, withOtherZeros } from '../leading-zeros';
import { findProductByCode } from '../look-up';
import { codedAsStored, findCoded, findPart, readParty } from './booking-codes';
import { exportBookings } from './booking-export';
import { netPriceOf } from './booking-price';
import { detailsBeside, isOff } from './booking-rows';

/** Finds the stored booking that a partner's row is about, and says how they differ. */

type Cells = Values<'bookings'>;

export interface Compared {
  row: ReservationRow;
  /** In all but the status. */
  differences: RowChange[];
}

/** An export gives Kervan's code where the partner has none, so that counts too. */
async function otherCodesIn(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  { productCode, package: option, guests }: Cells,
): Promise<Partial<Cells>> {
  const named =
    productCode &&
    ((await findCoded(tx, connection, productCode))?.key.productId ??
      (await findProductByCode(tx, row.organizationId, productCode))?.id);
  const coded = await codedAsStored(tx, connection, row.productId, productCode);
  const isOtherPackage = option && (await findPart(tx, coded, 'PACKAGE', option)) !== row.packageId;
  const listed = (party: { type?: string }[]): string =>
    party
      .map(({ type }) => type ?? '?')
      .sort()
      .join();
  const isOtherParty =
    guests && listed(await readParty(tx, coded, guests)) !== listed(await guestsOf(tx, row.id));
  return {
    productCode: named === row.productId ? undefined : productCode,
    package: isOtherPackage ? option : undefined,
    guests: isOtherParty ? guests : undefined,
  };
}

/** A partner's list keeps the time that was booked after the supplier has retimed the departure. */
async function isFormerTime(
  tx: Transaction,
  row: ReservationRow,
  { date = row.date, time }: Cells,
): Promise<boolean> {
  if (!time || !row.time || time === row.time || date !== row.date) return false;
  const { organizationId, productId } = row;
  const offer = await loadOffer(tx, { organizationId, productId }, { from: date, to: date });
  return retimedTo(offer.retimings, { date, time }) === row.time;
}

export async function differencesFrom(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  values: Cells,
): Promise<RowChange[]> {
  const { note, netPrice, currency } = values;
  const { stored, given } = detailsBeside(tx, row, values);
  const codes = await otherCodesIn(tx, connection, row, values);
  const [inCodes] = Object.values(codes).some(Boolean) ? await exportBookings(tx, [row.id]) : [];
  // A list may keep the price of a booking that is cancelled.
  const hasPrice = netPrice !== undefined && (isStanding(row) || netPrice !== row.total);
  // Staff, or the notes for a pick-up, may have added lines.
  const hasNote = `\n${row.note ?? ''}\n`.includes(`\n${note}\n`);
  return changesBetween(
    tx,
    'bookings',
    { ...inCodes, ...stored, netPrice: netPriceOf(row) },
    {
      ...given,
      ...codes,
      ...(hasPrice && { netPrice, currency }),
      ...(hasNote && { note: undefined }),
      ...((await isFormerTime(tx, row, values)) && { time: undefined }),
      status: undefined,
    },
  );
}

/** Only among this supplier's reservations from this partner. */
async function withReference(
  tx: Transaction,
  connection: ConnectionRow,
  reference: string,
): Promise<ReservationRow[]> {
  const isIt = or(
    sql`upper(${reservations.partnerReference}) = upper(${reference})`,
    and(isNull(reservations.partnerReference), eq(reservations.reference, reference)),
  );
  const rows = await tx.db
    .select()
    .from(reservations)
    .where(and(isPartners(connection), isIt))
    .orderBy(reservations.createdAt, reservations.id);
  return rows.map((row) => asOfNow(row, tx.now));
}

/** A known reference that has lost its leading zeros would otherwise be booked a second time. */
export async function checkZeros(
  tx: Transaction,
  connection: ConnectionRow,
  reference: string,
): Promise<void> {
  const others = withOtherZeros(reference);
  if (others.length === 0) return;
  const [twin] = await tx.db
    .select({ stored: reservations.partnerReference })
    .from(reservations)
    .where(
      and(isPartners(connection), inArray(sql`upper(${reservations.partnerReference})`, others)),
    );
  if (twin?.stored) throw invalidAt('partnerReference', otherZeros({ stored: twin.stored }));
}

/**
 * The reservations that the row may be about, the nearest first, and among equals one that stands.
 * Several have one reference if the partner replaced a hold or a booking, or sold them together.
 */
export async function candidatesFor(
  tx: Transaction,
  connection: ConnectionRow,
  values: Cells,
): Promise<Compared[]> {
  const mayBeOver = isOff(values.status) || values.status === 'CREATED';
  const candidates: Compared[] = [];
  for (const row of await withReference(tx, connection, values.partnerReference)) {
    const differences = await differencesFrom(tx, connection, row, values);
    const isBooking = isStanding(row) || (wasBooked(row) && !wasReplaced(row));
    // A hold that ended and a booking that was replaced count only for their own rows of an export.
    if (isBooking || (mayBeOver && differences.length === 0)) candidates.push({ row, differences });
  }
  return candidates.sort(
    (a, b) =>
      a.differences.length - b.differences.length ||
      Number(isStanding(b.row)) - Number(isStanding(a.row)),
  );
}
