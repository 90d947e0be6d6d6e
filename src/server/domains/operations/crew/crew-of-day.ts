import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import type { CrewOfDay } from '../../../../shared/operations/crew/schemas';
import type { Trouble } from '../../../../shared/operations/crew/words';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { crewLinks, crewMarks } from '../../../schema/crew';
import { reservations } from '../../../schema/reservations';
import { resources } from '../../../schema/resources';
import { runs } from '../../../schema/runs';
import { publishedRuns, runsOf } from './links';

async function membersOf(
  tx: Transaction,
  organizationId: string,
  date: string,
): Promise<CrewOfDay['members']> {
  const published = await publishedRuns(tx, organizationId, [date]);
  const ids = published.flatMap(({ driverId, guideId }) => [driverId ?? [], guideId ?? []].flat());
  if (ids.length === 0) return [];
  const crew = await tx.db
    .select({ id: resources.id, name: resources.name, userId: resources.userId })
    .from(resources)
    .where(inArray(resources.id, ids))
    .orderBy(alphabetical(resources.name), resources.id);
  const open = await tx.db
    .select()
    .from(crewLinks)
    .where(
      and(
        eq(crewLinks.organizationId, organizationId),
        eq(crewLinks.date, date),
        gt(crewLinks.expiresAt, tx.now),
      ),
    )
    .orderBy(sql`${crewLinks.syncedAt} desc nulls last`, desc(crewLinks.createdAt));
  return crew.map(({ id, name, userId }) => ({
    id,
    name,
    signsIn: userId !== null,
    runs: runsOf({ resourceId: id, date }, published).map((run) => run.name),
    link: open.find(({ resourceId }) => resourceId === id) ?? null,
  }));
}

/** Each kind of trouble is listed once for a reservation. */
async function reportsOf(
  { db }: Transaction,
  organizationId: string,
  date: string,
): Promise<CrewOfDay['reports']> {
  const reports = await db
    .selectDistinctOn([crewMarks.reservationId, crewMarks.outcome], {
      id: crewMarks.id,
      reservationId: crewMarks.reservationId,
      reference: reservations.reference,
      name: reservations.contactName,
      run: runs.name,
      outcome: sql<Trouble>`${crewMarks.outcome}`,
      at: crewMarks.at,
      timeZone: reservations.timeZone,
    })
    .from(crewMarks)
    .innerJoin(reservations, eq(reservations.id, crewMarks.reservationId))
    .leftJoin(runs, eq(runs.id, crewMarks.runId))
    .where(
      and(
        eq(crewMarks.organizationId, organizationId),
        eq(crewMarks.date, date),
        sql`${crewMarks.outcome} <> 'MERGED'`,
      ),
    )
    .orderBy(crewMarks.reservationId, crewMarks.outcome, crewMarks.ordinal);
  return reports.sort((a, b) => a.at.getTime() - b.at.getTime());
}

export async function readCrewOfDay(
  tx: Transaction,
  organizationId: string,
  date: string,
): Promise<CrewOfDay> {
  return {
    members: await membersOf(tx, organizationId, date),
    reports: await reportsOf(tx, organizationId, date),
  };
}
