import { createHash } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import { after, MINUTE } from '../../../../shared/dates';
import { localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import type { PointFields } from '../../../../shared/offer/products/route';
import type { PickUpPreview, PointsInput } from '../../../../shared/operations/pick-ups/schemas';
import type { Transaction } from '../../../platform/context';
import { checkVersion, conflict } from '../../../platform/refusal';
import { translated } from '../../../schema/content';
import { places } from '../../../schema/places';
import type { ProductRow } from '../../../schema/products';
import { reservations, type ReservationRow } from '../../../schema/reservations';
import { movePickUp, pickUpTimeOf } from '../../booking/reservations/move-pick-up';
import { canReach } from '../../messaging/outbox/queries';
import { startPointsOf } from '../../offer/availability/offer';
import { updatePoints } from '../../offer/products/points';
import { keyOf, lockProduct, partsOf, readProduct } from '../../offer/products/record';
import { isUpcoming } from '../../offer/products/uses';

const MOST_LISTED = 100;

/** The product takes no bookings while its reservations are being moved. */
const MOST_MOVED = 1000;

const changedMeanwhile = fixedMessage('pick_ups_changed', {
  en: 'The reservations at these places have changed since your preview. Nothing was saved: please save again to see them.',
  tr: 'Bu noktalardaki rezervasyonlar önizlemeden sonra değişti. Kayıt yapılmadı; görmek için lütfen yeniden kaydedin.',
});
const tooMany = fixedMessage('too_many_pick_ups', {
  en: 'At most 1,000 reservations can be given a new time at once. Change fewer places at a time.',
  tr: 'Tek seferde en fazla 1.000 rezervasyonun saati değiştirilebilir. Daha az noktayı değiştirerek kaydedin.',
});

interface Affected {
  row: ReservationRow;
  place: string;
  /** Null where the reservation cannot follow the edit. */
  minutesBefore: number | null;
  isRemoved: boolean;
}

/** A place may be both a meeting point and a pick-up place, each with a time of its own. */
function pointAt(
  { meetingPoints, pickUpPlaces }: PointFields,
  placeId: string | null,
  kind: string | undefined,
): PointFields['pickUpPlaces'][number] | undefined {
  const all =
    kind === 'MEETING' ? [...meetingPoints, ...pickUpPlaces] : [...pickUpPlaces, ...meetingPoints];
  return all.find((point) => point.placeId === placeId);
}

/** The coming reservations at the places whose time this edit changes, or which it removes. */
async function affectedBy(
  tx: Transaction,
  product: ProductRow,
  input: PointFields,
): Promise<Affected[]> {
  const changed = (await startPointsOf(tx, keyOf(product)))
    .filter(
      ({ placeId, kind, minutesBefore }) =>
        pointAt(input, placeId, kind)?.minutesBefore !== minutesBefore,
    )
    .map(({ placeId }) => placeId);
  const rows = await tx.db
    .select({ row: reservations, place: translated(places, 'name', localeOf(tx.language)) })
    .from(reservations)
    .innerJoin(places, eq(places.id, reservations.pickUpPlaceId))
    .where(and(partsOf(reservations, keyOf(product)), isUpcoming(tx), inArray(places.id, changed)))
    .orderBy(reservations.startsAt, reservations.reference);

  return rows.flatMap(({ row, place }): Affected[] => {
    const point = pointAt(input, row.pickUpPlaceId, row.pickUp?.kind);
    if (!point) return [{ row, place, minutesBefore: null, isRemoved: true }];
    // A published plan has given this party a time of its own.
    if (row.pickUp?.planned) return [];
    // A guest with a whole day's ticket was told no time.
    if (!row.time || !row.pickUp || point.minutesBefore === row.pickUp.minutesBefore) return [];
    const hasPassed = (minutes: number): boolean =>
      after(row.startsAt, -minutes * MINUTE) <= tx.now;
    if (hasPassed(row.pickUp.minutesBefore)) return [];
    const minutesBefore = hasPassed(point.minutesBefore) ? null : point.minutesBefore;
    return [{ row, place, minutesBefore, isRemoved: false }];
  });
}

function fingerprintOf(affected: Affected[]): string {
  const facts = affected.map(({ row, minutesBefore }) => [row.id, row.startsAt, minutesBefore]);
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url');
}

export async function previewPoints(
  tx: Transaction,
  id: string,
  input: PointFields,
): Promise<PickUpPreview> {
  const affected = await affectedBy(tx, await readProduct(tx, id), input);
  const isReachable = ({ row }: Affected): boolean =>
    canReach(tx, row.contactEmail, row.contactPhone);
  const movable = affected.filter(({ minutesBefore }) => minutesBefore !== null);
  const needsNobody = (each: Affected): number =>
    Number(each.minutesBefore !== null && isReachable(each));
  return {
    movable: movable.length,
    stranded: affected.length - movable.length,
    unreachable: movable.filter((each) => !isReachable(each)).length,
    reservations: (tx.actor.ability.can('read', 'Reservation') ? affected : [])
      .toSorted((a, b) => needsNobody(a) - needsNobody(b))
      .slice(0, MOST_LISTED)
      .map((each) => {
        const { row, place, minutesBefore, isRemoved } = each;
        return {
          ...{ id: row.id, reference: row.reference, name: row.contactName, date: row.date },
          place,
          from: pickUpTimeOf(row, row.pickUp?.minutesBefore ?? null),
          to: pickUpTimeOf(row, minutesBefore),
          isRemoved,
          isReachable: isReachable(each),
        };
      }),
    fingerprint: fingerprintOf(affected),
  };
}

/** The product's lock keeps its reservations from being made or changed meanwhile. */
export async function changePoints(
  tx: Transaction,
  id: string,
  { booked, ...input }: PointsInput,
): Promise<void> {
  const product = await lockProduct(tx, id);
  checkVersion(product, input);
  const affected = booked ? await affectedBy(tx, product, input) : [];
  if (booked && booked.fingerprint !== fingerprintOf(affected)) throw conflict(changedMeanwhile);
  const moving = affected.flatMap(({ row, minutesBefore }) =>
    booked?.move && minutesBefore !== null ? { row, minutesBefore } : [],
  );
  if (moving.length > MOST_MOVED) throw conflict(tooMany);

  await updatePoints(tx, id, input);
  for (const { row, minutesBefore } of moving) await movePickUp(tx, row, minutesBefore);
}
