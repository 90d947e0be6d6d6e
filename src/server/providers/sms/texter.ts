import type { SendResult } from '../send-result';

export interface Sms {
  /** E.164 */
  to: string;
  text: string;
}

/** What became of a message that the provider took. */
export type SmsReport = { providerId: string } & (
  { delivered: true } | { delivered: false; error: string }
);

export interface Texter {
  /** Names the provider for diagnostics, without its credentials. */
  description: string;
  send: (sms: Sms) => Promise<SendResult>;
  /** Leaves out those that are still on their way. */
  report: (providerIds: string[]) => Promise<SmsReport[]>;
}

const TIMEOUT_MS = 20_000;

/** Errors that come before any of the request has left. */
const NEVER_CONNECTED = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

export async function callProvider(
  url: string,
  credentials: string,
  body?: URLSearchParams | object,
): Promise<{ status: number; json: unknown }> {
  const isJson = body !== undefined && !(body instanceof URLSearchParams);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Basic ${Buffer.from(credentials).toString('base64')}`,
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return { status: response.status, json: await response.json().catch(() => null) };
}

/** An SMS has no id by which a repeat is dropped, so one that may have left is not sent again unasked. */
export function unanswered(provider: string, error: unknown): SendResult {
  const { code = '' } = ((error as Error).cause ?? {}) as { code?: string };
  return NEVER_CONNECTED.includes(code)
    ? { sent: false, error: `${provider} cannot be reached (${code})`, worthRetrying: true }
    : {
        sent: false,
        error: `${provider} did not answer. The message may have been sent.`,
        worthRetrying: false,
      };
}
