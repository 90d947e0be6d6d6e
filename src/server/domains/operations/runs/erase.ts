import { inArray, sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { runs, runSeats } from '../../../schema/runs';

/** Crews know a run by its name, so a name that mentions the person is reported for staff to change. */
export const runTexts: TypedTexts = {
  table: runs,
  columns: ['name'],
  isInUse: sql`true`,
  record: mentionOf(
    'RUN',
    sql`stored.id`,
    sql`stored.date::text`,
    sql`'/plan?date=' || stored.date`,
  ),
};

/** Forgets where the parties were fetched from. They stay on their runs. */
export async function eraseFromRuns(tx: Transaction, reservationIds: string[]): Promise<void> {
  await tx.db
    .update(runSeats)
    .set({ origin: null })
    .where(inArray(runSeats.reservationId, reservationIds));
}
