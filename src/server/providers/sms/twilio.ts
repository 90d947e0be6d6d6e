import { z } from 'zod';
import { basic, callProvider, notTaken, unanswered, type SmsReport, type Texter } from './texter';

export interface TwilioSettings {
  url: string;
  sid: string;
  token: string;
  from: string;
}

const accepted = z.object({ sid: z.string(), status: z.string(), error_code: z.int().nullish() });
const refusal = z.object({ code: z.int(), message: z.string() });

export function twilioTexter({ url, sid, token, from }: TwilioSettings): Texter {
  const call = (path: string, form?: URLSearchParams): ReturnType<typeof callProvider> =>
    callProvider(`${url}/2010-04-01/Accounts/${sid}/${path}.json`, basic(sid, token), form);
  const sender = /^MG[\da-f]{32}$/.test(from) ? 'MessagingServiceSid' : 'From';

  return {
    description: `Twilio ${from}`,

    async send({ to, text }) {
      try {
        const { status, json } = await call(
          'Messages',
          new URLSearchParams({ To: to, [sender]: from, Body: text }),
        );
        if (status < 300) return { sent: true, providerId: accepted.safeParse(json).data?.sid };
        const { data } = refusal.safeParse(json);
        return notTaken(
          status,
          data ? `Twilio ${data.code}: ${data.message}` : `Twilio answered HTTP ${status}`,
        );
      } catch (error) {
        return unanswered('Twilio', error);
      }
    },

    async report(providerIds) {
      const reports: SmsReport[] = [];
      for (const providerId of providerIds) {
        const { data } = accepted.safeParse(
          (await call(`Messages/${encodeURIComponent(providerId)}`)).json,
        );
        if (data?.status === 'delivered') reports.push({ providerId, delivered: true });
        if (data?.status === 'undelivered' || data?.status === 'failed') {
          reports.push({
            providerId,
            delivered: false,
            error: `Twilio ${data.error_code ?? 'report'}: ${data.status}`,
          });
        }
      }
      return reports;
    },
  };
}
