import { z } from 'zod';
import { actionInput, historyEntry, idParams, pageFields, pageOf } from '../../../shared/api';
import type { Action, Subject } from '../../../shared/permissions';
import { actionNames } from '../../../shared/states';
import type { Transaction } from '../context';
import { listHistory } from '../history';
import { runAction, type Machine } from '../states';
import { route, type Route } from './route';

/** `POST {path}/:id/{action}` for each action of a state table, answering with the record. */
export function actionRoutes<
  Row extends { id: string; status: string },
  Name extends Action,
  Reply,
>(
  path: string,
  machine: Machine<Row, Name>,
  reply: z.ZodType<Reply>,
  read: (tx: Transaction, id: string) => Promise<NoInfer<Reply>>,
  scope: 'transaction' | 'unrestricted' = 'transaction',
): Route[] {
  return actionNames(machine.states).map((action) => {
    const { from, to } = machine.states.actions[action];
    return route({
      method: 'POST',
      path: `${path}/:id/${action}`,
      summary: `Change the status from ${from.join(' or ')} to ${to}`,
      access: [action, machine.subject],
      params: idParams,
      body: actionInput,
      reply,
      scope,
      async run(tx, { params, body }) {
        await runAction(tx, machine, params.id, action, body);
        return read(tx, params.id);
      },
    });
  });
}

/** `GET {path}/:id/history`. `read` answers 404 for a record that the user cannot see. */
export function historyRoute(
  path: string,
  subject: Subject,
  read: (tx: Transaction, id: string) => Promise<unknown>,
): Route {
  return route({
    method: 'GET',
    path: `${path}/:id/history`,
    summary: 'List who changed what, newest first',
    access: ['read', subject],
    params: idParams,
    query: z.strictObject(pageFields),
    reply: pageOf(historyEntry),
    async run(tx, { params, query }) {
      await read(tx, params.id);
      return listHistory(tx, params.id, query);
    },
  });
}
