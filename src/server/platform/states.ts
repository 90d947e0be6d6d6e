import { eq } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { ActionInput } from '../../shared/api';
import { isRequired } from '../../shared/field-messages';
import { fixedMessage } from '../../shared/message';
import type { Action, Subject } from '../../shared/permissions';
import { actionsFrom, type StateTable } from '../../shared/states';
import type { Transaction } from './context';
import { recordHistory, type HistorySubject } from './history';
import { checkVersion, conflict, forbidden, invalidAt } from './refusal';

const notInThisStatus = fixedMessage('action_not_available', {
  en: 'This cannot be done in the record’s present status. Someone may have just changed it.',
  tr: 'Kaydın şu anki durumunda bu işlem yapılamaz. Başka biri az önce değiştirmiş olabilir.',
});

interface Stateful {
  id: string;
  status: string;
  version?: number;
}

export interface Machine<Row extends Stateful, Name extends Action> {
  subject: Subject;
  states: StateTable<Row['status'], Name>;
  table: PgTable & { id: PgColumn; status: PgColumn; updatedAt: PgColumn };
  /** Finds the row in the actor's scope and locks it, after any locks that must come first. */
  lock: (tx: Transaction, id: string) => Promise<Row>;
  about: (row: Row) => HistorySubject;
  /** Refuses the action, or gives the other columns that change with the status. */
  prepare?: (
    tx: Transaction,
    row: Row,
    action: Name,
    reason: string | null,
  ) => Partial<Row> | Promise<Partial<Row>>;
  /** What follows from the change, in the same transaction. It gets the changed row first. */
  effects?: (tx: Transaction, row: Row, action: Name, before: Row) => Promise<void>;
}

/** The one path by which a status changes. The version stays: it counts edits of fields. */
export async function runAction<Row extends Stateful, Name extends Action>(
  tx: Transaction,
  machine: Machine<Row, Name>,
  id: string,
  action: NoInfer<Name>,
  { reason = null, version }: ActionInput = {},
): Promise<void> {
  if (tx.actor.ability.cannot(action, machine.subject)) throw forbidden();
  const { from, to, needsReason } = machine.states.actions[action];
  const row = await machine.lock(tx, id);
  if (!from.includes(row.status)) throw conflict(notInThisStatus);
  if (row.version !== undefined) checkVersion({ version: row.version }, { version });
  if (needsReason && !reason) throw invalidAt('reason', isRequired);

  const prepared = await machine.prepare?.(tx, row, action, reason);
  const changes = { ...prepared, status: to, updatedAt: tx.now };
  await Promise.all([
    tx.db.update(machine.table).set(changes).where(eq(machine.table.id, id)).execute(),
    recordHistory(tx, machine.about(row), {
      action,
      reason,
      before: { status: row.status },
      after: { status: to },
    }),
  ]);
  await machine.effects?.(tx, { ...row, ...changes }, action, row);
}

/** Adds the actions that are open to this user, from which the screen draws its buttons. */
export function withActions<
  Row extends { status: Status },
  Status extends string,
  Name extends Action,
>(
  { actor }: Transaction,
  subject: Subject,
  states: StateTable<Status, Name>,
  row: Row,
): Row & { actions: { name: Name; needsReason: boolean }[] } {
  const actions = actionsFrom(states, row.status)
    .filter((name) => actor.ability.can(name, subject))
    .map((name) => ({ name, needsReason: states.actions[name].needsReason ?? false }));
  return { ...row, actions };
}
