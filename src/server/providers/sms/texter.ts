import { mayHaveBeenSent, type SendResult } from '../send-result';

/** When both providers are set up, Netgsm takes the numbers that start with this, and Twilio the rest. */
export const TURKISH_PREFIX = '+90';

export interface Sms {
  /** E.164 */
  to: string;
  text: string;
}

/** What became of a message that the provider took. */
export type SmsReport = { providerId: string } & (
  | { delivered: true }
  | { delivered: false; error: string }
);

export interface Texter {
  /** Names the provider for diagnostics, without its credentials. */
  description: string;
  send: (sms: Sms) => Promise<SendResult>;
  /** Leaves out the messages that are still on their way. */
  report: (providerIds: string[]) => Promise<SmsReport[]>;
}

const TIMEOUT_MS = 20_000;

/** Errors that occur before any part of the request is sent. */
const NEVER_CONNECTED = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

export interface ProviderReply {
  status: number;
  json: unknown;
}

export function basic(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}

export async function callProvider(
  url: string,
  authorization: string | undefined,
  body?: URLSearchParams | object,
): Promise<ProviderReply> {
  const isJson = body !== undefined && !(body instanceof URLSearchParams);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(authorization && { authorization }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return { status: response.status, json: await response.json().catch(() => null) };
}

/**
 * Providers cannot recognize a repeated SMS, so one that may have been sent is never retried
 * automatically.
 */
export function unanswered(provider: string, error: unknown): SendResult {
  const { code = '' } = ((error as Error).cause ?? {}) as { code?: string };
  return NEVER_CONNECTED.includes(code)
    ? { sent: false, error: `${provider} cannot be reached (${code})`, worthRetrying: true }
    : mayHaveBeenSent(`${provider} did not answer`);
}

/**
 * Only a rate limit is retried, because it is temporary and nothing was sent. After a server error
 * the provider may have queued the message.
 */
export function notTaken(status: number, error: string): SendResult {
  return status >= 400 && status < 500
    ? { sent: false, error, worthRetrying: status === 429 }
    : mayHaveBeenSent(error);
}
