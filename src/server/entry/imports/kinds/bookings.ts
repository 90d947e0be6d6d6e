import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import type { Values } from '../../../../shared/console/imports/kinds';
import { amount, line } from '../../../../shared/fields';
import { defineMessage, fixedMessage, type Message } from '../../../../shared/message';
import { departureOf } from '../../../../shared/offer/quota/rules';
import { fold } from '../../../../shared/text';
import { findReservation } from '../../../domains/booking/reservations/record';
import { checkIsToCome } from '../../../domains/channels/reselling/bookings';
import { cancelFree } from '../../../domains/channels/reselling/change-trip';
import { lockedAsOfNow, wasBooked } from '../../../domains/channels/reselling/stored-bookings';
import { takeTurns } from '../../../domains/channels/reselling/turns';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import { type ConnectionRow, connections } from '../../../schema/partners';
import type { ReservationRow } from '../../../schema/reservations';
import { changesBetween } from '../changes';
import {
  type Applied,
  attempt,
  byRules,
  type ExportedRow,
  type Importer,
  type Pass,
  rowByRow,
} from '../importer';
import { choose, optionsOf, ownerOf } from '../look-up';
import { exportBookings } from './booking-export';
import { candidatesFor, checkZeros, type Compared, differencesFrom } from './booking-match';
import { checkNotCancelled, checkStatusIsKnown, isOff, standingText } from './booking-rows';
import { amend, bookAnew, PRICE_FIELDS, TRIP_FIELDS } from './booking-writes';

/** A partner's bookings, in its own codes. A row books a new reference, and amends or cancels a known one. */

type Cells = Values<'bookings'>;

const notConnected = fixedMessage('partner_not_connected', {
  en: 'This partner is not connected',
  tr: 'Bu iş ortağı bağlı değil',
});
const endedAlready = defineMessage<{ reference: string }>('booking_ended', {
  en: ({ reference }) =>
    `This booking, ${reference}, is cancelled, and an import does not bring it back. To book it again, give it a new reference.`,
  tr: ({ reference }) =>
    `${reference} numaralı bu rezervasyon iptal edilmiş; aktarım onu geri getirmez. Yeniden kaydetmek için yeni bir referans verin.`,
});
const sharedReference = defineMessage<{ references: string }>('reference_shared', {
  en: ({ references }) =>
    `Several reservations have this reference: ${references}. Change the right one on its own page.`,
  tr: ({ references }) =>
    `Bu referansla birden fazla rezervasyon var: ${references}. Doğru olanı kendi sayfasından değiştirin.`,
});
const stillHeld = fixedMessage('booking_on_hold', {
  en: 'The partner is holding seats under this reference. Import the row again once the hold is confirmed or has ended.',
  tr: 'İş ortağı bu referansla yer tutuyor. Yer onaylandıktan veya süresi dolduktan sonra satırı yeniden aktarın.',
});
const unclearStatus = defineMessage<{ text: string }>('status_unclear', {
  en: ({ text }) =>
    `“${text}” does not plainly say that the booking is cancelled. Write Cancelled, or empty the cell`,
  tr: ({ text }) =>
    `“${text}” rezervasyonun iptal edildiğini açıkça söylemiyor. İptal yazın veya hücreyi boşaltın`,
});

/** A status such as "Cancellation requested" or "Partly refunded" must not end a booking. */
const CANCELLED =
  /^(cancel(l?ed|lation)?|rejected|declined|expired|refunded|void(ed)?|reddedildi|(iptal|iade)( edildi| edilmis)?)([ _]by[ _].+)?$/;

const cellRules = z.object({ partnerReference: line({ max: 100 }), netPrice: amount.optional() });

/** What a row with no date reads in a preview, and every row that moves seats writes. */
const ANY_DAY = '*';

async function connectionIn(tx: Transaction, values: Cells): Promise<ConnectionRow> {
  const partnerId = choose(await optionsOf(tx, 'partner'), 'partner', values.partner).id;
  const organizationId = await ownerOf(tx, values.organization);
  const [connection] = await tx.db
    .select()
    .from(connections)
    .where(
      and(eq(connections.organizationId, organizationId), eq(connections.partnerId, partnerId)),
    );
  if (!connection) throw invalidAt('partner', notConnected);
  return connection;
}

async function shown(tx: Transaction, row: ReservationRow): Promise<ExportedRow<'bookings'>> {
  const [exported] = await exportBookings(tx, [row.id]);
  return { ...exported, status: standingText(tx, isStanding(row)) };
}

/** The changes are read from the reservation, so they include a price that follows from the party. */
async function update(
  tx: Transaction,
  connection: ConnectionRow,
  { row, differences }: Compared,
  values: Cells,
  pass: Pass,
): Promise<Applied> {
  const fields = differences.map(({ field }) => field);
  const cancels = isOff(values.status);
  if (cancels && !CANCELLED.test(fold(values.status ?? '')))
    throw invalidAt('status', unclearStatus({ text: values.status ?? '' }));
  // A partner's monthly list may still correct the price of a trip that is over.
  if (cancels || fields.some((field) => !PRICE_FIELDS.some((each) => each === field)))
    await checkIsToCome(tx, row);

  const before = await shown(tx, row);
  if (cancels) await cancelFree(tx, row);
  const id = cancels ? row.id : await amend(tx, connection, row, values, fields, pass);
  const after = await findReservation(tx, id);
  const changes = changesBetween(tx, 'bookings', before, await shown(tx, after));
  const movesSeats = cancels || TRIP_FIELDS.some((field) => fields.includes(field));
  const days = [row, after].flatMap((each) => [each.date, departureOf(each).date]);
  return {
    outcome: changes.length > 0 ? 'UPDATED' : 'UNCHANGED',
    changes,
    wrote: movesSeats ? [ANY_DAY, ...days] : [],
  };
}

/** Why the nearest reservation, which stands, may not be changed by this row. */
function obstacleTo([nearest, ...others]: Compared[], cancels: boolean): Message | undefined {
  const rivals = others.filter(({ row }) => isStanding(row));
  const isPlain = [nearest, ...rivals].map((each) => each?.differences.length === 0);
  if (nearest && rivals.length > 0 && (!isPlain[0] || isPlain[1])) {
    const references = [nearest, ...rivals].map(({ row }) => row.reference).join(', ');
    return sharedReference({ references });
  }
  return nearest && !cancels && !wasBooked(nearest.row) ? stillHeld : undefined;
}

async function apply(tx: Transaction, values: Cells, pass: Pass): Promise<Applied> {
  const connection = await connectionIn(tx, values);
  byRules(cellRules, values);
  checkStatusIsKnown(values);
  // Two imports of one file take their turns here, and the second finds what the first has made.
  await takeTurns(tx, connection, values.partnerReference);
  const candidates = await candidatesFor(tx, connection, values);
  const [nearest] = candidates;
  if (!nearest) {
    await checkZeros(tx, connection, values.partnerReference);
    checkNotCancelled(values);
    return bookAnew(tx, connection, values, pass);
  }

  const cancels = isOff(values.status);
  const stands = isStanding(nearest.row);
  if (cancels ? !stands : stands && nearest.differences.length === 0)
    return { outcome: 'UNCHANGED' };
  const message = stands
    ? obstacleTo(candidates, cancels)
    : endedAlready({ reference: nearest.row.reference });
  if (message) return { outcome: 'REFUSED', faults: [{ message }], changes: nearest.differences };

  const row = await lockedAsOfNow(tx, nearest.row);
  const differences =
    row.version === nearest.row.version
      ? nearest.differences
      : await differencesFrom(tx, connection, row, values);
  const tried = await attempt(tx, () => update(tx, connection, { row, differences }, values, pass));
  return 'faults' in tried
    ? { outcome: 'REFUSED', faults: tried.faults, changes: differences }
    : tried.result;
}

export const bookingImporter: Importer<'bookings'> = {
  keyOf: ({ partner, partnerReference, organization }) => [partner, partnerReference, organization],
  // Seats that an earlier row freed can be taken only once that row is applied again.
  readsOf: ({ values }) =>
    isOff(values.status) || !TRIP_FIELDS.some((field) => values[field])
      ? []
      : [values.date ?? ANY_DAY],
  batchSize: 10,
  example: {
    partner: 'Example Travel',
    partnerReference: 'EX-48213',
    productCode: 'P-1001',
    date: '2030-05-31',
    time: '09:00',
    guests: 'AD:2 CH:1',
    name: 'Ada Example',
    locale: 'EN',
    netPrice: 24_000,
    currency: 'EUR',
  },
  apply: rowByRow<'bookings'>(apply),
  exportRows: exportBookings,
};
