import type { Language } from '../../language';

/** Why an update did not reach a reseller is stored as the network or the reseller said it. This words it for a manager. */

const MEANINGS: [RegExp, Record<Language, string>][] = [
  [/^HTTP 40[13]\b/, { en: 'The credentials were refused', tr: 'Giriş bilgileri reddedildi' }],
  [/^HTTP 429\b/, { en: 'Too many calls were made', tr: 'Çok fazla çağrı yapıldı' }],
  [
    /^HTTP 5|INTERNAL_SYSTEM_FAILURE/,
    { en: 'The reseller’s system failed', tr: 'Aracının sisteminde hata oluştu' },
  ],
  [/^HTTP |^INVALID_|^API_/, { en: 'The reseller refused it', tr: 'Aracı bildirimi reddetti' }],
  [/^ETIMEDOUT$/, { en: 'No answer came in time', tr: 'Zamanında yanıt gelmedi' }],
  [/^E[A-Z_]+$/, { en: 'The address could not be reached', tr: 'Adrese ulaşılamadı' }],
];

const IN_TURKISH: Record<string, string> = {
  'The demo calls nobody': 'Demo kimseyi çağırmaz',
  'GETYOURGUIDE_URL is not set': 'GETYOURGUIDE_URL ayarlanmamış',
  'VIATOR_URL is not set': 'VIATOR_URL ayarlanmamış',
  'The address is not public HTTPS': 'Adres herkese açık bir HTTPS adresi değil',
  'The reply is too large': 'Yanıt çok büyük',
};

export function deliveryErrorText(error: string, language: Language): string {
  const meaning = MEANINGS.find(([pattern]) => pattern.test(error))?.[1][language];
  if (meaning) return `${meaning} (${error})`;
  return (language === 'tr' && Object.hasOwn(IN_TURKISH, error) && IN_TURKISH[error]) || error;
}
