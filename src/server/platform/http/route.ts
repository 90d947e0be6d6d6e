import type { z } from 'zod';
import type { Action, Subject } from '../../../shared/permissions';
import type { Context } from '../context';
import type { Caller } from './caller';
import type { ServedFile, StreamedFile, Upload } from './files';

/** Who may call a route. It is checked before the body is read. */
export type Access = 'public' | 'signedIn' | readonly [Action, Subject];

interface Input<Params, Query, Body, Headers> {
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

/** Types a route's handler from its schemas. */
export function route<Params, Query, Body, Headers, Reply = void>(
  definition: Route<Params, Query, Body, Headers, Reply>,
): Route {
  return definition;
}

/** A route whose handler gives a file in place of JSON. */
export function fileRoute<Params, Query>(
  definition: Route<Params, Query, unknown, unknown, ServedFile | StreamedFile> & {
    serves: string[];
  },
): Route {
  return definition;
}
