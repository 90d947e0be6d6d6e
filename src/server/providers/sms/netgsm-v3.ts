import { z } from 'zod';
import { DAY, inUtcSeconds } from '../../../shared/dates';
import type { NetgsmSettings } from './netgsm';
import {
  callProvider,
  notTaken,
  unanswered,
  type ProviderReply,
  type SmsReport,
  type Texter,
} from './texter';

/** Without a range, reports cover only the present calendar month. */
const REPORT_RANGE = 7 * DAY;

const tokenReply = z.object({ access_token: z.string() });
const sendReply = z.object({ jobId: z.string() });
const refusal = z.object({
  code: z.string(),
  rejectedItems: z.array(z.object({ reason: z.string() })).nullish(),
});
const reportReply = z.object({
  reports: z.array(
    z.object({
      jobId: z.string(),
      status: z.string().nullable(),
      failReason: z.string().nullish(),
    }),
  ),
});

function causeOf({ status, json }: ProviderReply): string {
  const { data } = refusal.safeParse(json);
  return data ? (data.rejectedItems?.[0]?.reason ?? data.code) : `HTTP ${status}`;
}

/** Thrown only before any message has been sent. */
class SignInFailed extends Error {
  readonly mayPass: boolean;

  constructor(reply?: ProviderReply) {
    super(`Signing in to Netgsm failed: ${reply ? causeOf(reply) : 'no answer'}`);
    this.mayPass = !reply || reply.status === 429 || reply.status >= 500;
  }
}

/** Version 3 of Netgsm's API, the one that documents Unicode. */
export function netgsmV3({
  url = 'https://ext-api.netgsm.com.tr',
  user,
  password,
  header,
}: NetgsmSettings): Omit<Texter, 'description'> {
  // Netgsm allows 30 sign-ins a minute, so a token is kept until it is refused.
  let token: string | undefined;

  async function signIn(): Promise<string> {
    const reply = await callProvider(`${url}/auth/v3/token`, undefined, {
      username: user,
      password,
      scope: 'sms',
    }).catch(() => undefined);
    token = tokenReply.safeParse(reply?.json).data?.access_token;
    if (!token) throw new SignInFailed(reply);
    return token;
  }

  async function call(path: string, body?: object): Promise<ProviderReply> {
    const using = (bearer: string): Promise<ProviderReply> =>
      callProvider(`${url}/sms/v3/${path}`, `Bearer ${bearer}`, body);
    const reply = token ? await using(token) : undefined;
    // Netgsm checks the token before anything else, so a 401 has sent nothing.
    return reply && reply.status !== 401 ? reply : using(await signIn());
  }

  return {
    async send({ to, text }) {
      const recipient = to.startsWith('+90') ? to.slice(1) : `-${to.slice(1)}`;
      try {
        const reply = await call('send', {
          sender: header,
          messages: [{ text, recipient }],
          encoding: 'UNICODE',
          iysFilter: 'NONE',
        });
        const { data } = sendReply.safeParse(reply.json);
        return data
          ? { sent: true, providerId: data.jobId }
          : notTaken(reply.status, `Netgsm answered ${causeOf(reply)}`);
      } catch (error) {
        return error instanceof SignInFailed
          ? { sent: false, error: error.message, worthRetrying: error.mayPass }
          : unanswered('Netgsm', error);
      }
    },

    async report(jobIds) {
      const now = Date.now();
      const query = new URLSearchParams({
        jobIds: jobIds.join(),
        startAt: inUtcSeconds(new Date(now - REPORT_RANGE)),
        stopAt: inUtcSeconds(new Date(now)),
      });
      const { json } = await call(`report?${query.toString()}`);
      return (reportReply.safeParse(json).data?.reports ?? []).flatMap(
        ({ jobId: providerId, status, failReason }): SmsReport[] => {
          if (status === 'DELIVERED') return [{ providerId, delivered: true }];
          return status === 'NOT_DELIVERED'
            ? [{ providerId, delivered: false, error: `Netgsm: ${failReason ?? status}` }]
            : [];
        },
      );
    },
  };
}
