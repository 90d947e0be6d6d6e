import { and, eq, sql } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import { enclosingSpan } from '../../../../shared/offer/resources/fleet';
import type { Day } from '../../../../shared/operations/runs/day';
import { MOST_PARTIES } from '../../../../shared/operations/runs/schemas';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { isTravelling, reservations } from '../../../schema/reservations';
import { resources } from '../../../schema/resources';
import { runs } from '../../../schema/runs';
import { loadFleet, lockResources } from '../../offer/resources/fleet';
import { readParties } from './parties';
import { storedRuns } from './queries';

const tooMany = fixedMessage('plan_too_large', {
  en: 'This day has more than 3,000 reservations to plan, which is more than the board holds.',
  tr: 'Bu günde planlanacak 3.000’den fazla rezervasyon var; plan bu kadarını almaz.',
});

export interface OwnDay extends Day {
  organizationId: string;
}

/** Guests who come by themselves at any hour, as to a museum, are not planned. */
const mayBePlanned = sql`(${reservations.time} is not null or ${reservations.hotel} is not null
  or ${reservations.pickUp} ->> 'kind' = 'PICK_UP'
  or exists (select from resource_claims where reservation_id = ${reservations}.id))`;

export async function loadDay(
  tx: Transaction,
  organizationId: string,
  date: string,
): Promise<OwnDay> {
  const coming = await tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .where(
      and(
        eq(reservations.organizationId, organizationId),
        eq(reservations.date, date),
        isTravelling,
        mayBePlanned,
      ),
    )
    .orderBy(reservations.startsAt, alphabetical(reservations.contactName), reservations.id)
    .limit(MOST_PARTIES + 1);
  if (coming.length > MOST_PARTIES) throw invalidAt('date', tooMany);
  const stored = await storedRuns(
    tx,
    and(eq(runs.organizationId, organizationId), eq(runs.date, date)),
  );
  const dayRuns = stored.map(({ run }) => run);
  const seated = dayRuns.flatMap(({ seats }) => seats.map(({ reservationId }) => reservationId));
  const parties = await readParties(tx, [...new Set([...coming.map(({ id }) => id), ...seated])]);

  const { id, kind, name, plate, capacity, maxWeight, languages, active } = resources;
  const own = await tx.db
    .select({ id, kind, name, plate, capacity, maxWeight, languages, active })
    .from(resources)
    .where(eq(resources.organizationId, organizationId))
    .orderBy(alphabetical(name), id);
  const byId = new Map(own.map((resource) => [resource.id, resource]));

  const spans = [...[...parties.values()].filter((party) => party.date === date), ...dayRuns].map(
    ({ startsAt, endsAt }) => ({ start: startsAt, end: endsAt }),
  );
  const fleet =
    own.length > 0 && spans.length > 0
      ? await loadFleet(tx, organizationId, enclosingSpan(spans))
      : { loads: [], blocks: [] };
  for (const load of fleet.loads) {
    const sold = byId.get(load.resourceIds[0] ?? '');
    if (!sold) continue;
    const sale = { ...load, kind: sold.kind };
    for (const partyId of Object.keys(load.parties)) parties.get(partyId)?.sales.push(sale);
  }
  return {
    organizationId,
    date,
    now: tx.now.getTime(),
    parties,
    runs: dayRuns,
    resources: byId,
    fleet,
  };
}

/** The lock of the resources makes everyone who edits an organization's runs take turns. */
export async function lockDay(
  tx: Transaction,
  organizationId: string,
  date: string,
): Promise<OwnDay> {
  await lockResources(tx, organizationId);
  return loadDay(tx, organizationId, date);
}
