import { callErrorText, type Meaning } from '../../call-errors';
import type { Language } from '../../language';

const MEANINGS: Meaning[] = [
  [
    /^HTTP 5|INTERNAL_SYSTEM_FAILURE/,
    { en: 'The reseller’s system failed', tr: 'Aracının sisteminde hata oluştu' },
  ],
  [/^HTTP |^INVALID_|^API_/, { en: 'The reseller refused it', tr: 'Aracı bildirimi reddetti' }],
];

/** Why an update did not reach a reseller. */
export function deliveryErrorText(error: string, language: Language): string {
  return callErrorText(error, language, MEANINGS);
}
