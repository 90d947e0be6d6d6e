import {
  type Admission,
  admit,
  type Answer,
  answerCall,
  type ResellerRequest,
} from '../../domains/channels/reselling/calls';
import { Declined, forResellers } from '../../domains/channels/reselling/declined';
import type { Actor } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { checkStorable } from '../../platform/http/input';
import type { Refusal } from '../../platform/refusal';
import { badRequest, type Call, OctoError, unprocessable } from './call';

export type Handler = (call: Call) => Promise<object> | object;

export type OctoRequest = Pick<Call, 'parameter' | 'capabilities' | 'locale'> &
  Omit<ResellerRequest, 'isLogged'>;

const PERSONAL = /^(contact|notes|reason|pickup(?!Requested).*)$/;

export function admitByKey(
  contextFor: (actor: Actor) => Context,
  key: string | undefined,
): Promise<Admission> {
  if (!key)
    throw new OctoError('UNAUTHORIZED', 'Send the key in the header Authorization: Bearer.');
  return admit(contextFor, { protocol: 'OCTO', key });
}

export function asOctoError(refusal: Refusal): OctoError {
  const { status, reason } = refusal;
  const kind = refusal instanceof Declined ? refusal.kind : undefined;
  if (kind === 'WRONG_KEY') return new OctoError('FORBIDDEN', reason);
  if (kind === 'TOO_MANY_CALLS') return new OctoError('TOO_MANY_REQUESTS', reason, {}, 429);
  if (status >= 500) return new OctoError('INTERNAL_SERVER_ERROR', reason, {}, status);
  return status === 409 ? unprocessable(forResellers(reason)) : badRequest(reason);
}

export function answerOf({ status, code, message, reason, echoed }: OctoError): Answer {
  return {
    status,
    body: { error: code, errorMessage: message, ...echoed },
    error: { code, reason },
  };
}

export function answerOcto(
  admission: Admission,
  { method, path, read, ...asked }: OctoRequest,
  handle: Handler,
  explain: (error: unknown) => Answer,
): Promise<Answer> {
  const { context, connection } = admission;
  return answerCall(
    admission,
    { method, path, read, isLogged: (name) => !PERSONAL.test(name) },
    (input) => {
      checkStorable(asked.parameter);
      return handle({ ...asked, context, connection, input });
    },
    explain,
  );
}
