import type { Language } from './language';

/** Why a call to an outside service failed is stored as the network or the service said it. This words it for staff. */

export type Meaning = [RegExp, Record<Language, string>];

const MEANINGS: Meaning[] = [
  [/^HTTP 40[13]\b/, { en: 'The credentials were refused', tr: 'Giriş bilgileri reddedildi' }],
  [/^HTTP 429\b/, { en: 'Too many calls were made', tr: 'Çok fazla çağrı yapıldı' }],
  [/^ETIMEDOUT$/, { en: 'No answer came in time', tr: 'Zamanında yanıt gelmedi' }],
  [/^EBADREPLY$/, { en: 'The answer could not be read', tr: 'Gelen yanıt okunamadı' }],
  // NestPay's ERR is an order's state, and no network error.
  [/^E(?!RR$)[A-Z_]+$/, { en: 'The address could not be reached', tr: 'Adrese ulaşılamadı' }],
];

const IN_TURKISH: Record<string, string> = {
  'The demo calls nobody': 'Demo kimseyi çağırmaz',
  'GETYOURGUIDE_URL is not set': 'GETYOURGUIDE_URL ayarlanmamış',
  'VIATOR_URL is not set': 'VIATOR_URL ayarlanmamış',
  'The address is not public HTTPS': 'Adres herkese açık bir HTTPS adresi değil',
  'The reply is too large': 'Yanıt çok büyük',
};

/** `own` has the meanings that name the service. The service's own words stay as they are. */
export function callErrorText(error: string, language: Language, own: Meaning[] = []): string {
  const meaning = [...MEANINGS, ...own].find(([pattern]) => pattern.test(error))?.[1][language];
  if (meaning) return `${meaning} (${error})`;
  return (language === 'tr' && Object.hasOwn(IN_TURKISH, error) && IN_TURKISH[error]) || error;
}
