import { z } from 'zod';
import { mayHaveBeenSent } from '../send-result';
import type { NetgsmSettings } from './netgsm';
import { basic, callProvider, notTaken, unanswered, type SmsReport, type Texter } from './texter';

const REFUSALS: Record<string, string> = {
  20: 'the text is invalid or too long',
  30: 'the credentials, the API permission or this server’s address were refused',
  40: 'the sender name is not registered',
  50: 'the account cannot send through IYS',
  51: 'the account has no IYS brand',
  70: 'a parameter is invalid',
  80: 'too many messages',
  85: 'too many messages to this number',
  100: 'a system error',
  101: 'a system error',
};
const RATE_LIMITS = ['80', '85'];
const SYSTEM_ERRORS = ['100', '101'];

const UNDELIVERED: Record<number, string> = {
  2: 'it expired before the phone was reached',
  3: 'the number is invalid',
  4: 'it could not be sent to the operator',
  11: 'the operator refused it',
  12: 'a delivery error',
  13: 'it was a duplicate',
  14: 'the account has no credit',
  15: 'the number is blacklisted',
  16: 'IYS refused it',
  17: 'an IYS error',
};
const DELIVERED = 1;

const sendReply = z.object({ code: z.string(), jobid: z.string().nullish() });
const reportReply = z.object({ jobs: z.array(z.object({ jobid: z.string(), status: z.int() })) });

/** Version 2 of Netgsm's API, which carries the GSM alphabet and Turkish. */
export function netgsmV2({
  url = 'https://api.netgsm.com.tr',
  user,
  password,
  header,
}: NetgsmSettings): Omit<Texter, 'description'> {
  const call = (path: string, body: object): ReturnType<typeof callProvider> =>
    callProvider(`${url}/sms/rest/v2/${path}`, basic(user, password), body);

  return {
    async send({ to, text }) {
      const no = to.startsWith('+90') ? to.slice(3) : `00${to.slice(1)}`;
      try {
        // Filter 0 is for notices, which need no marketing consent.
        const { status, json } = await call('send', {
          msgheader: header,
          messages: [{ msg: text, no }],
          encoding: 'TR',
          iysfilter: '0',
        });
        const { code, jobid } = sendReply.safeParse(json).data ?? {};
        if (code === '00') return { sent: true, providerId: jobid ?? undefined };
        if (!code) return notTaken(status, `Netgsm answered HTTP ${status}`);
        const error = `Netgsm ${code}: ${REFUSALS[code] ?? 'refused'}`;
        if (status >= 500 || SYSTEM_ERRORS.includes(code)) return mayHaveBeenSent(error);
        return { sent: false, error, worthRetrying: RATE_LIMITS.includes(code) };
      } catch (error) {
        return unanswered('Netgsm', error);
      }
    },

    async report(jobids) {
      const { json } = await call('report', { jobids });
      return (reportReply.safeParse(json).data?.jobs ?? []).flatMap(
        ({ jobid: providerId, status }): SmsReport[] => {
          if (status === DELIVERED) return [{ providerId, delivered: true }];
          const cause = UNDELIVERED[status];
          return cause
            ? [{ providerId, delivered: false, error: `Netgsm ${status}: ${cause}` }]
            : [];
        },
      );
    },
  };
}
