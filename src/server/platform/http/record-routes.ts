import { z } from 'zod';
import {
  actionInput,
  historyEntry,
  idParams,
  type Page,
  pageFields,
  pageOf,
} from '../../../shared/api';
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

type Work<Input extends unknown[], Result> = (tx: Transaction, ...input: Input) => Promise<Result>;

/** The usual routes of a kind of record. Each is one transaction, and needs the like-named action. */
interface RecordRoutes {
  /** `GET {path}` */
  list<Query, Item>(
    summary: string,
    query: z.ZodType<Query>,
    item: z.ZodType<Item>,
    list: NoInfer<Work<[query: Query], Page<Item>>>,
  ): Route;
  /** `POST {path}`. `create` gives the new record's id. */
  create<Body>(
    summary: string,
    body: z.ZodType<Body>,
    create: NoInfer<Work<[body: Body], string>>,
  ): Route;
  /** `POST {parentPath}`, whose `:id` is that of the record which the new one belongs to. */
  createUnder<Body>(
    parentPath: string,
    summary: string,
    body: z.ZodType<Body>,
    create: NoInfer<Work<[parentId: string, body: Body], string>>,
  ): Route;
  /** `GET {path}/:id` */
  get(summary: string): Route;
  /** `PUT {path}/:id` */
  update<Body>(
    summary: string,
    body: z.ZodType<Body>,
    update: NoInfer<Work<[id: string, body: Body], void>>,
  ): Route;
  /** `DELETE {path}/:id` */
  delete(summary: string, remove: Work<[id: string], void>): Route;
}

/** Getting, creating and updating all answer with the record as `read` gives it. */
export function recordRoutes<Reply>(
  path: string,
  subject: Subject,
  reply: z.ZodType<Reply>,
  read: (tx: Transaction, id: string) => Promise<NoInfer<Reply>>,
): RecordRoutes {
  const one = { path: `${path}/:id`, params: idParams };
  const creation = { method: 'POST', access: ['create', subject], reply, status: 201 } as const;
  return {
    list: (summary, query, item, list) =>
      route({
        method: 'GET',
        path,
        summary,
        access: ['read', subject],
        query,
        reply: pageOf(item),
        scope: 'reading',
        run: (tx, input) => list(tx, input.query),
      }),
    create: (summary, body, create) =>
      route({
        ...creation,
        path,
        summary,
        body,
        run: async (tx, input) => read(tx, await create(tx, input.body)),
      }),
    createUnder: (parentPath, summary, body, create) =>
      route({
        ...creation,
        path: parentPath,
        summary,
        params: idParams,
        body,
        run: async (tx, input) => read(tx, await create(tx, input.params.id, input.body)),
      }),
    get: (summary) =>
      route({
        ...one,
        method: 'GET',
        summary,
        access: ['read', subject],
        reply,
        scope: 'reading',
        run: (tx, { params }) => read(tx, params.id),
      }),
    update: (summary, body, update) =>
      route({
        ...one,
        method: 'PUT',
        summary,
        access: ['update', subject],
        body,
        reply,
        async run(tx, input) {
          await update(tx, input.params.id, input.body);
          return read(tx, input.params.id);
        },
      }),
    delete: (summary, remove) =>
      route({
        ...one,
        method: 'DELETE',
        summary,
        access: ['delete', subject],
        run: (tx, { params }) => remove(tx, params.id),
      }),
  };
}
