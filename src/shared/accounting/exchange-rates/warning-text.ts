import { formatDate } from '../../format';
import { defineMessage, type Message } from '../../message';
import { USABLE_DAYS } from './age';
import type { RateWarning } from './schemas';

const warning = defineMessage<{ currency: string; state: string; lastUsableDay: string }>(
  'exchange_rate_warning',
  {
    en({ currency, state, lastUsableDay }) {
      const result = 'so card payments that need it cannot be taken.';
      if (state === 'MISSING') return `There is no exchange rate for ${currency}, ${result}`;
      return state === 'EXPIRED'
        ? `The ${currency} rate is over ${USABLE_DAYS} days old, ${result}`
        : `The ${currency} rate can be used until ${formatDate(lastUsableDay, 'en')}. After that, card payments that need it stop.`;
    },
    tr({ currency, state, lastUsableDay }) {
      const result = 'bu kuru gerektiren kart ödemeleri alınamıyor.';
      if (state === 'MISSING') return `${currency} için döviz kuru yok; ${result}`;
      return state === 'EXPIRED'
        ? `${currency} kuru ${USABLE_DAYS} günden eski; ${result}`
        : `${currency} kuru en son ${formatDate(lastUsableDay, 'tr')} günü kullanılabilir. Sonrasında bu kuru gerektiren kart ödemeleri durur.`;
    },
  },
);

export function rateWarning({ currency, state, lastUsableDay }: RateWarning): Message {
  return warning({ currency, state, lastUsableDay: lastUsableDay ?? '' });
}
