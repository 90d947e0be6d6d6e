import { smsSize } from '../../../shared/messaging/templates/sms-parts';
import { netgsmV2 } from './netgsm-v2';
import { netgsmV3 } from './netgsm-v3';
import { splitText } from './split-text';
import type { SmsReport, Texter } from './texter';

export interface NetgsmSettings {
  /** Replaces the hosts of both versions of the API. */
  url?: string;
  user: string;
  password: string;
  header: string;
}

/** The longest text that Netgsm takes from a named sender. */
const LONGEST = { turkish: 883, unicode: 391 };

/**
 * A message's id is made of the job ids of its pieces. This prefix marks a message that was sent
 * through version 3.
 */
const UNICODE = 'unicode:';

export function isNetgsmId(providerId: string): boolean {
  return providerId.startsWith(UNICODE) || /^[\d,]+$/.test(providerId);
}

function jobsOf(providerId: string): string[] {
  return providerId.replace(UNICODE, '').split(',');
}

/** A message is delivered once all its pieces are, and fails with any of them. */
async function reportOn(api: Pick<Texter, 'report'>, providerIds: string[]): Promise<SmsReport[]> {
  if (providerIds.length === 0) return [];
  // If one version of the API is down, the other's reports are still returned. The missing ones are
  // asked for again later.
  const reports = await api.report(providerIds.flatMap(jobsOf)).catch(() => []);
  return providerIds.flatMap((providerId): SmsReport[] => {
    const pieces = jobsOf(providerId).map((job) => reports.find((each) => each.providerId === job));
    const failed = pieces.find((piece) => piece?.delivered === false);
    if (failed) return [{ ...failed, providerId }];
    return pieces.every(Boolean) ? [{ providerId, delivered: true }] : [];
  });
}

export function netgsmTexter(settings: NetgsmSettings): Texter {
  const [turkish, unicode] = [netgsmV2(settings), netgsmV3(settings)];

  return {
    description: `Netgsm ${settings.header}`,

    async send({ to, text }) {
      const isUnicode = smsSize(text, { turkish: true }).encoding === 'UCS_2';
      const pieces = splitText(text, (piece) =>
        isUnicode
          ? piece.length <= LONGEST.unicode
          : smsSize(piece, { turkish: true }).length <= LONGEST.turkish,
      );
      const jobs: (string | undefined)[] = [];
      for (const piece of pieces) {
        const result = await (isUnicode ? unicode : turkish).send({ to, text: piece });
        if (result.sent) jobs.push(result.providerId);
        else if (jobs.length === 0) return result;
        else {
          // A retry would repeat the pieces that were already sent.
          const error = `Only ${jobs.length} of its ${pieces.length} pieces left. ${result.error}`;
          return { sent: false, error, worthRetrying: false };
        }
      }
      const providerId = `${isUnicode ? UNICODE : ''}${jobs.join()}`;
      return { sent: true, providerId: jobs.every(Boolean) ? providerId : undefined };
    },

    report: async (providerIds) => [
      ...(await reportOn(
        turkish,
        providerIds.filter((each) => !each.startsWith(UNICODE)),
      )),
      ...(await reportOn(
        unicode,
        providerIds.filter((each) => each.startsWith(UNICODE)),
      )),
    ],
  };
}
