import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull } from 'drizzle-orm';
import { linkHolder } from '../domains/operations/crew/holder';
import { makeLink } from '../domains/operations/crew/links';
import { partiesOn } from '../domains/operations/crew/own-runs';
import { sync } from '../domains/operations/crew/sync';
import { type Actor, anonymous } from '../platform/actor';
import { found } from '../platform/refusal';
import { runs } from '../schema/runs';
import type { Stage } from './stage';

/** The crew of today's first bus have their links, and both have scanned its first party's voucher. */
export async function seedCrew(stage: Stage, supplier: Actor): Promise<void> {
  const date = stage.day(0);
  const office = stage.as(supplier, stage.at(0, '00:00'));
  const { driverId, guideId, startsAt } = found(
    await office.reading(({ db }) =>
      db
        .select()
        .from(runs)
        .where(and(eq(runs.date, date), eq(runs.kind, 'RIDE'), isNotNull(runs.guideId)))
        .orderBy(runs.startsAt, runs.name),
    ),
  );
  const when = startsAt < stage.now ? startsAt : stage.now;

  for (const resourceId of [driverId ?? [], guideId ?? []].flat()) {
    const { url } = await office.transaction((tx) => makeLink(tx, { resourceId, date }));
    const holder = await linkHolder(stage.as(anonymous, when), url.slice(url.indexOf('#') + 1));
    const phone = { deviceId: randomUUID(), marks: [], unknownScans: [] };
    const { seal, guests } = found(partiesOn((await sync(holder, phone)).runs));
    const scan = {
      ...{ id: randomUUID(), at: when.toISOString(), seal, isScan: true },
      attendance: 'CHECKED_IN' as const,
      guests: guests.map(({ id }) => ({ id, attendance: null, attendanceAt: null })),
    };
    await sync(holder, { ...phone, marks: [scan] });
  }
}
