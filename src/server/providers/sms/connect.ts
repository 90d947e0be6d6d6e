import { netgsmTexter, type NetgsmSettings } from './netgsm';
import type { Texter } from './texter';
import { twilioTexter, type TwilioSettings } from './twilio';

export interface SmsSettings {
  netgsm?: NetgsmSettings;
  twilio?: TwilioSettings;
}

/** With both, Netgsm takes Turkish numbers and Twilio the rest. */
export function connectTexter(settings: SmsSettings): Texter | null {
  const home = settings.netgsm && netgsmTexter(settings.netgsm);
  const abroad = settings.twilio && twilioTexter(settings.twilio);
  if (!home || !abroad) return home ?? abroad ?? null;

  return {
    description: `${home.description}, ${abroad.description}`,
    send: (sms) => (sms.to.startsWith('+90') ? home : abroad).send(sms),
    async report(providerIds) {
      const jobIds = providerIds.filter((each) => /^\d+$/.test(each));
      return [
        ...(jobIds.length > 0 ? await home.report(jobIds) : []),
        ...(await abroad.report(providerIds.filter((each) => !jobIds.includes(each)))),
      ];
    },
  };
}
