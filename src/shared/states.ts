export interface Transition<Status extends string> {
  from: readonly Status[];
  to: Status;
  needsReason?: boolean;
}

/** Every way in which a record's status can change. A status is never an editable field. */
export interface StateTable<Status extends string, Action extends string> {
  statuses: readonly Status[];
  initial: Status;
  actions: Record<Action, Transition<Status>>;
}

export function defineStates<const Status extends string, const Action extends string>(table: {
  statuses: readonly Status[];
  initial: NoInfer<Status>;
  actions: Record<Action, Transition<NoInfer<Status>>>;
}): StateTable<Status, Action> {
  return table;
}

export function actionNames<Action extends string>(table: StateTable<string, Action>): Action[] {
  return Object.keys(table.actions) as Action[];
}

export function actionsFrom<Status extends string, Action extends string>(
  table: StateTable<Status, Action>,
  status: Status,
): Action[] {
  return actionNames(table).filter((action) => table.actions[action].from.includes(status));
}
