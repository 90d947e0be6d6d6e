import { isNetgsmId, netgsmTexter, type NetgsmSettings } from './netgsm';
import { type Texter, TURKISH_PREFIX } from './texter';
import { twilioTexter, type TwilioSettings } from './twilio';

export interface SmsSettings {
  netgsm?: NetgsmSettings;
  twilio?: TwilioSettings;
}

/**
 * Twilio's limit. It is applied to Netgsm too, where it limits how many pieces one message is split
 * into.
 */
const LONGEST_TEXT = 1600;

/** When both are configured, Netgsm sends to Turkish numbers and Twilio to the rest. */
function chooseTexter(settings: SmsSettings): Texter | null {
  const home = settings.netgsm && netgsmTexter(settings.netgsm);
  const abroad = settings.twilio && twilioTexter(settings.twilio);
  if (!home || !abroad) return home ?? abroad ?? null;

  return {
    description: `${home.description}, ${abroad.description}`,
    send: (sms) => (sms.to.startsWith(TURKISH_PREFIX) ? home : abroad).send(sms),
    async report(providerIds) {
      return [
        ...(await home.report(providerIds.filter(isNetgsmId))),
        ...(await abroad.report(providerIds.filter((each) => !isNetgsmId(each)))),
      ];
    },
  };
}

export function connectTexter(settings: SmsSettings): Texter | null {
  const texter = chooseTexter(settings);
  return (
    texter && {
      ...texter,
      async send(sms) {
        if (sms.text.length <= LONGEST_TEXT) return texter.send(sms);
        const error = `The text has ${sms.text.length} characters, and an SMS takes at most ${LONGEST_TEXT}. Shorten its template.`;
        return { sent: false, error, worthRetrying: false };
      },
    }
  );
}
