import type { Language } from '../../../../shared/language';
import { defineMessage, fixedMessage, type Message } from '../../../../shared/message';
import { type Actor, anonymous, partnerActor } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { checkStorable } from '../../../platform/http/input';
import { type Credentials, isKnownKey, lookUpOf } from '../partners/credentials';
import { countRequest, logRequest, type Reseller } from '../partners/requests';
import { Declined } from './declined';

/** The one way in which a reseller's call is admitted, limited and logged, whatever its protocol. */

export type { Reseller };

/** A call whose credentials are good. */
export interface Admission extends Reseller {
  started: number;
}

export interface ResellerRequest {
  method: string;
  /** For the log: below the protocol's address, as the reseller sent it. */
  path: string;
  /** May throw, for a body that cannot be read. */
  read: () => unknown;
  /** Whether the log keeps the value of a field with this name. */
  isLogged: (name: string) => boolean;
}

export interface Answer {
  status: number;
  body: object;
  /** For the log. It marks the call as failed, whatever its status. A plain text is in English. */
  error?: { code: string; reason: Message | string };
}

const wrongKey = fixedMessage('wrong_key', {
  en: 'This key is wrong, or has been revoked.',
  tr: 'Bu anahtar hatalı veya iptal edilmiş.',
});
const unknownSupplier = fixedMessage('unknown_supplier', {
  en: 'This key serves no supplier with this id.',
  tr: 'Bu anahtarın bu numarada bir tedarikçisi yok.',
});
const tooManyCalls = defineMessage<{ most: number }>('too_many_calls', {
  en: ({ most }) => `This key may make ${most} calls a minute.`,
  tr: ({ most }) => `Bu anahtar dakikada ${most} çağrı yapabilir.`,
});

/** Finds the connection, and counts the call against its rate limit. */
export async function admit(
  contextFor: (actor: Actor) => Context,
  credentials: Credentials,
): Promise<Admission> {
  const started = performance.now();
  const outside = contextFor(anonymous);
  const sought = lookUpOf(outside, credentials);
  const connection = await outside.lookUp((alone) => countRequest(alone, sought));
  if (!connection)
    throw credentials.protocol === 'VIATOR' && (await isKnownKey(outside, credentials))
      ? new Declined('UNKNOWN_SUPPLIER', unknownSupplier)
      : new Declined('WRONG_KEY', wrongKey);
  const context = contextFor(partnerActor(connection.partnerName, connection.organizationId));
  return { context, connection, started };
}

function loggable(input: unknown, isLogged: ResellerRequest['isLogged']): string | null {
  function masked(this: unknown, name: string, value: unknown): unknown {
    return !value || value === input || Array.isArray(this) || isLogged(name) ? value : '…';
  }
  return JSON.stringify(input, masked)?.slice(0, 2000).toWellFormed() ?? null;
}

function errorIn({ error }: Answer, language: Language): string | undefined {
  if (!error) return undefined;
  const { code, reason } = error;
  if (typeof reason === 'string' && language !== 'en') return undefined;
  const text = `${code}: ${typeof reason === 'string' ? reason : reason.text(language)}`;
  return text.slice(0, 2000).replaceAll('\0', '').toWellFormed();
}

/** Answers a call within its rate limit, and logs it. `explain` words whatever is thrown. */
export async function answerCall(
  { context, connection, started }: Admission,
  { method, path, read, isLogged }: ResellerRequest,
  handle: (input: unknown) => Promise<object> | object,
  explain: (error: unknown) => Answer,
): Promise<Answer> {
  const most = connection.requestsPerMinute;
  const excess = connection.requests - most;
  let input: unknown;
  let answer: Answer;
  try {
    if (excess > 0) throw new Declined('TOO_MANY_CALLS', tooManyCalls({ most }));
    input = checkStorable(read());
    answer = { status: 200, body: await handle(input) };
  } catch (error) {
    answer = explain(error);
  }
  // Only the first call past the rate limit is logged. A log that fails must not undo a booking's reply.
  if (excess <= 1)
    await context
      .lookUp((alone) =>
        logRequest(alone, connection, {
          method,
          path: encodeURI(`/${path.slice(0, 200).toWellFormed()}`),
          status: answer.status,
          error: errorIn(answer, 'en'),
          errorTr: errorIn(answer, 'tr'),
          body: loggable(input, isLogged),
          milliseconds: Math.round(performance.now() - started),
        }),
      )
      .catch(() => undefined);
  return answer;
}
