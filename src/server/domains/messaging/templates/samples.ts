import { addDays, after, DAY, localDateAt } from '../../../../shared/dates';
import type { Variable } from '../../../../shared/messaging/templates/types';
import { formatDate, formatInstant, formatMoney } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';

/** What previews and trials put in. */
export function sampleValues(
  { now, settings }: Transaction,
  locale: Locale,
): Record<Variable, string> {
  const money = (amount: number): string => formatMoney(amount, 'EUR', locale);
  return {
    name: 'Ayşe Demo',
    contact: 'Anna Demo',
    agent: 'Demo Cave Hotel',
    inviter: 'Deniz Demo',
    organization: 'Demo Travel',
    reference: 'K7M2PD',
    product: 'Cappadocia Sunrise',
    package: 'Standard',
    date: formatDate(addDays(localDateAt(now, settings.timeZone), 30), locale),
    time: '05:30',
    formerTime: '05:00',
    guests: '3',
    rating: '5',
    pickUp: '04:45, Demo Cave Hotel',
    total: money(56_000),
    balance: money(16_000),
    refund: money(28_000),
    amount: money(16_000),
    reason: {
      EN: 'Strong wind',
      TR: 'Kuvvetli rüzgâr',
      RU: 'Сильный ветер',
      DE: 'Starker Wind',
      PL: 'Silny wiatr',
    }[locale],
    text: {
      EN: 'Please bring a warm jacket.',
      TR: 'Lütfen kalın bir mont getirin.',
      RU: 'Пожалуйста, возьмите тёплую куртку.',
      DE: 'Bitte bringen Sie eine warme Jacke mit.',
      PL: 'Prosimy zabrać ciepłą kurtkę.',
    }[locale],
    deadline: formatInstant(after(now, DAY), locale, settings.timeZone),
    runs: 'Sprinter 1',
    document: 'D2 12345',
    link: `${settings.publicUrl}/login`,
    code: '123456',
    question: '…?',
    answer: '….',
  };
}
