import { and, eq, or, type SQL } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { HistorySubject } from '../../../platform/history';
import { conflict, forbidden, found } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { destinations, type DestinationRow } from '../../../schema/destinations';

const underReview = fixedMessage('under_review', {
  en: 'A proposal cannot be changed while it is being reviewed.',
  tr: 'İncelenmekte olan bir öneri değiştirilemez.',
});

export function isCurator({ actor }: Transaction): boolean {
  return actor.ability.can('publish', 'Destination');
}

/** A client sees what is published, and its own proposals. */
export function isVisible(tx: Transaction): SQL | undefined {
  return isCurator(tx)
    ? undefined
    : or(eq(destinations.status, 'PUBLISHED'), owned(tx, destinations.organizationId));
}

export async function findDestination(tx: Transaction, id: string): Promise<DestinationRow> {
  return found(
    await tx.db
      .select()
      .from(destinations)
      .where(and(eq(destinations.id, id), isVisible(tx))),
  );
}

/** Changes to the tree happen one at a time. A supplier changes only its own proposals. */
export async function lockDestination(tx: Transaction, id: string): Promise<DestinationRow> {
  await lockTable(tx, destinations);
  const row = await findDestination(tx, id);
  if (!isCurator(tx) && row.organizationId === null) throw forbidden();
  return row;
}

export async function lockForEdit(tx: Transaction, id: string): Promise<DestinationRow> {
  const row = await lockDestination(tx, id);
  if (!isCurator(tx) && row.status !== 'DRAFT') throw conflict(underReview);
  return row;
}

export function aboutDestination({ id, name, organizationId }: DestinationRow): HistorySubject {
  return { subject: 'Destination', id, name, organizationId };
}
