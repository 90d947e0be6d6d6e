import { and, eq } from 'drizzle-orm';
import { pleaseSelect } from '../../../../shared/field-messages';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import { holdTable } from '../../../platform/trees';
import { destinations, type DestinationRow } from '../../../schema/destinations';

/**
 * For a record that is to lie in a destination. Until the transaction ends, the destination stays
 * published and keeps its zone. Call it before locking the record.
 */
export async function publishedDestination(
  tx: Transaction,
  id: string,
  path = 'destinationId',
): Promise<DestinationRow> {
  await holdTable(tx, destinations);
  const [row] = await tx.db
    .select()
    .from(destinations)
    .where(and(eq(destinations.id, id), eq(destinations.status, 'PUBLISHED')));
  if (!row) throw invalidAt(path, pleaseSelect);
  return row;
}
