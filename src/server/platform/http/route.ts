import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Action, Subject } from '../../../shared/permissions';
import type { Context, Transaction } from '../context';
import type { Caller } from './caller';
import type { ServedFile, StreamedFile, Upload } from './files';

/**
 * Who may call a route. It is checked before the body is read. `agent` admits only someone who is
 * working for an agent.
 */
export type Access = 'public' | 'signedIn' | 'agent' | readonly [Action, Subject];

/** The access rule of a route whose callers are not users, such as guests and resellers. It throws to refuse. */
export type Guard = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

export interface Input<Params, Query, Body, Headers> {
  params: Params;
  query: Query;
  body: Body;
  headers: Headers;
  caller: Caller;
}

export interface Route<
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Headers = unknown,
  Reply = unknown,
> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under `/api/v1`, with `:name` for a parameter. */
  path: string;
  summary: string;
  access: Access;
  /** Without this, an agent's person is refused by `signedIn` and by a permission, even one that they have. */
  openToAgents?: true;
  /** Without this, a user who must first set up two-step sign-in is refused. */
  beforeTwoStep?: true;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  headers?: z.ZodType<Headers>;
  /** Only what this names leaves the server. With none, the reply is 204. */
  reply?: z.ZodType<Reply>;
  status?: 201;
  upload?: Upload;
  /** The content types of a route that answers with a file. */
  serves?: string[];
  /** May answer with a file in place of the reply. */
  asFile?(
    context: Context,
    input: NoInfer<Input<Params, Query, Body, Headers>>,
  ): Promise<StreamedFile | undefined>;
  handle(
    context: Context,
    input: NoInfer<Input<Params, Query, Body, Headers>>,
  ): NoInfer<Promise<Reply> | Reply>;
}

/** A route whose whole work is one transaction, which is opened for it. */
interface InTransaction<Params, Query, Body, Headers, Reply> extends Omit<
  Route<Params, Query, Body, Headers, Reply>,
  'handle'
> {
  /** The caller's own scope, unless this says otherwise. `reading` is that scope, read-only. */
  scope?: 'transaction' | 'reading' | 'unrestricted';
  run(
    tx: Transaction,
    input: NoInfer<Input<Params, Query, Body, Headers>>,
  ): NoInfer<Promise<Reply>>;
}

/**
 * Types a route's work from its schemas. Most routes have `run`. A route that calls a provider,
 * hashes a password or needs several transactions has `handle`.
 */
export function route<Params, Query, Body, Headers, Reply = void>(
  definition:
    | Route<Params, Query, Body, Headers, Reply>
    | InTransaction<Params, Query, Body, Headers, Reply>,
): Route {
  if ('handle' in definition) return definition;
  const handled: Route<Params, Query, Body, Headers, Reply> = {
    ...definition,
    handle: (context, input) =>
      context[definition.scope ?? 'transaction']((tx) => definition.run(tx, input)),
  };
  return handled;
}

/** A route whose handler gives a file in place of JSON. */
export function fileRoute<Params, Query>(
  definition: Route<Params, Query, unknown, unknown, ServedFile | StreamedFile> & {
    serves: string[];
  },
): Route {
  return definition;
}
