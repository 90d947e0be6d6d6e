import type { Transaction } from '../../../platform/context';
import type { Happening, Snapshot } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { checkVersion } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { recordReservationChange } from './domain-events';
import { lockReservation, updateReservation } from './record';

interface Edit extends Omit<Happening, 'before' | 'after'> {
  /** The fields that the history compares. Without it, the entry names only the action. */
  snapshot?: (row: ReservationRow) => Snapshot;
}

/** Locks a reservation, and refuses a caller who has read an older version of it. */
export async function lockForEdit(
  tx: Transaction,
  id: string,
  sent: { version?: number },
): Promise<ReservationRow> {
  const row = await lockReservation(tx, id);
  checkVersion(row, sent);
  return row;
}

/** Writes the columns of a locked reservation, raises its version, and records the change. */
export async function editReservation(
  tx: Transaction,
  before: ReservationRow,
  columns: Partial<Omit<ReservationRow, 'searchText'>>,
  { snapshot, ...entry }: Edit,
): Promise<ReservationRow> {
  const row = await updateReservation(tx, before.id, { ...columns, ...edited(tx, before) });
  await recordReservationChange(tx, row, {
    ...entry,
    before: snapshot?.(before),
    after: snapshot?.(row),
  });
  return row;
}
