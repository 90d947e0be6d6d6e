import { and, eq, gt, type SQL } from 'drizzle-orm';
import { addDays, instantAt, localDateAt, localTimeAt } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { Absence } from '../../../../shared/offer/resources/schemas';
import type { Transaction } from '../../../platform/context';
import { insertMany } from '../../../platform/db/rows';
import { invalidAt } from '../../../platform/refusal';
import { resourceAbsences, type ResourceRow } from '../../../schema/resources';

/** A resource shows and replaces only the absences that are not yet over. The others stay, for past days. */

const isOver = fixedMessage('absence_is_over', {
  en: 'This time is already over',
  tr: 'Bu süre zaten geçmiş',
});

function areComing(tx: Transaction, { id }: ResourceRow): SQL | undefined {
  return and(eq(resourceAbsences.resourceId, id), gt(resourceAbsences.endsAt, tx.now));
}

export async function absencesOf(tx: Transaction, row: ResourceRow): Promise<Absence[]> {
  const { timeZone } = row;
  const stored = await tx.db
    .select()
    .from(resourceAbsences)
    .where(areComing(tx, row))
    .orderBy(resourceAbsences.startsAt, resourceAbsences.endsAt, resourceAbsences.kind);
  const timeOf = (moment: Date): string | null => {
    const time = localTimeAt(moment, timeZone);
    return time === '00:00' ? null : time;
  };
  return stored.map(({ kind, startsAt, endsAt, note }) => ({
    kind,
    startDate: localDateAt(startsAt, timeZone),
    startTime: timeOf(startsAt),
    endDate: addDays(localDateAt(endsAt, timeZone), timeOf(endsAt) ? 0 : -1),
    endTime: timeOf(endsAt),
    note,
  }));
}

export async function storeAbsences(
  tx: Transaction,
  row: ResourceRow,
  absences: Absence[],
): Promise<void> {
  const { id: resourceId, organizationId, timeZone } = row;
  const rows = absences.map(({ kind, startDate, startTime, endDate, endTime, note }, index) => {
    const startsAt = instantAt(startDate, startTime ?? '00:00', timeZone);
    const endsAt = instantAt(endTime ? endDate : addDays(endDate, 1), endTime ?? '00:00', timeZone);
    // An hour that the clocks skip has no length.
    if (endsAt <= tx.now || endsAt <= startsAt)
      throw invalidAt(`absences.${index}.endDate`, isOver);
    return { organizationId, resourceId, kind, startsAt, endsAt, note };
  });
  await tx.db.delete(resourceAbsences).where(areComing(tx, row));
  if (rows.length > 0) await insertMany(tx.db, resourceAbsences, rows);
}
