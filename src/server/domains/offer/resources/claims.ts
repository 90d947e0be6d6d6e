import { and, eq, exists, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { DAY } from '../../../../shared/dates';
import {
  claimsOn,
  type Fleet,
  enclosingSpan,
  needsOf,
  type ResourceClaim,
  type Span,
  unitsOf,
} from '../../../../shared/offer/resources/fleet';
import type { Transaction } from '../../../platform/context';
import { insertMany, rowsOf } from '../../../platform/db/rows';
import { uuidArray } from '../../../platform/db/uuid-array';
import { found } from '../../../platform/refusal';
import { departureDate, departureTime } from '../../../schema/departure-of';
import { guestTypes } from '../../../schema/products';
import { guests, reservations, reservationStatusAt } from '../../../schema/reservations';
import { resourceClaims, resourceNeeds } from '../../../schema/resources';
import { lockResources } from './fleet';
import { type Change, refit } from './refit';

/** A reservation has one claim for each need of its package. They lapse when it does. */

type Touched = Span & Pick<ResourceClaim, 'resourceIds'>;

function changeOf(organizationId: string, touched: readonly Touched[]): Change {
  const resourceIds = [...new Set(touched.flatMap((each) => each.resourceIds))];
  return { organizationId, resourceIds, span: enclosingSpan(touched) };
}

async function dropClaims(
  { db }: Transaction,
  organizationId: string,
  ids: readonly string[],
): Promise<Touched[]> {
  const statement = sql`select drop_resource_claims(${organizationId}, ${uuidArray(ids)}) as dropped`;
  return found(await rowsOf<{ dropped: Touched[] | null }>(db, statement)).dropped ?? [];
}

/** Its departure was cancelled and has not been reopened, and its move is still to be chosen or made, or has failed. */
const isStranded = sql`(${reservations.chooseBy} is not null or exists (
  select from cancellation_items item, departure_overrides closure
  where item.reservation_id = ${reservations.id} and coalesce(item.outcome, 'FAILED') = 'FAILED'
    and (item.departure ->> 'date')::date = ${reservations.date}
    and item.departure ->> 'time' is not distinct from ${reservations.time}
    and closure.organization_id = ${reservations.organizationId} and closure.product_id = ${reservations.productId}
    and closure.package_id = ${reservations.packageId} and closure.date = ${departureDate}
    and closure.time is not distinct from ${departureTime} and closure.closed))`;

/**
 * Makes the claims of some reservations anew, from their rows and their packages' needs. A trip that
 * was over before it had claims gets none, unless it is a walk-up. Nor does a party whose cancelled
 * departure has given its claims up. The caller must `refit` afterwards.
 */
export async function rewriteClaims(
  tx: Transaction,
  organizationId: string,
  which: SQL | undefined,
): Promise<{ touched: Touched[]; reservationIds: string[] }> {
  const { db, now } = tx;
  const seated = db
    .select({ count: sql`count(*)` })
    .from(guests)
    .innerJoin(
      guestTypes,
      and(eq(guestTypes.productId, reservations.productId), eq(guestTypes.type, guests.type)),
    )
    .where(
      and(
        eq(guests.reservationId, reservations.id),
        isNull(guests.cancelledAt),
        guestTypes.takesSeat,
      ),
    );
  const own = db
    .select()
    .from(resourceClaims)
    .where(eq(resourceClaims.reservationId, reservations.id));
  const [rows, needs] = await Promise.all([
    db
      .select({
        reservationId: reservations.id,
        packageId: reservations.packageId,
        startsAt: reservations.startsAt,
        lastEntryAt: reservations.lastEntryAt,
        expiresAt: reservations.expiresAt,
        quote: reservations.quote,
        guests: sql`${seated}`.mapWith(Number),
        countsIfOver: sql<boolean>`${reservations.isWalkUp} or ${exists(own)}`,
      })
      .from(reservations)
      .where(
        and(
          eq(reservations.organizationId, organizationId),
          which,
          sql`(${exists(own)} or not ${isStranded})`,
          inArray(reservationStatusAt(now), ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED']),
        ),
      ),
    db.select().from(resourceNeeds).where(eq(resourceNeeds.organizationId, organizationId)),
  ]);
  const reservationIds = rows.map(({ reservationId }) => reservationId);
  const claims = rows.flatMap((row) =>
    claimsOn(needsOf({ needs }, row.packageId), { ...row, units: unitsOf(row.quote) })
      .filter(({ end }) => row.countsIfOver || end > now.getTime())
      .map((claim) => ({ ...claim, expiresAt: row.expiresAt })),
  );
  const dropped = await dropClaims(tx, organizationId, reservationIds);
  if (claims.length > 0)
    await insertMany(
      db,
      resourceClaims,
      claims.map(({ start, end, ...claim }) => ({
        ...claim,
        organizationId,
        startsAt: new Date(start),
        endsAt: new Date(end),
      })),
    );
  return { touched: [...dropped, ...claims], reservationIds };
}

/** Refits each stretch of days apart, so that a move to next year does not read the whole year. */
export async function refitAround(
  tx: Transaction,
  organizationId: string,
  touched: readonly Touched[],
  options: Pick<Change, 'reservationIds' | 'onlyFrees' | 'movesRuns'>,
): Promise<Fleet[]> {
  const stretches: Touched[][] = [];
  let end = -Infinity;
  for (const each of touched.toSorted((a, b) => a.start - b.start)) {
    if (each.start > end + 3 * DAY) stretches.push([]);
    stretches.at(-1)?.push(each);
    end = Math.max(end, each.end);
  }
  const fleets = [];
  for (const stretch of stretches)
    fleets.push(await refit(tx, { ...changeOf(organizationId, stretch), ...options }));
  return fleets;
}

/** Call this once a reservation and its guests are written, when it is new or has changed. */
export async function claimResources(
  tx: Transaction,
  { id, organizationId }: { id: string; organizationId: string },
): Promise<void> {
  await lockResources(tx, organizationId);
  const { touched, reservationIds } = await rewriteClaims(
    tx,
    organizationId,
    eq(reservations.id, id),
  );
  await refitAround(tx, organizationId, touched, { reservationIds });
}

/** It sends one statement before it awaits anything, and no other where there are no claims. */
export async function returnResources(
  tx: Transaction,
  organizationId: string,
  reservationIds: readonly string[],
): Promise<void> {
  const dropped = await dropClaims(tx, organizationId, reservationIds);
  if (dropped.length === 0) return;
  await lockResources(tx, organizationId);
  await refitAround(tx, organizationId, dropped, { onlyFrees: true });
}

/** Keeps the claims until a new time, or for good. False if one has lapsed and been released. */
export async function keepResources(
  { db }: Transaction,
  { id, organizationId }: { id: string; organizationId: string },
  until: Date | null,
): Promise<boolean> {
  const statement = sql`select keep_resource_claims(${organizationId}, ${id}, ${until?.toISOString() ?? null}) as kept`;
  return found(await rowsOf<{ kept: boolean }>(db, statement)).kept;
}

/** A reservation's claims, as one value of a query. */
export function resourceClaimsOf(reservationId: string): SQL<ResourceClaim[]> {
  return sql`to_jsonb(array(
    select jsonb_build_object('reservationId', reservation_id, 'resourceIds', resource_ids,
      'start', epoch_ms(starts_at), 'end', epoch_ms(ends_at), 'guests', guests, 'units', units)
    from resource_claims where reservation_id = ${reservationId}))`;
}
