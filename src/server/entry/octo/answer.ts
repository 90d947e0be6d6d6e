import { countRequest, logRequest } from '../../domains/channels/partners/requests';
import { type Actor, anonymous, partnerActor } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { checkStorable } from '../../platform/http/input';
import type { Refusal } from '../../platform/refusal';
import { badRequest, type Call, OctoError, unprocessable } from './call';

export type Handler = (call: Call) => Promise<object> | object;

/** A request whose key is good. */
export interface Admission extends Pick<Call, 'context' | 'connection'> {
  started: number;
}

export interface OctoRequest extends Pick<Call, 'parameter' | 'capabilities' | 'locale'> {
  method: string;
  /** For the log: below `/octo/`, as the reseller sent it. */
  path: string;
  /** May throw, for a body that cannot be read. */
  read: () => unknown;
}

/** Finds the key's connection, and counts the request against its rate limit. */
export async function admit(
  contextFor: (actor: Actor) => Context,
  key: string | undefined,
): Promise<Admission> {
  const started = performance.now();
  if (!key)
    throw new OctoError('UNAUTHORIZED', 'Send the key in the header Authorization: Bearer.');
  const connection = await contextFor(anonymous).lookUp((alone) => countRequest(alone, key));
  if (!connection) throw new OctoError('FORBIDDEN', 'This key is wrong, or has been revoked.');
  const context = contextFor(partnerActor(connection.partnerName, connection.organizationId));
  return { context, connection, started };
}

/** A supplier's contracts are its own affair, so a refusal that names one is put more plainly. */
export function asOctoError({ status, reason, message }: Refusal): OctoError {
  if (status >= 500) return new OctoError('INTERNAL_SERVER_ERROR', message, {}, status);
  if (status !== 409) return badRequest(message);
  return unprocessable(
    'contract' in reason.params ? 'There is no price for these units.' : message,
  );
}

function loggable(input: unknown): string | null {
  const isPersonal = (name: string): boolean => ['contact', 'notes', 'reason'].includes(name);
  return (
    JSON.stringify(input, (name, value: unknown) => (isPersonal(name) && value ? '…' : value))
      ?.slice(0, 2000)
      .toWellFormed() ?? null
  );
}

/** Answers a reseller's call within its rate limit, and logs it. `explain` words whatever is thrown. */
export async function answerCall(
  { context, connection, started }: Admission,
  { method, path, read, ...asked }: OctoRequest,
  handle: Handler,
  explain: (error: unknown) => OctoError,
): Promise<object> {
  const excess = connection.requests - connection.requestsPerMinute;
  let input: unknown;
  let failure: OctoError | undefined;
  try {
    if (excess > 0)
      throw new OctoError(
        'TOO_MANY_REQUESTS',
        `This key may make ${connection.requestsPerMinute} calls a minute.`,
        {},
        429,
      );
    input = checkStorable(read());
    checkStorable(asked.parameter);
    return await handle({ ...asked, context, connection, input });
  } catch (error) {
    throw (failure = explain(error));
  } finally {
    // Only the first call past the rate limit is logged. A log that fails must not undo a booking's reply.
    if (excess <= 1)
      await context
        .lookUp((alone) =>
          logRequest(alone, connection, {
            method,
            path: encodeURI(`/${path.slice(0, 200).toWellFormed()}`),
            status: failure?.status ?? 200,
            error:
              failure && `${failure.code}: ${failure.message}`.replaceAll('\0', '').toWellFormed(),
            body: loggable(input),
            milliseconds: Math.round(performance.now() - started),
          }),
        )
        .catch(() => undefined);
  }
}
