import { and, eq } from 'drizzle-orm';
import { pleaseSelect } from '../../../../shared/field-messages';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { invalidAt } from '../../../platform/refusal';
import { lockTableShared } from '../../../platform/trees';
import { destinations, type DestinationRow } from '../../../schema/destinations';

const publishedWith = builtOnce((db, { id }: { id: string }) =>
  db
    .select()
    .from(destinations)
    .where(and(eq(destinations.id, id), eq(destinations.status, 'PUBLISHED'))),
);

/**
 * Checks the destination that a record is being placed in. Until the transaction ends, the
 * destination stays published and keeps its time zone. Call this before locking the record.
 */
export async function publishedDestination(
  tx: Transaction,
  id: string,
  path = 'destinationId',
): Promise<DestinationRow> {
  const [, [row]] = await Promise.all([
    lockTableShared(tx, destinations),
    publishedWith(tx, { id }),
  ]);
  if (!row) throw invalidAt(path, pleaseSelect);
  return row;
}
